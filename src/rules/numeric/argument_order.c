// On x86, GCC evaluates a call's arguments from the last to the first, and clang from the first.
// nvcc hands host code to GCC and hipcc to clang, so random numbers change places.
#include "rules/facts.h"

#define GENERATORS "rand random drand48 lrand48 mrand48 rand_r"

static bool draws(const Node *argument) {
  for (const Node *inner = argument; inner < argument + argument->size; inner++) {
    if (inner->kind == NODE_CALL && node_entity(inner)->owner == OWNER_SYSTEM &&
        !node_entity(inner)->is_member && text_among(text_of(node_name(inner)), GENERATORS)) {
      return true;
    }
  }
  return false;
}

// The ( of its arguments, or NULL for an operator and for braces, which have an order.
static const Token *arguments_open(const RuleContext *context, const Node *call) {
  const Node *const second = node_argument(call, 1);
  const Token *const first = second ? node_tokens(context, second).first : NULL;
  const Token *const open = first && first[-1].symbol == ',' ? token_enclosing(first) : NULL;
  return open && open->symbol == '(' ? open : NULL;
}

static bool draws_twice(RuleContext *context, const Node *call) {
  if (call->side != SIDE_HOST || !facts_are_of_cuda(context) || !node_argument(call, 1)) {
    return false;
  }
  size_t count = 0;
  node_each (argument, call) {
    count += argument->is_operand && draws(argument);
  }
  return count > 1 && arguments_open(context, call);
}

static void report_order(RuleContext *context, const Node *call) {
  rule_report(context, arguments_open(context, call), "argument-order", SEVERITY_WARNING,
              "hipcc draws these random numbers from left to right, and GCC from right to left",
              "If the values matter, draw them into variables first.");
}

// Another one follows after a comma in the same statement.
static Cue cue_draw(RuleContext *context, const Token *draw) {
  bool is_later = false;
  for (const Token *token = draw; context->file->role == ROLE_CUDA_UNIT && token_enclosing(draw) &&
                                  token_enclosing(draw)->symbol == '(' && !token_is_edge(token) &&
                                  token->symbol != ';' && token - draw < SYNTAX_REACH;
       token++) {
    if (is_later && token_among(token, GENERATORS)) {
      return CUE_CLEAR;
    }
    is_later |= token->symbol == ',';
  }
  return CUE_NONE;
}

const Rule ARGUMENT_ORDER_RULE = {.name = "argument_order",
                                  .phase = PHASE_REWRITE,
                                  .cues = GENERATORS,
                                  .cue = cue_draw,
                                  .kinds = NODE_BIT(NODE_CALL) | NODE_BIT(NODE_CONSTRUCT),
                                  .match = draws_twice,
                                  .apply = report_order};
