// In device code nvcc lets a cast cut a pointer down to 32 bits, as tests of alignment do.
#include "rules/evident_type.h"
#include "rules/side.h"

// `&x`, or the name of a pointer or an array.
static bool is_address(const Token *first) {
  if (first->symbol == '&') {
    return true;
  }
  return first->kind == TOKEN_NAME && !token_symbol_in(first + 1, "[(.") &&
         !token_among(first + 1, "-> ::") && evident_variable_type(first, 1);
}

static void widen_cast(RuleContext *context, const Token *type) {
  const Token *const open = type - 1 - token_is(type - 1, "unsigned");
  if (type[1].symbol != ')' || open->symbol != '(' || type->in_directive ||
      (open[-1].kind == TOKEN_NAME && !token_is(open - 1, "return"))) {
    return;
  }
  const Token *const first = type + 2;
  const bool is_bracketed =
      first->symbol == '(' && first[1].kind == TOKEN_NAME && first[2].symbol == ')';
  if (is_address(first + is_bracketed) && side_at(type) != SIDE_HOST &&
      side_is_cuda_file(context)) {
    rule_insert_after(context, type + 1, "(size_t)");
  }
}

static void widen_casts(RuleContext *context) {
  if (context->file->is_c || !rule_unit_spells(context, "__global__")) {
    return;
  }
  for (const Token *open = context->source->tokens; open->kind != TOKEN_END; open++) {
    if (open->symbol == '(' && (open->to_partner == 2 || open->to_partner == 3) &&
        token_among(token_partner(open) - 1, "int unsigned uint uint32_t int32_t")) {
      widen_cast(context, token_partner(open) - 1);
    }
  }
}

const Rule POINTER_CASTS_RULE = {.file = widen_casts};
