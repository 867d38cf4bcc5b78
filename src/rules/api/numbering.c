// Reports a number that is cast to an enumeration which HIP numbers differently, and a cuBLAS
// handle that is cast to cuBLASLt's. Both would compile, and mean something else.
#include "rules/api/renumbered.h"
#include "rules/facts.h"

#define LT_HANDLE "cublasLtHandle_t"

// `(T)x`, `T(x)` and `static_cast<T>(x)`.
static Cue cue_cast(RuleContext *context, const Token *type) {
  (void)context;
  const Token *const before = type - 1 - token_is(type - 1, "enum");
  return type[1].symbol == '(' || token_is(before - 1, "static_cast") ||
                 (before->symbol == '(' && type[1].symbol == ')' && type[2].symbol != ';')
             ? CUE_CLEAR
             : CUE_NONE;
}

static bool changes_meaning(RuleContext *context, const Node *cast) {
  const Type *const type = node_type(cast);
  const Node *const operand = node_operand(cast, 0);
  if (!operand || node_type(operand)->identity == type->identity) {
    return false;
  }
  const bool is_null = (operand->has_value && operand->value == 0) ||
                       (operand->kind == NODE_EXPRESSION && operand->size == 1);
  return (renumbered_name(type) || (type_is_alias(type, LT_HANDLE) && !is_null)) &&
         rule_hip_name(context, text_of(link_string(type->alias ? &type->alias : &type->name)));
}

static void report_cast(RuleContext *context, const Node *cast) {
  const char *const name = renumbered_name(node_type(cast));
  const Token *const type = node_token(context, cast + 1);
  const Token *const place = type ? type : node_token(context, cast);
  if (name) {
    rule_report(context, place, "enum-number", SEVERITY_WARNING,
                rule_format(context,
                            "HIP numbers the values of %s differently, so a number that is cast to "
                            "it means something else",
                            name),
                "use the enumerators by name");
  } else {
    rule_report(context, place, "behaviour-differs", SEVERITY_WARNING,
                "a cuBLAS handle also serves as a cuBLASLt handle, and a hipBLAS handle does not",
                "if this is a cuBLAS handle, make one of its own with hipblasLtCreate");
  }
}

const Rule NUMBERING_RULE = {.name = "numbering",
                             .phase = PHASE_REWRITE,
                             .cues = RENUMBERED " " LT_HANDLE,
                             .cue = cue_cast,
                             .kinds = NODE_BIT(NODE_CAST),
                             .match = changes_meaning,
                             .apply = report_cast};
