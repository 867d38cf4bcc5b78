// Memory spaces where nvcc ignores them and clang refuses them: on a parameter, and __device__
// beside __shared__.
#include "rules/side.h"

static bool has_shared_beside(const Token *mark) {
  for (int step = -1; step <= 1; step += 2) {
    for (const Token *word = mark + step;
         word->kind == TOKEN_NAME && word - mark < SYNTAX_REACH && mark - word < SYNTAX_REACH;
         word += step) {
      if (token_is(word, "__shared__")) {
        return true;
      }
    }
  }
  return false;
}

// A macro's argument may be a mark, or a whole function.
static bool marks_parameter(const RuleContext *context, const Token *mark) {
  const Token *const open = token_enclosing(mark);
  const Token *const first = mark - token_is(mark - 1, "const");
  if (!open || open->symbol != '(' || !token_symbol_in(first - 1, "(,") ||
      mark[1].kind != TOKEN_NAME || !syntax_is_parameter_list(open)) {
    return false;
  }
  return side_spelled(open - 1) || side_at(context, mark) >= SIDE_DEVICE;
}

static void drop_mark(RuleContext *context, const Token *mark) {
  if (mark->in_directive) {
    return;
  }
  if (marks_parameter(context, mark) ||
      (token_is(mark, "__device__") && has_shared_beside(mark) && syntax_function_body(mark))) {
    rule_drop(context, mark, mark);
  }
}

const Rule MISPLACED_MARKS_RULE = {.name = "misplaced_marks",
                                   .phase = PHASE_REWRITE,
                                   .words = "__device__ __constant__",
                                   .word = drop_mark};
