// nvcc takes `__shared__ alignas(16) float tile[64]`. Clang wants alignas before all specifiers.
#include "rules/rule.h"

#define MEMORY_SPACES "__shared__ __device__ __constant__ __managed__"

static void move_to_front(RuleContext *context, const Token *keyword) {
  const Token *const close = keyword[1].symbol == '(' ? token_partner(keyword + 1) : NULL;
  const Token *first = keyword;
  bool has_space = false;
  while (token_among(first - 1, MEMORY_SPACES " static extern const volatile")) {
    has_space |= token_among(--first, MEMORY_SPACES);
  }
  if (close && has_space) {
    rule_insert_before(context, first,
                       rule_format(context, "%s ", rule_translated(context, keyword, close)));
    const char *const start = token_space_before(keyword).data;
    rule_replace_range(context, (Text){start, (size_t)(close->start + 1 - start)}, "");
  }
}

const Rule ALIGNAS_RULE = {
    .name = "alignas", .phase = PHASE_MOVE, .words = "alignas", .word = move_to_front};
