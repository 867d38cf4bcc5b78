// A variable stands for its initialiser. threadIdx.y and z count warps in most kernels that have
// them.
#include "rules/warp/lanes.h"

enum { DEEPEST_VARIABLE = 4, LARGEST_STEP = 1024 };

static uint32_t step_of(const Node *value, unsigned depth) {
  const Entity *const entity = node_entity(value);
  if (value->has_value) {
    return 0;
  }
  if (value->kind == NODE_MEMBER && value->size > 1 &&
      node_entity(value + 1)->owner == OWNER_TOOLKIT &&
      string_is(node_name(value + 1), "threadIdx")) {
    return string_is(node_name(value), "x") ? 1 : WARP_SIZE;
  }
  if (value->kind == NODE_NAME) {
    const Node *const variable = entity->kind == ENTITY_VARIABLE && depth < DEEPEST_VARIABLE
                                     ? link_follow(&entity->node)
                                     : NULL;
    const Node *const initialiser = variable ? node_argument(variable, 0) : NULL;
    return initialiser ? step_of(initialiser, depth + 1) : 0;
  }
  uint32_t step = 0;
  const bool is_arithmetic =
      value->kind == NODE_CAST || (value->kind >= NODE_PARENTHESES && value->kind <= NODE_BINARY);
  for (const Node *operand = value + 1; is_arithmetic && operand < value + value->size;
       operand += operand->size) {
    const uint32_t own = step_of(operand, depth);
    step = own && (!step || own < step) ? own : step;
  }
  if (step && node_is_binary(value, "/ >>")) {
    const Node *const right = node_last_child(value);
    // A divisor that is no constant is warpSize, as a rule.
    const uint64_t factor = !right->has_value            ? WARP_SIZE
                            : node_is_binary(value, "/") ? right->value
                                                         : 1U << (right->value % 32);
    return step * factor > LARGEST_STEP ? 0 : (uint32_t)(step * factor);
  }
  return step;
}

uint32_t lanes_step(const Node *value) {
  return step_of(value, 0);
}

bool lanes_are_split(const Node *condition, uint32_t group) {
  condition = node_bare(condition);
  const uint32_t step = lanes_step(condition);
  const Node *const bound = node_is_binary(condition, "< >=") ? node_last_child(condition) : NULL;
  return step && (bound && bound->has_value ? bound->value * step : step) % group != 0;
}

const Node *lanes_else_branch(const Node *statement) {
  size_t count = 0;
  node_each (child, statement) {
    count++;
  }
  return count == 3 && node_is_expression(statement + 1) ? node_last_child(statement) : NULL;
}

const Node *lanes_wait_condition(const Node *loop) {
  const Node *const last = node_last_child(loop);
  const Node *const body = loop->kind == NODE_DO ? loop + 1 : last;
  return last && body->size == 1 && !node_is_expression(body) && body->kind != NODE_BREAK
             ? (loop->kind == NODE_DO ? last : loop + 1)
             : NULL;
}
