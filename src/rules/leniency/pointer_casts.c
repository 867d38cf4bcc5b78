// In device code nvcc lets a cast cut a pointer down to 32 bits, as tests of alignment do. clang
// takes that only in two steps.
#include "rules/facts.h"

#define MESSAGE "hipcc casts a pointer only to an integer that holds it"
#define ADVICE "Cast it to size_t first."

static bool is_refused(RuleContext *context, const Node *error) {
  (void)context;
  return node_is_error(error, "cast from pointer to smaller type");
}

// A negative fraction would not survive the way through size_t.
static bool also_casts_fractions(const RuleContext *context, const Token *open) {
  const FactList uses = facts_at(context, open);
  array_each (const Fact, use, &uses) {
    const Node *const operand = use->node->kind == NODE_CAST ? node_operand(use->node, 0) : NULL;
    if (operand && node_type(operand)->kind == TYPE_FLOAT) {
      return true;
    }
  }
  return false;
}

// clang drops the statement, and with it any use of the same macro there. So a macro gets the
// signed type, which a negative fraction survives.
static void widen_cast(RuleContext *context, const Node *error) {
  const Token *const first = node_token(context, error);
  const Token *const call = syntax_call_open(first);
  const char *const wide = first->in_directive ? "(long long)" : "(size_t)";
  if (also_casts_fractions(context, first)) {
    facts_report_split(context, first, MESSAGE ". " ADVICE);
  } else if (first->symbol == '(' && first->to_partner) {
    rule_insert_after(context, token_partner(first), wide);
  } else if (call) {
    if (token_is(first, "reinterpret_cast")) {
      rule_replace(context, first, first, "static_cast");
    }
    rule_wrap(context, (TokenRange){call, token_step(call)}, rule_format(context, "(%s", wide),
              ")");
  } else {
    facts_report_refused(context, first, MESSAGE, ADVICE);
  }
}

// `(unsigned)&x` and `(int)p % 16`.
static Cue cue_cast(RuleContext *context, const Token *type) {
  (void)context;
  return type[1].symbol == ')' && (type[2].symbol == '&' || token_symbol_in(type + 3, "&%"))
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule POINTER_CASTS_RULE = {.name = "pointer_casts",
                                 .phase = PHASE_REWRITE,
                                 .suits_cuda = true,
                                 .cues = "int unsigned uint uint32_t int32_t",
                                 .cue = cue_cast,
                                 .kinds = NODE_BIT(NODE_ERROR),
                                 .match = is_refused,
                                 .apply = widen_cast,
                                 .suits_all = true};
