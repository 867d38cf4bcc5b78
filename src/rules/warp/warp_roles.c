// Reports kernels whose warps have roles and wait for one another. Two warps share a 64-lane wave,
// which runs their branches one after the other.
#include "rules/facts.h"
#include "rules/side.h"
#include "rules/warp/lanes.h"
#include "rules/warp/warp_call.h"

static const Node *find_barrier(const Node *statement) {
  for (const Node *call = statement; call < statement + statement->size; call++) {
    if (node_calls_toolkit(call, "__syncthreads")) {
      return call;
    }
  }
  return NULL;
}

// The first of the else branch, where both branches have one.
static const Node *second_barrier(const Node *statement) {
  const Node *const other = lanes_else_branch(statement);
  return other && find_barrier(statement + 1 + statement[1].size) &&
                 lanes_are_split(statement + 1, WAVE_SIZE)
             ? find_barrier(other)
             : NULL;
}

// `while (flag == 0);` on a __shared__ variable that is volatile, or that an atomic function reads.
static const Node *polled_variable(const Node *loop) {
  const Node *const condition = lanes_wait_condition(loop);
  bool is_atomic = false;
  for (const Node *part = condition; condition && part < condition + condition->size; part++) {
    is_atomic |= node_calls_toolkit(
        part, "atomicAdd atomicOr atomicAnd atomicMax atomicMin atomicSub atomicXor");
    if (node_entity(part)->marks & MARK_SHARED &&
        (is_atomic || type_without_extents(node_type(part))->is_volatile ||
         node_type(part)->is_volatile)) {
      return part;
    }
  }
  return NULL;
}

static const Token *place_at_fault(const RuleContext *context, const Node *statement) {
  return statement->side & SIDE_DEVICE
             ? node_token(context, statement->kind == NODE_IF ? second_barrier(statement)
                                                              : polled_variable(statement))
             : NULL;
}

static bool waits_within_wave(RuleContext *context, const Node *statement) {
  return place_at_fault(context, statement) != NULL;
}

static void report_wait(RuleContext *context, const Node *statement) {
  const bool is_barrier = statement->kind == NODE_IF;
  rule_report(
      context, place_at_fault(context, statement), "wave-deadlock", SEVERITY_WARNING,
      is_barrier ? "threads meet at two different __syncthreads calls, and an AMD wave that takes "
                   "both branches counts twice"
                 : "on AMD this never ends if the thread that it waits for is in the same wave",
      is_barrier ? "Move the call out of the branches, or split them at a multiple of 64 threads."
                 : "Split the roles at a multiple of 64 threads.");
}

static Cue cue_wait(RuleContext *context, const Token *word) {
  if (!token_is(word, "while")) {
    return warp_call_is_in_else(word) ? CUE_CLEAR : CUE_NONE;
  }
  const Token *const body = token_step(word + 1);
  const bool is_empty = body->symbol == ';' ? word[-1].symbol != '}' || word[-1].to_partner >= -1 ||
                                                  !token_is(token_partner(word - 1) - 1, "do")
                                            : body->symbol == '{' && body->to_partner == 1;
  return is_empty && rule_unit_spells(context, "__shared__") && side_at(context, word) ? CUE_CLEAR
                                                                                       : CUE_NONE;
}

const Rule WARP_ROLES_RULE = {.name = "warp_roles",
                              .phase = PHASE_REWRITE,
                              .cues = "__syncthreads while",
                              .cue = cue_wait,
                              .kinds = NODE_BIT(NODE_IF) | NODE_BIT(NODE_WHILE) | NODE_BIT(NODE_DO),
                              .match = waits_within_wave,
                              .apply = report_wait};
