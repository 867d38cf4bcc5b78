// nvcc keeps an access to a number through a pointer to another type of number, and clang removes
// it unless -fno-strict-aliasing is given. Translated build files have that flag, so this only
// tells those who build another way, at the first such place in a file.
#include "rules/facts.h"

#define RULE "type-punning"

// A char may stand for anything.
static bool is_wide_number(const Type *type) {
  return (type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT) && type->length > 1;
}

// The signed and the unsigned form of an integer may stand for one another.
static bool cannot_alias(const Type *one, const Type *other) {
  return is_wide_number(one) && is_wide_number(other) &&
         (one->kind != other->kind || one->length != other->length);
}

// A pointer that is only handed on is mostly a buffer that gets its one type there.
static bool is_followed(const Node *cast) {
  const Node *const user = node_parent(node_with_parentheses(cast));
  return user && (user->kind == NODE_SUBSCRIPT ||
                  (user->kind == NODE_UNARY && string_is(node_operator(user), "*")));
}

// `*(float *)&word`, `((float *)words)[i]` and `reinterpret_cast<float &>(word)`.
static bool puns(RuleContext *context, const Node *cast) {
  const Node *const operand = node_operand(cast, 0);
  const Token *const first = node_token(context, cast);
  if (!operand || !first || !facts_are_of_cuda(context)) {
    return false;
  }
  const Type *const from = node_type(operand);
  const Type *const to = node_type(cast);
  if (to->kind != TYPE_POINTER) {
    return token_is(first, "reinterpret_cast") && cannot_alias(from, to);
  }
  return (from->kind == TYPE_POINTER || from->kind == TYPE_ARRAY) && is_followed(cast) &&
         cannot_alias(type_without_extents(type_element(from)), type_element(to));
}

static void report_first(RuleContext *context, const Node *cast) {
  array_each (const Finding, finding, &context->changes->findings) {
    if (string_is(finding->rule, RULE)) {
      return;
    }
  }
  rule_report(context, node_token(context, cast), RULE, SEVERITY_NOTE,
              "this cast reaches a number as another type, which hipcc may optimise away",
              "Compile with -fno-strict-aliasing, as the build files that cu2hip translates do.");
}

const Rule TYPE_PUNNING_RULE = {.name = "type_punning",
                                .phase = PHASE_REWRITE,
                                .kinds = NODE_BIT(NODE_CAST),
                                .match = puns,
                                .apply = report_first};
