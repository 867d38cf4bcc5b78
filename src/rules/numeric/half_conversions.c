// Conversions of half and bfloat16 that nvcc accepts and that HIP's classes make ambiguous or round
// twice: between the two, from an integer to bfloat16, and from a list in braces to a pair.
#include "rules/cue.h"
#include "rules/facts.h"

#define HALF "__half"
#define BFLOAT "__nv_bfloat16"
#define BFLOAT_NAMES "nv_bfloat16 " BFLOAT
#define PAIR_NAMES "half2 __half2 nv_half2 __nv_half2 nv_bfloat162 __nv_bfloat162"
#define HEADER COMPAT_FOLDER "/half_cast.h"

// A float holds every integer up to here.
enum { LARGEST_EXACT = 1 << 24 };

typedef enum { STEP_NONE, STEP_FLOAT, STEP_DOUBLE, STEP_ROUND_ONCE } Step;

// The call of the constructor that this value is the one argument of, or NULL.
static const Node *construction_of(const Node *value) {
  const Node *outer = node_parent(value);
  while (outer && outer->is_implicit && outer->kind != NODE_CONSTRUCT) {
    outer = node_parent(outer);
  }
  return outer && outer->kind == NODE_CONSTRUCT && !node_argument(outer, 1) ? outer : NULL;
}

// The type that this value is converted to by a constructor, or by the toolkit's assignment.
static const Type *converted_to(const Node *value) {
  const Node *const made = construction_of(value);
  const Node *const parent = node_parent(value);
  const bool is_assigned = parent && node_calls_toolkit(parent, "operator=") &&
                           value == node_argument(parent, 1) &&
                           node_type(value)->kind == TYPE_INTEGER;
  return made ? node_type(made) : is_assigned ? node_type(parent) : &UNKNOWN_TYPE;
}

static Step step_for(const Node *value) {
  const Type *const from = node_type(value);
  const Type *const to = converted_to(value);
  if (type_is_toolkit(to, HALF) || type_is_toolkit(from, HALF)) {
    return type_is_toolkit(from, BFLOAT) || type_is_toolkit(to, BFLOAT) ? STEP_FLOAT : STEP_NONE;
  }
  if (!type_is_toolkit(to, BFLOAT) || from->kind != TYPE_INTEGER || from->length < sizeof(int)) {
    return STEP_NONE;
  }
  // HIP's constructor takes an int through float, which rounds twice.
  const bool is_exact = value->has_value && value->value + LARGEST_EXACT <= 2 * LARGEST_EXACT;
  return from->length > sizeof(int) ? STEP_DOUBLE : is_exact ? STEP_NONE : STEP_ROUND_ONCE;
}

static bool needs_step(RuleContext *context, const Node *value) {
  (void)context;
  return step_for(value) != STEP_NONE;
}

// The type as a cast spells it, or NULL for a conversion that is not written.
static const char *cast_spelling(RuleContext *context, const Node *value) {
  const Node *const made = construction_of(value);
  const Node *const cast = made ? node_parent(made) : NULL;
  const Token *const first = cast && cast->kind == NODE_CAST ? node_token(context, cast) : NULL;
  if (!first) {
    return NULL;
  }
  const Token *const open = first->symbol == '('                         ? first
                            : text_ends_with(token_text(first), "_cast") ? first + 1
                                                                         : first - 1;
  const Token *end = first->symbol == '(' ? token_partner(open)
                     : open > first       ? syntax_template_close(open)
                                          : first;
  while (open < first && !token_is_edge(end) && !token_symbol_in(end, "({")) {
    end++;
  }
  return end && end > open + 1 && end->length == 1 ? rule_translated(context, open + 1, end - 1)
                                                   : NULL;
}

// Either type of a cast in a template or a macro may be another in the next use.
static void convert_generic(RuleContext *context, const Node *value) {
  const char *const type = cast_spelling(context, value);
  if (type) {
    node_wrap(context, value, rule_format(context, "cu2hip_castable<%s>(", type), ")");
    rule_need_header(context, node_tokens(context, value).first, HEADER);
  }
}

static void convert(RuleContext *context, const Node *value) {
  const Step step = step_for(value);
  if ((value->in_pattern || value->in_instance) && cast_spelling(context, value)) {
    convert_generic(context, value);
  } else if (step == STEP_ROUND_ONCE) {
    node_wrap(context, value,
              value->kind == NODE_PARENTHESES ? "cu2hip_round_once" : "cu2hip_round_once(",
              value->kind == NODE_PARENTHESES ? "" : ")");
    rule_need_header(context, node_tokens(context, value).first, HEADER);
  } else {
    node_cast(context, value, step == STEP_FLOAT ? "float" : "double");
  }
}

const Rule HALF_CONVERSIONS_RULE = {.name = "half_conversions",
                                    .phase = PHASE_REWRITE,
                                    .cues = BFLOAT_NAMES,
                                    .cue = cue_always_clear,
                                    .needs = BFLOAT_NAMES,
                                    .kinds = EXPRESSION_BITS,
                                    .match = needs_step,
                                    .apply = convert,
                                    .apply_generic = convert_generic,
                                    .wraps_value = true,
                                    .advice = "HIP converts to half and bfloat16 only from a float "
                                              "or a double. Cast to one of those first."};

// x = {a, b};
static bool is_assigned_pair(RuleContext *context, const Node *braces) {
  const Token *const open = type_is_toolkit(node_type(braces), "__half2 __nv_bfloat162")
                                ? node_token(context, braces)
                                : NULL;
  return open && open->symbol == '{' && braces->to_parent &&
         string_is(node_name(node_parent(braces)), "operator=");
}

static void name_pair(RuleContext *context, const Node *braces) {
  rule_insert_before(context, node_token(context, braces),
                     type_is_toolkit(node_type(braces), "__half2") ? "__half2" : "__hip_bfloat162");
}

static Cue cue_assignment(RuleContext *context, const Token *open) {
  return open[-1].symbol == '=' && rule_unit_spells(context, PAIR_NAMES) ? CUE_CLEAR : CUE_NONE;
}

const Rule HALF_PAIRS_RULE = {
    .name = "half_pairs",
    .phase = PHASE_REWRITE,
    .cues = "{",
    .cue = cue_assignment,
    .needs = PAIR_NAMES,
    .kinds = NODE_BIT(NODE_CONSTRUCT) | NODE_BIT(NODE_LIST),
    .match = is_assigned_pair,
    .apply = name_pair,
    .advice =
        "HIP assigns no list in braces to a pair of halves. Name the type before the braces."};
