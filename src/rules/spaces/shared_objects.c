// nvcc skips the constructor of a __shared__ variable, and clang refuses one that does anything.
// Such a variable becomes bare storage, with a reference of its name and type.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/api/random_state_names.h"
#include "rules/facts.h"
#include "rules/spaces/marks.h"

// A lambda uses a static variable itself, where it would copy a reference's object or not see it.
static bool lambda_would_miss(const Token *name, const Token *scope_end) {
  const Token *lambda_end = name;
  for (const Token *token = name + 1; token < scope_end; token++) {
    if (token->symbol == '[' && token->to_partner &&
        (token_symbol_in(token - 1, "=(,{;") || token_is(token - 1, "return")) &&
        !(token[1].symbol == '&' && token[2].kind != TOKEN_NAME) && token[1].symbol != '[') {
      const Token *body = token;
      while (body < scope_end && body->symbol != '{') {
        body = token_step(body);
      }
      lambda_end = body + body->to_partner > lambda_end ? body + body->to_partner : lambda_end;
    } else if (token < lambda_end && text_equal(token_text(token), token_text(name))) {
      return true;
    }
  }
  return false;
}

// clang says so of the project's types. hipRAND's states have constructors that cuRAND's lack.
static bool runs_code(const RuleContext *context, const Token *name) {
  const FactList facts = facts_at(context, name);
  array_each (const Fact, fact, &facts) {
    const Node *const node = fact->node;
    if (node_is_error(node, "not supported for __shared__") ||
        node_is_error(node, "no matching constructor") ||
        node_is_error(node, "reference to __host__ function") ||
        (node->kind == NODE_VARIABLE && type_holds(node_type(node), random_state_is))) {
      return true;
    }
  }
  return false;
}

// No label may jump past a reference.
static bool has_label_after(const Token *token, const Token *scope) {
  for (; token < scope + scope->to_partner; token = token_step(token)) {
    if (token_among(token, "case default")) {
      return true;
    }
  }
  return false;
}

typedef ARRAY(const Token *) Names;

// Reads `__shared__ Sum one, many[4];` from the start of its statement. Gives the ; or NULL for any
// other shape.
static const Token *read_declarators(RuleContext *context, const Token *first, Names *names) {
  const Token *end = first;
  for (; end->symbol != ';'; end++) {
    if (token_is_edge(end) || token_symbol_in(end, "{}=*") || end - first > SYNTAX_REACH) {
      return NULL;
    }
    const Token *const close = end->symbol == '<' ? syntax_template_close(end) : NULL;
    if (end->kind == TOKEN_NAME && token_symbol_in(end + 1, "[,;")) {
      array_push(context->scratch, names, end);
    }
    end = close ? close : end + (end->to_partner > 0 ? end->to_partner : 0);
  }
  return names->count ? end : NULL;
}

static bool can_refer(const Node *variable, const Names *names, const Token *end) {
  const Token *const scope = syntax_enclosing_brace(end);
  bool can = variable->side != SIDE_UNKNOWN &&
             (!scope || (scope->to_partner && !has_label_after(end, scope)));
  array_each (const Token *const, name, names) {
    can = can && !(scope && lambda_would_miss(*name, scope + scope->to_partner));
  }
  return can;
}

static bool is_constructed(RuleContext *context, const Node *variable) {
  const Token *const name =
      node_entity(variable)->marks & MARK_SHARED ? node_token(context, variable) : NULL;
  return name && !syntax_head_has(name, "extern") && runs_code(context, name);
}

// The first variable of a list makes the edits for all.
static void make_bare(RuleContext *context, const Node *variable) {
  const Token *const own = node_token(context, variable);
  Names names = {0};
  const Token *const end = read_declarators(context, marks_place(own), &names);
  const Token *const type = end ? declaration_type_name(names.items[0]) : NULL;
  if (type && own != names.items[0]) {
    return;
  }
  if (!type || (own - 1 != type && own[-1].start[0] != '>') || !can_refer(variable, &names, end)) {
    rule_report(
        context, own, "shared-constructor", SEVERITY_ERROR,
        rule_format(context,
                    "hipcc refuses the __shared__ variable %s, since its constructor is not empty",
                    node_name(variable)),
        "give the type an empty default constructor, or declare bytes and cast them");
    return;
  }
  const Token *const first = syntax_qualified_start(type);
  rule_insert_before(context, first - token_among(first - 1, "struct class typename"),
                     "cu2hip_bare<");
  rule_insert_after(context, names.items[0] - 1, ">");
  Buffer references = {.arena = context->scratch};
  array_each (const Token *const, name, &names) {
    rule_insert_after(context, *name, "_bare");
    buffer_format(&references, "; auto &%.*s = cu2hip_object(%.*s_bare)",
                  TEXT_ARGS(token_text(*name)), TEXT_ARGS(token_text(*name)));
  }
  rule_insert_before(context, end, buffer_text(&references).data);
  rule_need_header(context, own, COMPAT_FOLDER "/bare.h");
}

// Clear for a class of this file and for a random state.
static Cue cue_class(RuleContext *context, const Token *keyword) {
  const Token *const type = keyword + 1;
  if (type->kind != TOKEN_NAME ||
      token_among(type, "int unsigned float double char volatile bool long short") ||
      token_is(keyword - 1, "extern")) {
    return CUE_NONE;
  }
  const Token *const first = namesake_first(context->source, type);
  return token_among(type, RANDOM_STATES) ||
                 (token_among(first - 1, "struct class") && token_symbol_in(first + 1, "{:"))
             ? CUE_CLEAR
         : type->entry ? CUE_NONE
                       : CUE_FAINT;
}

const Rule SHARED_OBJECTS_RULE = {.name = "shared_objects",
                                  .phase = PHASE_REWRITE,
                                  .cues = "__shared__",
                                  .cue = cue_class,
                                  .kinds = NODE_BIT(NODE_VARIABLE),
                                  .match = is_constructed,
                                  .apply = make_bare,
                                  .suits_all = true};
