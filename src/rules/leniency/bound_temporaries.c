// A constructor may bind a reference member to a temporary that nothing reads. nvcc takes that, and
// clang refuses it unless the temporary goes through a function: see compat/temporary.h.
#include "rules/facts.h"

static bool is_refused(RuleContext *context, const Node *error) {
  return node_is_error(error, "binds to a temporary object whose lifetime") &&
         facts_are_of_cuda(context);
}

static void pass_through(RuleContext *context, const Node *error) {
  const Token *const value = node_token(context, error);
  const Token *const open = token_enclosing(value);
  if (open && open + 1 == value && open->to_partner && token_symbol_in(open - 2, ":,")) {
    rule_wrap(context, (TokenRange){value, token_partner(open)}, "cu2hip_temporary(", ")");
    rule_need_header(context, value, COMPAT_FOLDER "/temporary.h");
  }
}

const Rule BOUND_TEMPORARIES_RULE = {.name = "bound_temporaries",
                                     .phase = PHASE_REWRITE,
                                     .kinds = NODE_BIT(NODE_ERROR),
                                     .match = is_refused,
                                     .apply = pass_through,
                                     .suits_all = true};
