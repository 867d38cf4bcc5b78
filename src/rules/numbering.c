// Code that counts on the numbers of a toolkit's enumerators, or on the order of a struct's
// members, where HIP has others. It would compile, and mean something else.
#include "rules/operand.h"
#include "rules/renumbered.h"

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

// The first token of what is cast to this type, or NULL.
static const Token *cast_operand(const Token *type) {
  const Token *const before = type - 1 - token_is(type - 1, "enum");
  if (before->symbol == '<' && token_is(before - 1, "static_cast") && type[1].symbol == '>') {
    return type + 3;
  }
  if (type[1].symbol == '(') {
    return token_symbol_in(before, "=(,") && !token_symbol_in(type + 2, "*&") ? type + 2 : NULL;
  }
  const bool starts_operand = type[2].kind == TOKEN_NAME || type[2].kind == TOKEN_NUMBER ||
                              token_symbol_in(type + 2, "(-*");
  const bool is_call = (before[-1].kind == TOKEN_NAME && !token_among(before - 1, "return case")) ||
                       token_symbol_in(before - 1, ")]");
  return before->symbol == '(' && type[1].symbol == ')' && starts_operand && !is_call ? type + 2
                                                                                      : NULL;
}

static void check_cast(RuleContext *context, const Token *type) {
  const Token *const operand = cast_operand(type);
  if (!operand || (operand->entry && !token_symbol_in(operand + 1, "+-")) ||
      !operand_choice(context, type).available) {
    return;
  }
  if (!token_is(type, "cublasLtHandle_t")) {
    rule_report(context, type, "enum-number", SEVERITY_WARNING,
                rule_format(context,
                            "HIP numbers the values of %.*s differently, so a number that is cast "
                            "to it means something else",
                            TEXT_ARGS(token_text(type))),
                "use the enumerators by name");
  } else if (!token_among(operand, "0 NULL nullptr")) {
    rule_report(context, type, "behaviour-differs", SEVERITY_WARNING,
                "a cuBLAS handle also serves as a cuBLASLt handle, and a hipBLAS handle does not",
                "if this is a cuBLAS handle, make one of its own with hipblasLtCreate");
  }
}

static bool is_zero(const TokenRange *value) {
  return value->first + 1 == value->end && token_among(value->first, "0 NULL nullptr");
}

static void reorder(RuleContext *context, const Token *type) {
  const Token *open = type + 1 + (type[1].kind == TOKEN_NAME);
  open += open->symbol == '=';
  if (open->symbol != '{' || !open->to_partner || token_among(type - 1, ": public ->") ||
      !operand_choice(context, type).available) {
    return;
  }
  TokenRanges values = syntax_split(context->scratch, open, token_partner(open));
  values.count -=
      values.count && values.items[values.count - 1].first == values.items[values.count - 1].end;
  bool is_plain = true;
  size_t zeros = 0;
  array_each (const TokenRange, value, &values) {
    zeros += is_zero(value);
    is_plain &=
        value->first < value->end && !token_is_edge(value->first) && !token_is_edge(value->end - 1);
  }
  // One value is a copy, or the first member alone. clang and C take designators in any order.
  if (values.count < 2 || zeros == values.count || open[1].symbol == '.') {
    return;
  }
  const Order *order = ORDERS;
  while (!token_is(type, order->type)) {
    order++;
  }
  if (!is_plain || values.count > order->count) {
    rule_report(context, type, "member-order", SEVERITY_ERROR,
                rule_format(context, "HIP has the members of %s in another order", order->type),
                "assign each member by name");
    return;
  }
  Buffer list = {.arena = context->scratch};
  for (size_t i = 0; i < order->count; i++) {
    const TokenRange *const value =
        order->from[i] < values.count ? &values.items[order->from[i]] : NULL;
    buffer_format(&list, "%s%s", i ? ", " : "",
                  value ? rule_translated(context, value->first, value->end - 1) : "{}");
  }
  rule_replace(context, open + 1, values.items[values.count - 1].end - 1, buffer_text(&list).data);
}

static void check_type(RuleContext *context, const Token *type) {
  if (token_among(type, REORDERED)) {
    reorder(context, type);
  } else {
    check_cast(context, type);
  }
}

const Rule NUMBERING_RULE = {.words = RENUMBERED " cublasLtHandle_t " REORDERED,
                             .word = check_type};
