// Reports what no compat header can keep. Since Volta each NVIDIA thread has a program counter of
// its own, so lanes can wait for one another across branches. The lanes of an AMD wave cannot.
#include "rules/facts.h"
#include "rules/warp/lanes.h"
#include "rules/warp/warp_call.h"

#define LOCKS "atomicCAS atomicExch"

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

// `if (threadIdx.x == 0)`, as against `if (threadIdx.x % 32 == 0)`.
static bool is_for_one_thread(const Node *node) {
  while ((node = node_parent(node))) {
    bool has_equality = false;
    bool repeats = false;
    for (const Node *part = node + 1; node->kind == NODE_IF && part < node + 1 + node[1].size;
         part++) {
      const Node *const variable =
          part->kind == NODE_NAME ? link_follow(&node_entity(part)->node) : NULL;
      const Node *const value = variable ? node_bare(node_argument(variable, 0)) : part;
      has_equality |= node_is_binary(part, "==");
      repeats |= node_is_binary(value, "% &") && lanes_step(value);
    }
    if (has_equality && !repeats) {
      return true;
    }
  }
  return false;
}

// while (atomicCAS(&lock, 0, 1) != 0);
static const Node *spinning_call(const Node *loop) {
  const Node *const condition = lanes_wait_condition(loop);
  for (const Node *call = condition; condition && call < condition + condition->size; call++) {
    if (node_calls_toolkit(call, LOCKS)) {
      return is_for_one_thread(loop) ? NULL : call;
    }
  }
  return NULL;
}

static const Token *call_at_fault(const RuleContext *context, const Node *statement) {
  return statement->side & SIDE_DEVICE
             ? node_token(context, statement->kind == NODE_IF ? divergent_call(statement)
                                                              : spinning_call(statement))
             : NULL;
}

static bool needs_own_counters(RuleContext *context, const Node *statement) {
  return call_at_fault(context, statement) != NULL;
}

static void report_statement(RuleContext *context, const Node *statement) {
  if (statement->kind == NODE_IF) {
    rule_report(context, call_at_fault(context, statement), "divergent-warp-call", SEVERITY_WARNING,
                "lanes in the two branches meet at this call on NVIDIA; on AMD one branch runs "
                "after the other",
                "Move the call out of the branches, so that all lanes make it at one place.");
  } else {
    rule_report(
        context, call_at_fault(context, statement), "warp-spin-lock", SEVERITY_WARNING,
        "if two threads of one AMD wave want this lock, the one that gets it never leaves the loop",
        "Take the lock, use it and release it inside one pass of the loop.");
  }
}

static Cue cue_call(RuleContext *context, const Token *name) {
  (void)context;
  const Token *const open = token_enclosing(name);
  return (token_among(name, LOCKS) ? open && token_is(open - 1, "while")
                                   : warp_call_is_in_else(name))
             ? CUE_CLEAR
             : CUE_NONE;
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
                                 .cues = LOCKS " " WARP_MASKED_CALLS,
                                 .cue = cue_call,
                                 .needs = LOCKS " " WARP_MASKED_CALLS,
                                 .kinds =
                                     NODE_BIT(NODE_IF) | NODE_BIT(NODE_WHILE) | NODE_BIT(NODE_DO),
                                 .match = needs_own_counters,
                                 .apply = report_statement};
