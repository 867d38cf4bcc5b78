// Two things that calls of the C library do in NVIDIA's kernels alone: a `long double` is a double
// there, and printf returns the number of its arguments.
#include "rules/facts.h"

// HIP's math functions have forms for float and double, and a long double fits neither better.
static bool is_long_argument(RuleContext *context, const Node *value) {
  (void)context;
  const Type *const type = node_type(value);
  if (type->kind != TYPE_FLOAT || type->length <= sizeof(double) || value->side != SIDE_DEVICE ||
      !value->is_operand || node_parent(value)->kind != NODE_CALL) {
    return false;
  }
  const Entity *const callee = node_entity(node_parent(value));
  return callee->owner == OWNER_SYSTEM && !callee->is_template && !callee->is_member;
}

static void cast_to_double(RuleContext *context, const Node *value) {
  node_cast(context, value, "double");
}

const Rule LONG_DOUBLES_RULE = {.name = "long_doubles",
                                .phase = PHASE_REWRITE,
                                .kinds = EXPRESSION_BITS,
                                .match = is_long_argument,
                                .apply = cast_to_double,
                                .wraps_value = true,
                                .advice = "HIP's math functions take no long double. Cast the "
                                          "argument to double."};

static bool uses_count(RuleContext *context, const Node *call) {
  (void)context;
  if (!(call->side & SIDE_DEVICE) || !string_is(node_name(call), "printf") ||
      node_entity(call)->owner == OWNER_PROJECT) {
    return false;
  }
  const Node *const whole = node_with_parentheses(call);
  const Node *const user = node_parent(whole);
  return whole->is_operand || user->kind == NODE_RETURN ||
         (user->kind == NODE_BINARY && !node_is_binary(user, ", && ||"));
}

static void report_count(RuleContext *context, const Node *call) {
  rule_report(context, node_token(context, call), "behaviour-differs", SEVERITY_WARNING,
              "in a kernel, HIP's printf returns the number of characters, and CUDA's the number "
              "of arguments",
              "Do not use the result, other than to test whether it is negative.");
}

// `n = printf(` or `return printf(`
static Cue cue_result(RuleContext *context, const Token *name) {
  const bool is_used = name[-1].symbol == '=' || token_is(name - 1, "return");
  return is_used && rule_unit_spells(context, "__global__ __device__") ? CUE_CLEAR : CUE_NONE;
}

const Rule PRINTF_RESULT_RULE = {.name = "printf_result",
                                 .cues = "printf",
                                 .cue = cue_result,
                                 .phase = PHASE_REWRITE,
                                 .kinds = NODE_BIT(NODE_CALL),
                                 .match = uses_count,
                                 .apply = report_count,
                                 .suits_all = true};
