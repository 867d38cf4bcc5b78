// nvcc takes `pointer > 0` for "not null", and clang refuses it.
#include "rules/facts.h"

// clang gives up on an instance at its first error, so a template is also read as it is written.
static bool is_refused(RuleContext *context, const Node *node) {
  (void)context;
  const Node *const comparison = node_parent(node);
  return node_is_error(node, "ordered comparison between pointer and zero") ||
         (node->in_pattern && node->has_value && node->value == 0 &&
          node_is_binary(comparison, "> <=") && node_type(comparison + 1)->kind == TYPE_POINTER);
}

// Whether another use of this macro or template compares a number with that zero.
static bool also_orders_numbers(const RuleContext *context, const Token *zero) {
  const FactList uses = facts_at(context, zero);
  array_each (const Fact, use, &uses) {
    const Node *const comparison = node_parent(use->node);
    if (node_is_binary(comparison, "< > <= >=") && type_is_number(node_type(comparison + 1)) &&
        type_is_number(node_type(node_last_child(comparison)))) {
      return true;
    }
  }
  return false;
}

static void compare_with_null(RuleContext *context, const Node *node) {
  const Token *const sign = node_token(context, node) - (node->kind == NODE_LITERAL);
  const bool is_zero_last = token_among(sign + 1, "0 NULL nullptr");
  const Token *const zero = is_zero_last ? sign + 1 : sign - 1;
  const bool is_not_null = token_is(sign, is_zero_last ? ">" : "<");
  if (!token_among(zero, "0 NULL nullptr") ||
      !(is_not_null || token_is(sign, is_zero_last ? "<=" : ">="))) {
    return;
  }
  if (also_orders_numbers(context, zero)) {
    facts_report_split(
        context, sign,
        "hipcc does not order a pointer and zero. Compare the pointer with != or ==.");
  } else {
    rule_replace(context, sign, sign, is_not_null ? "!=" : "==");
  }
}

static Cue cue_zero(RuleContext *context, const Token *sign) {
  (void)context;
  return token_is(sign + 1, "0") && sign[-1].kind == TOKEN_NAME && !sign->in_directive ? CUE_FAINT
                                                                                       : CUE_NONE;
}

const Rule NULL_ORDER_RULE = {.name = "null_order",
                              .phase = PHASE_REWRITE,
                              .cues = "> <=",
                              .cue = cue_zero,
                              .kinds = NODE_BIT(NODE_ERROR) | NODE_BIT(NODE_LITERAL),
                              .match = is_refused,
                              .apply = compare_with_null,
                              .suits_all = true};
