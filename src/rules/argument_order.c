// On x86, GCC evaluates a call's arguments from the last to the first, and clang from the first.
// nvcc hands host code to GCC and hipcc to clang, so random numbers change places.
#include "rules/side.h"

#define GENERATORS "rand random drand48 lrand48 mrand48 rand_r"

static bool is_draw(const Token *name) {
  return name[1].symbol == '(' && token_among(name, GENERATORS) && !syntax_is_member_access(name);
}

// Whether another draw follows in a later argument of the call that this ( opens.
static bool later_argument_draws(const Token *open, const Token *draw) {
  bool is_later = false;
  for (const Token *token = draw; token < open + open->to_partner && token - draw < SYNTAX_REACH;
       token++) {
    is_later |= token->symbol == ',' && token_enclosing(token) == open;
    if (is_later && is_draw(token)) {
      return true;
    }
  }
  return false;
}

static void check_draw(RuleContext *context, const Token *draw) {
  if (context->file->role != ROLE_CUDA_UNIT || !is_draw(draw)) {
    return;
  }
  for (const Token *open = token_enclosing(draw);
       open && open->symbol == '(' && draw - open < SYNTAX_REACH; open = token_enclosing(open)) {
    const Token *const callee = open - 1;
    if ((callee->symbol == '>' ||
         (callee->kind == TOKEN_NAME && !token_among(callee, "for if while return"))) &&
        later_argument_draws(open, draw) && side_at(draw) == SIDE_HOST) {
      rule_report(context, open, "argument-order", SEVERITY_WARNING,
                  "hipcc draws these random numbers from left to right, and GCC from right to left",
                  "If the values matter, draw them into variables first.");
      return;
    }
  }
}

const Rule ARGUMENT_ORDER_RULE = {.words = GENERATORS, .word = check_draw};
