// HIP has the members of three structs in another order. Their initialisers would compile, and fill
// the wrong members, so the values are put in HIP's order.
#include "rules/cue.h"
#include "rules/facts.h"

#define REORDERED "cudaKernelNodeParams cudaMemsetParams cudaAccessPolicyWindow"

enum { MOST_MEMBERS = 6 };

typedef struct {
  const char *type;
  size_t count;
  size_t from[MOST_MEMBERS]; // for each of HIP's members, its place among CUDA's
} Order;

static const Order ORDERS[] = {
    {"cudaKernelNodeParams", 6, {2, 5, 0, 1, 4, 3}},
    {"cudaMemsetParams", 6, {0, 3, 5, 1, 2, 4}},
    {"cudaAccessPolicyWindow", 5, {0, 3, 2, 4, 1}},
};

static const Order *order_of(const Type *type) {
  for (size_t i = 0; i < countof(ORDERS); i++) {
    if (type_is_toolkit(type, ORDERS[i].type) ||
        (type->kind == TYPE_RECORD && type_is_alias(type, ORDERS[i].type))) {
      return &ORDERS[i];
    }
  }
  return NULL;
}

static bool is_reordered(const Type *type) {
  return order_of(type) != NULL;
}

// The order of an element or a member that this list fills with no braces of its own, or NULL.
static const Order *order_within(const Node *list) {
  const Type *const whole = node_type(list);
  size_t place = 0;
  node_each (value, list) {
    const Type *const part =
        type_without_extents(whole->kind == TYPE_ARRAY ? whole : type_part(whole, place++));
    const TypeKind given = node_type(value)->kind;
    if (is_reordered(part) && value->kind != NODE_LIST && value != node_last_child(list) &&
        (given == TYPE_POINTER || given == TYPE_INTEGER)) {
      return order_of(part);
    }
  }
  return NULL;
}

static const Order *order_filled(const Node *list) {
  return is_reordered(node_type(list)) ? order_of(node_type(list)) : order_within(list);
}

// One value is a copy, or the first member alone. clang and C take designators in any order.
static bool is_out_of_order(RuleContext *context, const Node *list) {
  const Order *const order = order_filled(list);
  if (!order || !node_operand(list, 1) || list[1].kind == NODE_DESIGNATED ||
      !rule_hip_name(context, text_of(order->type))) {
    return false;
  }
  node_each (value, list) {
    if (!(value->has_value && value->value == 0) &&
        !(value->kind == NODE_EXPRESSION && value->size == 1)) {
      return true;
    }
  }
  return false;
}

static void reorder(RuleContext *context, const Node *list) {
  const Order *const order = order_filled(list);
  const Token *const open = node_token(context, list);
  const TokenRanges values = node_element_tokens(context, list);
  if (!is_reordered(node_type(list)) || values.count == 0 || values.count > order->count) {
    rule_report(context, open, "member-order", SEVERITY_ERROR,
                rule_format(context, "HIP has the members of %s in another order", order->type),
                "assign each member by name");
    return;
  }
  const Token *const close = token_partner(open);
  const Token *const end = values.items[values.count - 1].end;
  Buffer text = {.arena = context->scratch};
  buffer_format(&text, "{%.*s", TEXT_ARGS(token_space_before(open + 1)));
  for (size_t i = 0; i < order->count; i++) {
    const TokenRange *const value =
        order->from[i] < values.count ? &values.items[order->from[i]] : NULL;
    buffer_format(&text, "%s%s", i ? ", " : "",
                  value ? rule_translated(context, value->first, value->end - 1) : "{}");
  }
  buffer_format(&text, "%.*s%.*s", TEXT_ARGS(token_space_before(end)),
                TEXT_ARGS(token_span(end, close)));
  rule_replace(context, open, close, buffer_text(&text).data);
}

const Rule MEMBER_ORDER_RULE = {
    .name = "member_order",
    .phase = PHASE_MOVE,
    .cues = REORDERED,
    .cue = cue_always_clear,
    .needs = REORDERED,
    .kinds = NODE_BIT(NODE_LIST),
    .match = is_out_of_order,
    .apply = reorder,
    .advice = "HIP has the members of this struct in another order. Assign each by name."};
