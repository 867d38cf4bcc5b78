// nvcc warns where a braced initialiser narrows a value; to clang that is an error. A file where
// clang gives that error gets the header that makes it a warning again.
#include "rules/cue.h"
#include "rules/facts.h"

static bool narrows(RuleContext *context, const Node *error) {
  return node_is_error(error, "cannot be narrowed") && facts_are_of_cuda(context);
}

// Where the value comes from a macro, the header must come before the macro's use.
static void allow_narrowing(RuleContext *context, const Node *error) {
  rule_need_header(context,
                   source_token_at(context->source, error->range_file == context->file_id
                                                        ? error->start
                                                        : error->at),
                   COMPAT_FOLDER "/narrowing.h");
}

static Cue cue_list(RuleContext *context, const Token *open) {
  (void)context;
  return open[1].kind == TOKEN_NAME && cue_opens_list(open) ? CUE_FAINT : CUE_NONE;
}

const Rule NARROWING_RULE = {.name = "narrowing",
                             .phase = PHASE_REWRITE,
                             .cues = "{",
                             .cue = cue_list,
                             .kinds = NODE_BIT(NODE_ERROR),
                             .match = narrows,
                             .apply = allow_narrowing};
