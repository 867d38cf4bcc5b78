// GCC takes `int counts[n] = {0}` where n is a variable. clang takes no initialiser there, so
// the array is cleared after its declaration.
#include "rules/facts.h"

static bool is_refused(RuleContext *context, const Node *error) {
  return node_is_error(error, "variable-sized object may not be initialized") &&
         facts_are_of_cuda(context);
}

static bool is_zeros(const Token *open) {
  const Token *token = open;
  while (
      token < open + open->to_partner &&
      (token_symbol_in(token, "{}") || token_among(token, "0 0.0 0.0f 0.f NULL nullptr false"))) {
    token++;
  }
  return open->symbol == '{' && token == token_partner(open);
}

// Whether bytes of zero are what an empty initialiser gives each element, in every use of this
// code. clang has marked the variable invalid, so an array of integers comes with no type.
static bool can_be_cleared(const RuleContext *context, const Token *name) {
  const FactList facts = facts_named(context, name);
  array_each (const Fact, fact, &facts) {
    const Type *const element = type_without_extents(node_type(fact->node));
    if (fact->node->kind != NODE_VARIABLE || element->is_const ||
        (element->kind == TYPE_RECORD && !element->is_plain)) {
      return false;
    }
  }
  return facts.count > 0 && !syntax_head_has(name, "const static");
}

// The error is at one of the sizes.
static void clear_afterwards(RuleContext *context, const Node *error) {
  const Token *name = node_token(context, error);
  while (name && name->symbol != '[') {
    name = token_enclosing(name);
  }
  for (name = name ? name - 1 : NULL; name && name->symbol == ']' && name->to_partner;) {
    name = token_partner(name) - 1;
  }
  const Token *const block = name ? token_enclosing(name) : NULL;
  if (!block || block->symbol != '{') {
    return;
  }
  const Token *after = name + 1;
  while (after->symbol == '[') {
    after = token_step(after);
  }
  const Token *const open = after + (after->symbol == '=');
  const Token *end = open;
  while (end->symbol != ';' && !token_is_edge(end)) {
    end = token_step(end);
  }
  if (end->symbol == ';' && is_zeros(open) && can_be_cleared(context, name)) {
    const char *const start = token_space_before(after).data;
    rule_replace_range(context, (Text){start, (size_t)(token_partner(open)->start + 1 - start)},
                       "");
    rule_insert_after(context, end,
                      rule_format(context, " __builtin_memset(%.*s, 0, sizeof %.*s);",
                                  TEXT_ARGS(token_text(name)), TEXT_ARGS(token_text(name))));
  }
}

static Cue cue_array(RuleContext *context, const Token *open) {
  (void)context;
  return open[-1].symbol == '=' && open[-2].symbol == ']' && open[-3].kind == TOKEN_NAME &&
                 open->to_partner <= 2
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule SIZED_AT_RUN_TIME_RULE = {.name = "sized_at_run_time",
                                     .phase = PHASE_REWRITE,
                                     .cues = "{",
                                     .cue = cue_array,
                                     .kinds = NODE_BIT(NODE_ERROR),
                                     .match = is_refused,
                                     .apply = clear_afterwards,
                                     .suits_all = true};
