// `0 < n <= 20` compares the result of the first comparison, which is seldom meant. nvcc takes it,
// and the clang of ROCm 7 refuses it. Parentheses keep the meaning.
#include "rules/facts.h"

#define ORDERS "< > <= >="

// libclang 19 gives no error here, so the tree's shape decides. A template as it is written is left
// out, since `a.f<1>(x)` has that shape too where it lacks the word `template`.
static bool is_compared_again(RuleContext *context, const Node *comparison) {
  const Node *const outer = node_parent(comparison);
  return outer && comparison == outer + 1 && node_is_binary(comparison, ORDERS) &&
         node_is_binary(outer, ORDERS) && type_is_number(node_type(comparison)) &&
         facts_are_of_cuda(context);
}

static void add_parentheses(RuleContext *context, const Node *comparison) {
  node_wrap(context, comparison, "(", ")");
}

const Rule CHAINED_COMPARISONS_RULE = {.name = "chained_comparisons",
                                       .phase = PHASE_REWRITE,
                                       .suits_cuda = true,
                                       .kinds = NODE_BIT(NODE_BINARY),
                                       .match = is_compared_again,
                                       .apply = add_parentheses,
                                       .wraps_value = true,
                                       .suits_all = true,
                                       .advice = "hipcc refuses a chain of comparisons. Put the "
                                                 "first in parentheses, or join the two with &&."};
