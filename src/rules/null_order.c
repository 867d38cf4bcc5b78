// nvcc takes `pointer > 0` for "not null", and clang refuses it.
#include "rules/evident_type.h"
#include "rules/side.h"

static void translate_comparisons(RuleContext *context) {
  if (context->file->role != ROLE_CUDA_UNIT &&
      !text_ends_with(text_of(context->file->path), ".cuh")) {
    return;
  }
  for (const Token *zero = context->source->tokens; zero->kind != TOKEN_END; zero++) {
    const Token *const name = zero - 2;
    if ((zero[-1].symbol == '>' || token_is(zero - 1, "<=")) && token_is(zero, "0") &&
        name->kind == TOKEN_NAME && !name->in_directive && token_among(name - 1, "( && ||") &&
        token_among(zero + 1, ") && || ?") && evident_variable_type(name, 1)) {
      rule_replace(context, zero - 1, zero - 1, zero[-1].symbol == '>' ? "!=" : "==");
    }
  }
}

const Rule NULL_ORDER_RULE = {.file = translate_comparisons};
