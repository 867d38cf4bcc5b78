// CUDA's vector types have no operators, so programs write their own. HIP's have them all, element
// by element. This marks the program's so that they win every call: see compat/own_operators.h.
#include "lex/namesakes.h"
#include "lex/vector_names.h"
#include "rules/evident_type.h"
#include "rules/own_overloads.h"

#define BINARY "+ - * / % & | ^ << >> == !="
#define COMPOUND "+= -= *= /= %= &= |= ^= <<= >>="
// HIP's operators of these symbols on vectors alone are not templates, so they tie with any other.
#define TYING "* / ++ -- " COMPOUND
#define NOT_VECTORS "half __half half2 __half2 dim3"

typedef enum {
  OPERAND_OTHER,
  OPERAND_SCALAR,
  OPERAND_GENERIC, // a template's parameter
  OPERAND_MAYBE_VECTOR,
  OPERAND_VECTOR,
} Operand;

typedef struct {
  const Token *keyword;
  const Token *symbol; // or the macro parameter that stands for one
  const Token *open;   // of its parameters
  const Token *end;    // its ; or the { of its body
  TokenRanges parameters;
  TokenRange template_parameters; // empty unless it is a template
  bool is_friend;
} Operator;

static bool range_has(TokenRange range, Text spelling) {
  for (const Token *token = range.first; token < range.end; token++) {
    if (text_equal(token_text(token), spelling)) {
      return true;
    }
  }
  return false;
}

// False for a call, a member, and an operator that HIP does not have.
static bool read_operator(RuleContext *context, const Token *keyword, Operator *found) {
  *found = (Operator){.keyword = keyword, .symbol = keyword + 1, .open = keyword + 2};
  const bool is_pasted = keyword->in_directive && found->symbol->kind == TOKEN_NAME;
  if ((!is_pasted && !token_among(found->symbol, BINARY " ++ -- " COMPOUND)) ||
      found->open->symbol != '(' || !found->open->to_partner || token_is(keyword - 1, "::") ||
      syntax_function_body(keyword)) {
    return false;
  }
  found->end = own_overloads_declarator_end(found->open);
  if (!found->end) {
    return false;
  }
  const Token *const first = syntax_statement_start(keyword);
  const Token *const brace = syntax_enclosing_brace(keyword);
  found->is_friend = range_has((TokenRange){first, keyword}, text_of("friend"));
  found->parameters = syntax_split(context->scratch, found->open, token_partner(found->open));
  for (const Token *token = first; token < keyword; token = token_next(token)) {
    if (token_is(token, "template") && syntax_template_close(token + 1)) {
      found->template_parameters = (TokenRange){token + 1, syntax_template_close(token + 1)};
    }
  }
  const bool is_member = brace && syntax_brace_kind(brace) == BRACE_RECORD && !found->is_friend;
  return !is_member && (found->parameters.count == 2 ||
                        (found->parameters.count == 1 && token_among(found->symbol, "++ -- -")));
}

// The last name of a parameter's type, or NULL for a pointer or an instance of a template.
static const Token *type_name(TokenRange parameter) {
  const Token *name = NULL;
  for (const Token *token = parameter.first; token < parameter.end; token++) {
    if (token->symbol == '*' || (token->symbol == '<' && !range_has(parameter, text_of("::")))) {
      return NULL;
    }
    const bool continues = !name || token_is(token - 1, "::");
    if (token->kind == TOKEN_NAME && continues &&
        !token_among(token, "const volatile struct typename")) {
      name = token;
    }
  }
  return name;
}

static bool is_record_of_this_file(const Source *source, const Token *name) {
  for (const Token *token = namesake_first(source, name); token;
       token = namesake_after(source, token, name)) {
    if (token != name && token_among(token - 1, "struct class union enum")) {
      return true;
    }
  }
  return false;
}

static bool is_macro_parameter(const RuleContext *context, const Token *name) {
  const Directive *const macro = source_directive_of(context->source, name);
  return macro && macro->kind == DIRECTIVE_DEFINE &&
         range_has((TokenRange){macro->hash + 3, directive_macro_body(macro)}, token_text(name));
}

// The last word of a type as libclang spells it: float2 of "const struct float2 &".
static Text bare_type(const char *type) {
  Text rest = text_of(type), bare = rest;
  for (Text word; text_split(&rest, ' ', &word);) {
    bare = word.length > 0 && !text_among(word, "& && const volatile") ? word : bare;
  }
  return bare;
}

static Operand classify(RuleContext *context, const Operator *found, size_t index) {
  const Token *const name = type_name(found->parameters.items[index]);
  if (!name || token_among(name, NOT_VECTORS)) {
    return OPERAND_OTHER;
  }
  if (evident_type_named(name) != ARITHMETIC_UNKNOWN) {
    return OPERAND_SCALAR;
  }
  if (vector_rank(token_text(name))) {
    return !name->entry || rule_is_cuda_name(context, name) ? OPERAND_VECTOR : OPERAND_OTHER;
  }
  if (range_has(found->template_parameters, token_text(name))) {
    return OPERAND_GENERIC;
  }
  if (is_record_of_this_file(context->source, name) || !rule_unit_has_vectors(context)) {
    return OPERAND_OTHER;
  }
  if (is_macro_parameter(context, name) || found->template_parameters.first) {
    return OPERAND_MAYBE_VECTOR;
  }
  const Fact fact = rule_ask(context, name);
  return !fact.type || !fact.type[0]         ? OPERAND_MAYBE_VECTOR
         : vector_rank(bare_type(fact.type)) ? OPERAND_VECTOR
                                             : OPERAND_OTHER;
}

