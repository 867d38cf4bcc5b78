// nvcc ignores a `__restrict__` that stands before the star, as in `half __restrict__ *p`, and
// clang refuses it. It is dropped.
#include "rules/facts.h"

static bool is_misplaced(RuleContext *context, const Node *error) {
  return node_is_error(error, "restrict requires a pointer or reference") &&
         token_among(node_token(context, error), "__restrict__ __restrict");
}

static void drop_keyword(RuleContext *context, const Node *error) {
  const Token *const keyword = node_token(context, error);
  rule_drop(context, keyword, keyword);
}

static Cue cue_keyword(RuleContext *context, const Token *keyword) {
  (void)context;
  return keyword[-1].kind == TOKEN_NAME && !token_among(keyword - 1, "const volatile") ? CUE_CLEAR
                                                                                       : CUE_NONE;
}

const Rule RESTRICTS_RULE = {.name = "restricts",
                             .phase = PHASE_REWRITE,
                             .cues = "__restrict__ __restrict",
                             .cue = cue_keyword,
                             .kinds = NODE_BIT(NODE_ERROR),
                             .match = is_misplaced,
                             .apply = drop_keyword,
                             .suits_all = true};
