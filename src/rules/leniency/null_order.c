// nvcc takes `pointer > 0` for "not null", and clang refuses it.
#include "rules/facts.h"

#define ORDERS "< > <= >="
#define ADVICE "Compare the pointer with != or ==."

// `pointer > 0` or `0 < pointer` as it is written in a template.
static bool orders_pointer(const Node *comparison) {
  const Node *const left = comparison + 1;
  const Node *const right = node_last_child(comparison);
  const Node *const zero = right && right->has_value ? right : left;
  return right && node_is_binary(comparison, ORDERS) && zero->has_value && zero->value == 0 &&
         node_type(zero == left ? right : left)->kind == TYPE_POINTER;
}

// clang gives up on an instance at its first error, so a template is also read as it is written.
static bool is_refused(RuleContext *context, const Node *node) {
  (void)context;
  return node_is_error(node, "ordered comparison between pointer and zero") ||
         (node->in_pattern && node->kind == NODE_LITERAL && node->to_parent &&
          orders_pointer(node_parent(node)));
}

// Whether another use of this macro or template orders two numbers there. The tree has no place for
// an operator, so they are found through the operands.
static bool also_orders_numbers(const RuleContext *context, const Token *operand) {
  const FactList uses = facts_at(context, operand);
  array_each (const Fact, use, &uses) {
    const Node *const comparison = node_parent(use->node);
    if (node_is_binary(comparison, ORDERS) && type_is_number(node_type(comparison + 1)) &&
        type_is_number(node_type(node_last_child(comparison)))) {
      return true;
    }
  }
  return false;
}

// clang's message names the types of the operands in their order: "('int' and 'float *')".
static bool is_zero_first(const Node *error) {
  const char *const message = node_name(error);
  const char *const second = strstr(message, " and '");
  const char *const star = strpbrk(message, "*[");
  return second && (star ? star > second : strstr(message, "('int' and") != NULL);
}

// Whether it stands in a macro or a template, or in code of which the tree says nothing.
static bool may_have_other_uses(const RuleContext *context, const Token *sign) {
  const FactList before = facts_at(context, sign - 1);
  const FactList facts = before.count ? before : facts_at(context, sign + 1);
  return sign->in_directive || facts.count == 0 || facts.items->node->in_pattern;
}

static void compare_with_null(RuleContext *context, const Node *node) {
  const Token *const place = node_token(context, node);
  const bool is_zero_last =
      node->kind == NODE_ERROR ? !is_zero_first(node) : node != node_parent(node) + 1;
  const Token *const sign = node->kind == NODE_ERROR ? place : is_zero_last ? place - 1 : place + 1;
  const Token *const zero = is_zero_last ? sign + 1 : sign - 1;
  if (!token_among(sign, ORDERS)) {
    return;
  }
  const bool is_not_null = token_is(sign, is_zero_last ? ">" : "<");
  // The other uses cannot be found where a macro or its argument gives the zero.
  const bool hides_uses = zero->kind == TOKEN_NAME && !token_among(zero, "NULL nullptr") &&
                          facts_at(context, zero).count == 0 && may_have_other_uses(context, sign);
  if (also_orders_numbers(context, zero->to_partner < 0 ? token_partner(zero) : zero)) {
    facts_report_split(context, sign, "hipcc does not order a pointer and zero. " ADVICE);
  } else if (!hides_uses && (is_not_null || token_is(sign, is_zero_last ? "<=" : ">="))) {
    rule_replace(context, sign, sign, is_not_null ? "!=" : "==");
  } else {
    facts_report_refused(context, sign, "hipcc does not order a pointer and zero", ADVICE);
  }
}

static Cue cue_zero(RuleContext *context, const Token *sign) {
  (void)context;
  return token_is(sign + 1, "0") && sign[-1].kind == TOKEN_NAME && !sign->in_directive ? CUE_FAINT
                                                                                       : CUE_NONE;
}

const Rule NULL_ORDER_RULE = {.name = "null_order",
                              .phase = PHASE_REWRITE,
                              .suits_cuda = true,
                              .cues = "> <=",
                              .cue = cue_zero,
                              .kinds = NODE_BIT(NODE_ERROR) | NODE_BIT(NODE_LITERAL),
                              .match = is_refused,
                              .apply = compare_with_null,
                              .suits_all = true};
