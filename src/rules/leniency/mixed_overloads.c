// Given f(float, float) and f(double, double), nvcc and GCC take f(1.0f, 2.0) for the second, whose
// worst conversion is the lesser. To clang the call is ambiguous, so the floats are widened.
#include "rules/facts.h"

static bool is_ambiguous_call(RuleContext *context, const Node *error) {
  return node_is_error(error, "call to ") && node_is_error(error, "is ambiguous") &&
         facts_are_of_cuda(context);
}

static bool is_floating(const Type *type, size_t bytes) {
  return type->kind == TYPE_FLOAT && type->length == bytes;
}

// The function that is declared at a note's place, or NULL.
static const Node *function_at(const Tree *tree, const Node *note) {
  for (size_t i = 0; i < tree->function_count; i++) {
    const Node *const function = link_item(&tree->functions, i);
    if (function->file == note->file && function->at == note->at &&
        function->kind == NODE_FUNCTION) {
      return function;
    }
  }
  return NULL;
}

// A bit for each parameter that is a float in one of the two candidates and a double in the other,
// where that is the same one throughout and they differ in nothing else.
static uint32_t widened_parameters(const Tree *tree, const Node *error) {
  const Node *const end = (const Node *)link_follow(&tree->errors) + tree->error_count;
  const Type *types[2] = {0};
  size_t count = 0;
  for (const Node *note = error + 1; note < end && note->kind == NODE_NOTE; note++) {
    const Node *const function = function_at(tree, note);
    if (text_starts_with(text_of(node_name(note)), "candidate") && count++ < countof(types)) {
      types[count - 1] = function ? node_type(function) : NULL;
    }
  }
  if (count != 2 || !types[0] || !types[1] || types[0]->part_count != types[1]->part_count ||
      types[0]->part_count > 32) {
    return 0;
  }
  uint32_t wider[2] = {0};
  for (size_t i = 0; i < types[0]->part_count; i++) {
    const Type *const first = type_part(types[0], i);
    const Type *const second = type_part(types[1], i);
    if (first->identity != second->identity &&
        (first->kind != TYPE_FLOAT || second->kind != TYPE_FLOAT)) {
      return 0;
    }
    wider[is_floating(second, sizeof(double))] |= (uint32_t)(first->identity != second->identity)
                                                  << i;
  }
  return wider[0] && wider[1] ? 0 : wider[0] | wider[1];
}

// Whether another use of this macro or template calls one of the overloads as it stands.
static bool resolves_elsewhere(const RuleContext *context, const Token *name) {
  const FactList arguments = facts_arguments(context, name, 0);
  array_each (const Fact, argument, &arguments) {
    const Node *const call = node_parent(node_converted(argument->node));
    if (call->kind == NODE_CALL && !call->in_pattern && type_is_known(node_type(call))) {
      return true;
    }
  }
  return false;
}

static bool is_double_throughout(const RuleContext *context, const Token *name, size_t place) {
  const FactList arguments = facts_arguments(context, name, place);
  array_each (const Fact, argument, &arguments) {
    if (!is_floating(node_type(argument->node), sizeof(double))) {
      return false;
    }
  }
  return arguments.count > 0;
}

static void widen_arguments(RuleContext *context, const Node *error) {
  const Token *name = node_token(context, error);
  while (token_is(name + 1, "::")) {
    name += 2;
  }
  const uint32_t places = widened_parameters(context->view->unit->tree, error);
  const Token *const open =
      places && !resolves_elsewhere(context, name) ? syntax_call_open(name) : NULL;
  const TokenRanges arguments =
      open ? syntax_split(context->scratch, open, token_partner(open)) : (TokenRanges){0};
  for (size_t i = 0; i < arguments.count && i < 32; i++) {
    if (places >> i & 1 && !is_double_throughout(context, name, i)) {
      const bool is_tight =
          arguments.items[i].first + 1 == arguments.items[i].end && !name->in_directive;
      rule_wrap(context, arguments.items[i], is_tight ? "(double)" : "(double)(",
                is_tight ? "" : ")");
    }
  }
}

const Rule MIXED_OVERLOADS_RULE = {.name = "mixed_overloads",
                                   .phase = PHASE_REWRITE,
                                   .kinds = NODE_BIT(NODE_ERROR),
                                   .match = is_ambiguous_call,
                                   .apply = widen_arguments,
                                   .suits_all = true};
