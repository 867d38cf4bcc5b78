// nvcc can tell a lambda with a __device__ mark from other function objects by its type, and clang
// cannot. Where a unit asks, each such lambda gets a type that tells: see compat/lambda_traits.h.
#include "rules/cue.h"
#include "rules/facts.h"

#define TRAITS                                                                                     \
  "__nv_is_extended_device_lambda_closure_type __nv_is_extended_host_device_lambda_closure_type"

// nvcc calls a lambda extended if it has the mark and stands in a function that the host runs.
static bool is_extended(RuleContext *context, const Node *lambda) {
  const Node *const around = node_parent(lambda) ? node_function(node_parent(lambda)) : NULL;
  return node_entity(lambda)->marks & MARK_DEVICE && around && around->side & SIDE_HOST &&
         facts_are_of_cuda(context);
}

static void tag_lambda(RuleContext *context, const Node *lambda) {
  const Token *const first = node_tokens(context, lambda).first;
  if (first[-1].symbol == '(' &&
      token_among(first - 2, "cu2hip_device_lambda cu2hip_host_device_lambda")) {
    return;
  }
  node_wrap(context, lambda,
            node_entity(lambda)->marks & MARK_HOST ? "cu2hip_host_device_lambda("
                                                   : "cu2hip_device_lambda(",
            ")");
  rule_need_header(context, first, COMPAT_FOLDER "/lambda_traits.h");
}

const Rule LAMBDA_TRAITS_RULE = {
    .name = "lambda_traits",
    .phase = PHASE_REWRITE,
    .cues = TRAITS,
    .cue = cue_always_clear,
    .needs = TRAITS,
    .kinds = NODE_BIT(NODE_LAMBDA),
    .match = is_extended,
    .apply = tag_lambda,
    .wraps_value = true,
    .advice = "Put the lambda in cu2hip_device_lambda(...) or cu2hip_host_device_lambda(...), so "
              "that nvcc's tests for such lambdas know it."};
