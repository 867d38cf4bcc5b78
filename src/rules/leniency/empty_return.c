// nvcc only warns of `return;` in a function that has a result, and clang refuses it. The result
// was undefined, so any value means the same.
#include "rules/facts.h"

static bool lacks_value(RuleContext *context, const Node *error) {
  const Token *const keyword = node_token(context, error);
  return node_is_error(error, "should return a value") && keyword && token_is(keyword, "return") &&
         keyword[1].symbol == ';' && facts_are_of_cuda(context);
}

static void add_value(RuleContext *context, const Node *error) {
  rule_insert_after(context, node_token(context, error), " {}");
}

const Rule EMPTY_RETURN_RULE = {.name = "empty_return",
                                .phase = PHASE_REWRITE,
                                .suits_cuda = true,
                                .kinds = NODE_BIT(NODE_ERROR),
                                .match = lacks_value,
                                .apply = add_value};
