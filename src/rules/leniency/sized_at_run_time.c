// GCC takes `int counts[n] = {0}` where n is a variable. clang takes no initialiser there, so
// the array is cleared after its declaration.
#include "rules/facts.h"

// The variable that these braces initialise, or NULL. Where clang has refused them, a node that it
// has recovered stands between the two.
static const Node *variable_of(const Node *list) {
  const Node *outer = node_parent(list);
  outer = outer && outer->kind == NODE_EXPRESSION ? node_parent(outer) : outer;
  return outer && outer->kind == NODE_VARIABLE ? outer : NULL;
}

static bool is_refused(RuleContext *context, const Node *list) {
  const Node *const variable = list->size > 1 ? variable_of(list) : NULL;
  const Type *type = variable ? node_type(variable) : &UNKNOWN_TYPE;
  while (type->kind == TYPE_ARRAY) {
    type = type_element(type);
  }
  return type->kind == TYPE_VARIABLE_ARRAY && !list->in_pattern && facts_are_of_cuda(context);
}

static bool is_zeros(const Token *open) {
  for (const Token *token = open; token < token_partner(open); token++) {
    if (token->kind == TOKEN_NUMBER ? strtod(token->start, NULL) != 0 || token->start[0] != '0' ||
                                          text_contains(token_text(token), "b")
                                    : !token_among(token, "{ } , NULL nullptr false '\\0'")) {
      return false;
    }
  }
  return true;
}

// Whether bytes of zero are what the initialiser gives each element, and nothing reads one before
// the declaration ends.
static bool can_be_cleared(const Node *variable) {
  const Type *const element = type_without_extents(node_type(variable));
  const Node *const declaration = node_parent(variable);
  const Node *const block = declaration ? node_parent(declaration) : NULL;
  if (!block || (block->kind != NODE_BLOCK && block->kind != NODE_CASE)) {
    return false;
  }
  node_each_within (use, declaration) {
    if (use->kind == NODE_NAME && node_entity(use) == node_entity(variable)) {
      return false;
    }
  }
  return element->is_plain && !element->is_const && element->kind != TYPE_OTHER;
}

static bool can_all_be_cleared(const RuleContext *context) {
  array_each (const Fact, peer, &context->peers) {
    const Node *const variable = variable_of(peer->node);
    if (!peer->node->in_pattern && !(variable && can_be_cleared(variable))) {
      return false;
    }
  }
  return true;
}

static void clear_afterwards(RuleContext *context, const Node *list) {
  const Token *const open = node_token(context, list);
  const Token *const after = open - (open[-1].symbol == '=');
  const Token *name = after - 1;
  while (name->symbol == ']' && name->to_partner) {
    name = token_partner(name) - 1;
  }
  const Token *end = open;
  while (end->symbol != ';' && !token_is_edge(end)) {
    end = token_step(end);
  }
  const bool is_whole = name < after - 1 && name->kind == TOKEN_NAME && open->to_partner &&
                        (end->symbol == ';' || end->kind == TOKEN_DIRECTIVE_END);
  if (!is_whole || token_is(name - 1, "##") || !is_zeros(open) || !can_all_be_cleared(context)) {
    facts_report_refused(context, open,
                         "hipcc takes no initialiser for an array whose size is a variable",
                         "Assign the elements after the declaration, or use a std::vector.");
    return;
  }
  const char *const start = token_space_before(after).data;
  rule_replace_range(context, (Text){start, (size_t)(token_partner(open)->start + 1 - start)}, "");
  const char *const clearing =
      rule_format(context, "__builtin_memset(%.*s, 0, sizeof %.*s)", TEXT_ARGS(token_text(name)),
                  TEXT_ARGS(token_text(name)));
  if (end->symbol == ';') {
    rule_insert_after(context, end, rule_format(context, " %s;", clearing));
  } else {
    rule_insert_after(context, end - 1, rule_format(context, "; %s", clearing));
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
                                     .kinds = NODE_BIT(NODE_LIST),
                                     .match = is_refused,
                                     .apply = clear_afterwards,
                                     .suits_all = true};