static bool is_vector(Operand operand) {
  return operand == OPERAND_VECTOR || operand == OPERAND_MAYBE_VECTOR;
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
  const TokenRange left = found->parameters.items[0];
  const bool assigns = found->symbol->kind == TOKEN_NAME
                           ? range_has(left, text_of("&")) && !range_has(left, text_of("const"))
                           : token_among(found->symbol, COMPOUND);
  if (!last || text_starts_with(token_text(last + 1), "CU2HIP_OWN_")) {
    return;
  }
  rule_insert_after(
      context, last,
      rule_format(context, " CU2HIP_OWN_%s%s(%.*s, (%s))", assigns ? "ASSIGNMENT" : "OPERATOR",
                  is_prototype ? "_DECLARED" : "", TEXT_ARGS(token_text(found->symbol)),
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
                              "for vector types, HIP's operator%.*s is called in place of this "
                              "template, and works element by element",
                              TEXT_ARGS(token_text(found->symbol))),
                  "If it does anything else, define it for each vector type that it is used with.");
      return;
    }
  }
}

// Whether this file's class has a constructor that converts from a vector of two elements.
static bool converts_from_pair(const Source *source, const Token *record) {
  for (const Token *name = namesake_first(source, record); name;
       name = namesake_after(source, name, record)) {
    const Token *const type = name[1].symbol == '(' ? name + 2 + token_is(name + 2, "const") : name;
    if (type != name && vector_rank(token_text(type)) == 2 && name[1].to_partner &&
        !range_has((TokenRange){type, token_partner(name + 1)}, text_of(",")) &&
        !range_has((TokenRange){syntax_statement_start(name), name}, text_of("explicit"))) {
      return true;
    }
  }
  return false;
}

// In CUDA two plain vectors are converted to the class, and get its product.
static void report_converting(RuleContext *context, const Operator *found, const Token *record) {
  if (token_among(found->symbol, "* /") && !found->is_friend && found->end->symbol == '{' &&
      converts_from_pair(context->source, record)) {
    rule_report(context, found->keyword, "vector-operator", SEVERITY_WARNING,
                rule_format(context,
                            "for two vectors that only convert to %.*s, HIP's operator%.*s is "
                            "called in place of this one, and works element by element",
                            TEXT_ARGS(token_text(record)), TEXT_ARGS(token_text(found->symbol))),
                "Make the constructor explicit: nvcc then shows each such call.");
  }
}

// Whether HIP has a function that is no template for these operands. Before ROCm 6 it has one for
// nearly every operator on its complex types.
static bool ties(const RuleContext *context, const Operator *found, Operand left, Operand right) {
  if (context->options->rocm < VERSION(6, 0)) {
    return is_vector(left) || is_vector(right);
  }
  return is_vector(left) && (token_among(found->symbol, "++ --") ||
                             (right >= OPERAND_GENERIC && (found->symbol->kind == TOKEN_NAME ||
                                                           token_among(found->symbol, TYING))));
}

static void mark_operator(RuleContext *context, const Token *keyword) {
  Operator found;
  if (!read_operator(context, keyword, &found) || rule_is_dead(context, keyword)) {
    return;
  }
  const size_t last = found.parameters.count - 1;
  const Token *const left_name = type_name(found.parameters.items[0]);
  const Token *const right_name = type_name(found.parameters.items[last]);
  const bool is_uniform =
      left_name && right_name && text_equal(token_text(left_name), token_text(right_name));
  const bool is_template = found.template_parameters.first != NULL;
  // These need nothing whatever their types are, which spares a parse.
  if ((left_name && text_ends_with(token_text(left_name), "stream")) ||
      (is_uniform && !is_template && !ties(context, &found, OPERAND_VECTOR, OPERAND_VECTOR))) {
    return;
  }
  const Operand left = classify(context, &found, 0);
  const Operand right = is_uniform ? left : classify(context, &found, last);
  if (is_template && left != OPERAND_VECTOR && right != OPERAND_VECTOR) {
    if (left != OPERAND_OTHER && right != OPERAND_OTHER) {
      report_template(context, &found);
    }
    return;
  }
  if (is_uniform && left == OPERAND_OTHER) {
    report_converting(context, &found, left_name);
  }
  if (ties(context, &found, left, right)) {
    own_overloads_prefer(context, found.end);
  }
  const bool has_vector =
      is_vector(left) || (is_vector(right) && !token_among(found.symbol, COMPOUND));
  if (has_vector && !is_uniform && !is_template && !found.is_friend &&
      !token_among(found.symbol, "++ --") && (left != OPERAND_VECTOR || right != OPERAND_VECTOR)) {
    catch_conversions(context, &found);
  }
}

const Rule OWN_OPERATORS_RULE = {.words = "operator", .word = mark_operator};
