// NVIDIA clamps a floating-point value that an integer type cannot hold. AMD's instructions do that
// for 32 bits. They do not for a negative value that becomes an unsigned integer of 64 bits, and
// HIP's half and bfloat16 do not for the narrow types. Those values get compat/clamped.h.
#include "rules/facts.h"

#define ADVICE "If the value can be outside the range of the integer type, clamp it first."

static const Type *converted_to(const Node *value) {
  const Node *const whole = node_converted(value);
  const Node *const parent = node_parent(whole);
  return parent && parent->kind == NODE_CAST ? node_type(parent)
         : node_is_binary(parent, "== !=")   ? &UNKNOWN_TYPE
                                             : node_wanted_type(whole);
}

static bool needs_clamp(RuleContext *context, const Node *value) {
  const Type *const from = node_type(value);
  const bool is_half = type_is_toolkit(from, "__half __nv_bfloat16");
  if (!is_half && !(from->kind == TYPE_FLOAT && value->side & SIDE_DEVICE &&
                    node_bare(value)->kind != NODE_LITERAL)) {
    return false;
  }
  const Type *const to = converted_to(value);
  return to->kind == TYPE_INTEGER && !unit_is_c(context->view->unit) &&
         ((to->length == sizeof(uint64_t) && !to->is_signed) ||
          (is_half && to->length < sizeof(uint32_t)));
}

static void clamp(RuleContext *context, const Node *value) {
  const Type *const to = converted_to(value);
  const TokenRange tokens = node_tokens(context, value);
  const bool has_parentheses = value->kind == NODE_PARENTHESES && tokens.first->symbol == '(';
  const char *const name =
      to->length == sizeof(uint64_t)
          ? "cu2hip_not_negative"
          : rule_format(context, "cu2hip_clamped<%s %s>", to->is_signed ? "signed" : "unsigned",
                        to->length == 1 ? "char" : "short");
  node_wrap(context, value, rule_format(context, "%s%s", name, has_parentheses ? "" : "("),
            has_parentheses ? "" : ")");
  rule_need_header(context, tokens.first, COMPAT_FOLDER "/clamped.h");
}

static void report_unclamped(RuleContext *context, const Node *value) {
  rule_report(context, node_tokens(context, value).first, "behaviour-differs", SEVERITY_WARNING,
              "in some uses of this macro or template, a value that the integer type cannot hold "
              "is clamped on NVIDIA and wraps on AMD",
              ADVICE);
}

// `(size_t)x`, `static_cast<uint64_t>(x)` or `size_t(x)`
static Cue cue_cast(RuleContext *context, const Token *type) {
  return token_symbol_in(type + 1, "()>") && rule_unit_spells(context, "__global__ __device__")
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule CLAMPING_RULE = {.name = "clamping",
                            .cues = "size_t uint64_t long short",
                            .cue = cue_cast,
                            .phase = PHASE_REWRITE,
                            .kinds = EXPRESSION_BITS,
                            .match = needs_clamp,
                            .apply = clamp,
                            .wraps_value = true,
                            .apply_generic = report_unclamped,
                            .advice = ADVICE};
