// AMD counts a launch's threads along each axis in 32 bits, and lets a larger count wrap round.
// CUDA allows 2^31 - 1 blocks along x, whatever their size.
#include "rules/facts.h"

#include <stdlib.h>

enum { DEEPEST_VARIABLE = 4 };

// The x of a dim3 or of a number, where a variable stands for its initialiser. 0: not known.
static uint32_t extent_of(const Node *value) {
  for (unsigned depth = 0; value && depth < 2 * DEEPEST_VARIABLE; depth++) {
    value = node_bare(value);
    if (value->has_value) {
      return value->value;
    }
    const Node *const variable =
        node_entity(value)->kind == ENTITY_VARIABLE ? link_follow(&node_entity(value)->node) : NULL;
    value = value->kind == NODE_CONSTRUCT          ? node_argument(value, 0)
            : value->kind == NODE_CAST             ? node_last_child(value)
            : value->kind == NODE_NAME && variable ? node_argument(variable, 0)
                                                   : NULL;
  }
  return 0;
}

// clang makes a call of what stands between <<< and >>>.
static bool is_too_wide(RuleContext *context, const Node *call) {
  return node_calls_toolkit(call, "__cudaPushCallConfiguration cudaConfigureCall") &&
         node_token(context, call) &&
         (uint64_t)extent_of(node_argument(call, 0)) * extent_of(node_argument(call, 1)) >
             UINT32_MAX;
}

static void report_launch(RuleContext *context, const Node *call) {
  rule_report(
      context, node_token(context, call), "grid-size", SEVERITY_ERROR,
      "this launch has 2^32 or more threads along x, which HIP counts in 32 bits, so blocks are "
      "lost",
      "Launch fewer blocks and let each loop over several, or move a part of the grid to y.");
}

// Whether the value that starts here spells 2^22 or more, and divides nothing.
static bool looks_wide(const Token *token) {
  enum { LEAST_SHIFT = 22, LONGEST = 8 };
  bool is_wide = false;
  for (const Token *const end = token + LONGEST;
       token < end && token->kind != TOKEN_END && !token_among(token, ", ; >>>"); token++) {
    if (token->symbol == '/') {
      return false;
    }
    is_wide |= token->kind == TOKEN_NUMBER &&
               strtoull(token->start, NULL, 0) >=
                   (token_is(token - 1, "<<") ? LEAST_SHIFT : 1U << LEAST_SHIFT);
  }
  return is_wide;
}

// The grid looks wide where it stands, or where its function last spelled its name.
static Cue cue_grid(RuleContext *context, const Token *chevrons) {
  (void)context;
  const Token *const grid = chevrons + 1, *const body = syntax_function_body(chevrons);
  const Token *earlier = grid->kind == TOKEN_NAME && body ? chevrons : NULL;
  while (earlier && !text_equal(token_text(earlier), token_text(grid))) {
    earlier = earlier > body && grid - earlier < SYNTAX_REACH ? earlier - 1 : NULL;
  }
  return looks_wide(grid) || (earlier && looks_wide(earlier)) ? CUE_CLEAR : CUE_NONE;
}

const Rule GRID_SIZE_RULE = {.name = "grid_size",
                             .phase = PHASE_REWRITE,
                             .cues = "<<<",
                             .cue = cue_grid,
                             .kinds = NODE_BIT(NODE_CALL),
                             .match = is_too_wide,
                             .apply = report_launch};
