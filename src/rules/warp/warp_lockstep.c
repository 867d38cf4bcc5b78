// Reports what no compat header can keep. Since Volta each NVIDIA thread has a program counter of
// its own, so lanes can wait for one another across branches. The lanes of an AMD wave cannot.
#include "rules/facts.h"
#include "rules/warp/lanes.h"
#include "rules/warp/warp_call.h"

static const Node *find_whole_warp_call(const Node *statement) {
  for (const Node *call = statement; call < statement + statement->size; call++) {
    const Node *const mask = node_argument(call, 0);
    if (node_calls_toolkit(call, WARP_MASKED_CALLS) &&
        (!mask || (mask->has_value && mask->value == UINT32_MAX))) {
      return call;
    }
  }
  return NULL;
}

// A call for the whole warp in both branches of a test of the lane.
static const Node *divergent_call(const Node *statement) {
  const Node *const other = lanes_else_branch(statement);
  return other && find_whole_warp_call(other) && lanes_are_split(statement + 1, WARP_SIZE)
             ? find_whole_warp_call(statement + 1 + statement[1].size)
             : NULL;
}

static const Token *call_at_fault(const RuleContext *context, const Node *statement) {
  return statement->side & SIDE_DEVICE ? node_token(context, divergent_call(statement)) : NULL;
}

static bool needs_own_counters(RuleContext *context, const Node *statement) {
  return call_at_fault(context, statement) != NULL;
}

static void report_statement(RuleContext *context, const Node *statement) {
  rule_report(context, call_at_fault(context, statement), "divergent-warp-call", SEVERITY_WARNING,
              "lanes in the two branches meet at this call on NVIDIA; on AMD one branch runs "
              "after the other",
              "Move the call out of the branches, so that all lanes make it at one place.");
}

static Cue cue_call(RuleContext *context, const Token *name) {
  (void)context;
  return warp_call_is_in_else(name) ? CUE_CLEAR : CUE_NONE;
}

static void check_class_width(RuleContext *context, const Token *name) {
  TokenRange width;
  uint64_t lanes;
  if (context->options->warp == WARP_32 && warp_class_width(context, name, &width) &&
      width.end == width.first + 1 && warp_literal(width.first, &lanes) &&
      (lanes & (lanes - 1)) != 0) {
    rule_report(context, width.first, "odd-warp-width", SEVERITY_ERROR,
                "hipCUB fits only one warp of this width into a 64-lane wave, where CUB has two",
                "Round the width up to a power of two, and pass the number of valid items.");
  }
}

const Rule WARP_LOCKSTEP_RULE = {.name = "warp_lockstep",
                                 .phase = PHASE_REWRITE,
                                 .words = "WarpReduce WarpScan",
                                 .word = check_class_width,
                                 .cues = WARP_MASKED_CALLS,
                                 .cue = cue_call,
                                 .needs = WARP_MASKED_CALLS,
                                 .kinds = NODE_BIT(NODE_IF),
                                 .match = needs_own_counters,
                                 .apply = report_statement};
