// Where the elements of HIP's vectors differ from CUDA's: those of char1 to char4 are `char` and
// not `signed char`, and one value in parentheses fills them all.
#include "lex/vector_names.h"
#include "rules/cue.h"
#include "rules/facts.h"
#include "rules/vectors/vector_type.h"

#define CHAR_VECTORS "char1 char2 char3 char4"

static bool is_char_element(const Node *node) {
  return node && node->kind == NODE_MEMBER && node_entity(node)->kind == ENTITY_FIELD &&
         node_entity(node)->owner == OWNER_TOOLKIT &&
         text_among(text_of(link_string(&node_entity(node)->scope)), CHAR_VECTORS);
}

// `&v.x` where a `signed char *` is wanted, and `v.x` where a `signed char &` is.
static bool needs_signed_char(RuleContext *context, const Node *value) {
  const bool is_address = value->kind == NODE_UNARY && string_is(node_operator(value), "&");
  if (!is_char_element(is_address ? node_bare(value + 1) : value) ||
      unit_is_c(context->view->unit)) {
    return false;
  }
  const Type *const wanted = node_wanted_type(node_with_parentheses(value));
  return is_address ? wanted->identity == node_type(value)->identity
                    : wanted->is_reference && !wanted->is_const;
}

static void cast_element(RuleContext *context, const Node *value) {
  node_cast(context, value,
            value->kind == NODE_MEMBER                 ? "signed char &"
            : type_element(node_type(value))->is_const ? "const signed char *"
                                                       : "signed char *");
}

const Rule CHAR_ELEMENTS_RULE = {.name = "char_elements",
                                 .phase = PHASE_REWRITE,
                                 .cues = CHAR_VECTORS,
                                 .cue = cue_always_faint,
                                 .needs = CHAR_VECTORS,
                                 .kinds = NODE_BIT(NODE_UNARY) | NODE_BIT(NODE_MEMBER),
                                 .match = needs_signed_char,
                                 .apply = cast_element,
                                 .wraps_value = true,
                                 .advice = "The elements of HIP's char vectors are `char`. Cast "
                                           "this one to `signed char`."};

// C++20 lets `float4(x)` fill an aggregate as `float4{x}` does. This counts the elements after the
// last value of such a list.
static size_t elements_left_after(const Node *value) {
  const Node *const list = node_parent(value);
  const size_t rank =
      list && list->kind == NODE_PARENTHESISED_LIST && value == node_last_child(list)
          ? vector_type_rank(node_type(list))
          : 0;
  size_t count = 0;
  while (rank && node_operand(list, count)) {
    count++;
  }
  return rank > count ? rank - count : 0;
}

static bool ends_short_list(RuleContext *context, const Node *value) {
  (void)context;
  return elements_left_after(value) > 0;
}

static void add_zeros(RuleContext *context, const Node *value) {
  const int length = (int)(elements_left_after(value) * strlen(", 0"));
  node_wrap(context, value, "", rule_format(context, "%.*s", length, ", 0, 0, 0"));
}

// `float4(`
static Cue cue_parentheses(RuleContext *context, const Token *name) {
  (void)context;
  return name[1].symbol == '(' && vector_rank(token_text(name)) ? CUE_FAINT : CUE_NONE;
}

const Rule SHORT_LISTS_RULE = {.name = "short_lists",
                               .cue = cue_parentheses,
                               .phase = PHASE_REWRITE,
                               .kinds = EXPRESSION_BITS,
                               .match = ends_short_list,
                               .apply = add_zeros,
                               .wraps_value = true,
                               .advice = "HIP fills every element of a vector with one value. Give "
                                         "each element its value."};
