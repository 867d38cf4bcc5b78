// CUDA's vector types have no operators, so programs write their own. HIP's have them all, element
// by element. This marks the program's so that they win every call: see compat/own_operators.h.
#include "lex/lexer.h"
#include "rules/facts.h"
#include "rules/names/own_overloads.h"
#include "rules/vectors/vector_type.h"

#define BINARY "+ - * / % & | ^ << >> == !="
#define COMPOUND "+= -= *= /= %= &= |= ^= <<= >>="
// HIP's operators of these symbols on vectors alone are not templates, so they tie with any other.
#define TYING "* / ++ -- " COMPOUND

typedef enum {
  OPERAND_OTHER,
  OPERAND_SCALAR,
  OPERAND_GENERIC, // a template's parameter
  OPERAND_VECTOR,
} Operand;

typedef struct {
  const Node *node;
  const char *symbol;
  const Node *left; // parameters; of a unary operator both are the same
  const Node *right;
  const Token *keyword;
  const Token *open; // of its parameters
  const Token *end;  // its ; or the { of its body
} Operator;

static bool is_free_operator(RuleContext *context, const Node *function) {
  (void)context;
  const Text name = text_of(node_name(function));
  const size_t count = node_type(function)->part_count;
  if (!text_starts_with(name, "operator") || node_entity(function)->is_member ||
      function->in_instance) {
    return false;
  }
  const Text symbol = text_slice(name, strlen("operator"), name.length);
  return count > 0 && text_among(symbol, count == 2 ? BINARY " ++ -- " COMPOUND : "++ -- -");
}

// `end` is NULL where a macro puts its head together.
static Operator read_operator(const RuleContext *context, const Node *function) {
  Operator found = {.node = function,
                    .symbol = node_name(function) + strlen("operator"),
                    .keyword = node_token(context, function)};
  node_each (child, function) {
    if (node_entity(child)->kind == ENTITY_PARAMETER) {
      found.left = found.left ? found.left : child;
      found.right = child;
    }
  }
  found.open = found.keyword + 2;
  found.end = found.left && found.open->symbol == '(' && found.open->to_partner
                  ? own_overloads_declarator_end(found.open)
                  : NULL;
  return found;
}

static Operand classify(const Node *parameter) {
  const Type *const type = node_type(parameter);
  const bool is_generic = type->kind == TYPE_DEPENDENT && parameter->size == 2 &&
                          node_entity(parameter + 1)->kind == ENTITY_TYPE_PARAMETER;
  return vector_type_rank(type) ? OPERAND_VECTOR
         : is_generic           ? OPERAND_GENERIC
         : type_is_number(type) ? OPERAND_SCALAR
                                : OPERAND_OTHER;
}

static bool has_symbol(const Operator *found, const char *symbols) {
  return text_among(text_of(found->symbol), symbols);
}

// The parameters as they are translated, on one line.
static const char *flat_parameters(RuleContext *context, const Operator *found) {
  const Text text =
      text_of(rule_translated(context, found->open + 1, token_partner(found->open) - 1));
  const Source list = source_lex(context->scratch, text, NULL);
  Buffer flat = {.arena = context->scratch};
  for (size_t i = 0; i < list.token_count; i++) {
    buffer_add_string(&flat, token_space_before(&list.tokens[i]).length > 0 ? " " : "");
    buffer_add(&flat, token_text(&list.tokens[i]));
  }
  return buffer_text(&flat).data;
}

static void catch_conversions(RuleContext *context, const Operator *found) {
  const bool is_prototype = found->end->symbol == ';';
  const Token *const last = is_prototype ? found->end : token_partner(found->end);
  const bool assigns = has_symbol(found, COMPOUND);
  if (!last || text_starts_with(token_text(last + 1), "CU2HIP_OWN_")) {
    return;
  }
  rule_insert_after(
      context, last,
      rule_format(context, " CU2HIP_OWN_%s%s(%.*s, (%s))", assigns ? "ASSIGNMENT" : "OPERATOR",
                  is_prototype ? "_DECLARED" : "", TEXT_ARGS(token_text(found->keyword + 1)),
                  flat_parameters(context, found)));
  rule_need_header(context, found->keyword, COMPAT_FOLDER "/own_operators.h");
}

// A template over the vector's type is less specialised than HIP's, and no mark can make it win.
static void report_template(RuleContext *context, const Operator *found) {
  const Token *const close = found->end->symbol == '{' ? token_partner(found->end) : NULL;
  for (const Token *token = found->end; close && token < close; token++) {
    if (token->symbol == '.' && token_is(token + 1, "x") && rule_unit_has_vectors(context)) {
      rule_report(context, found->keyword, "vector-operator", SEVERITY_WARNING,
                  rule_format(context,
                              "for vector types, HIP's operator%s is called in place of this "
                              "template, and works element by element",
                              found->symbol),
                  "If it does anything else, define it for each vector type that it is used with.");
      return;
    }
  }
}

// Whether HIP has a function that is no template for these operands. Before ROCm 6 it has one for
// nearly every operator on its complex types.
static bool ties(const RuleContext *context, const Operator *found, Operand left, Operand right) {
  if (context->options->rocm < VERSION(6, 0)) {
    return left == OPERAND_VECTOR || right == OPERAND_VECTOR;
  }
  return left == OPERAND_VECTOR &&
         (has_symbol(found, "++ --") || (right >= OPERAND_GENERIC && has_symbol(found, TYING)));
}

static void mark_operator(RuleContext *context, const Node *function) {
  const Operator found = read_operator(context, function);
  if (!found.end || rule_is_dead(context, found.keyword)) {
    return;
  }
  const Operand left = classify(found.left);
  const Operand right = classify(found.right);
  const bool is_template = node_entity(function)->is_template;
  const bool is_friend = syntax_head_has(found.keyword, "friend");
  if (left != OPERAND_VECTOR && right != OPERAND_VECTOR) {
    if (is_template && left != OPERAND_OTHER && right != OPERAND_OTHER) {
      report_template(context, &found);
    }
    return;
  }
  // The marks are clang's, and a host compiler would choose HIP's operators or none.
  context->file->needs_hipcc |= (left != right || ties(context, &found, left, right)) &&
                                !branches_for_hipcc_at(&context->branches, found.keyword->start);
  if (ties(context, &found, left, right)) {
    own_overloads_prefer(context, found.end);
  }
  if (left != right && (left == OPERAND_VECTOR || !has_symbol(&found, COMPOUND)) && !is_template &&
      !is_friend && !has_symbol(&found, "++ --")) {
    catch_conversions(context, &found);
  }
}

// An operator that is no member, in a unit with vectors.
static Cue cue_operator(RuleContext *context, const Token *keyword) {
  const Token *const brace = syntax_enclosing_brace(keyword);
  return keyword[2].symbol == '(' && !token_is(keyword - 1, "::") &&
                 !token_is(keyword + 3, "std") &&
                 (!brace || syntax_brace_kind(brace) < BRACE_RECORD ||
                  syntax_head_has(keyword, "friend")) &&
                 rule_unit_has_vectors(context)
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule OWN_OPERATORS_RULE = {.name = "own_operators",
                                 .phase = PHASE_REWRITE,
                                 .cues = "operator",
                                 .cue = cue_operator,
                                 .kinds = NODE_BIT(NODE_FUNCTION),
                                 .match = is_free_operator,
                                 .apply = mark_operator,
                                 .suits_all = true};
