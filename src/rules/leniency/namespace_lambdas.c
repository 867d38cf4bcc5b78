// hipcc numbers the lambdas of a namespace anew in each opening of it. So two that initialise
// variables in different openings get one name, and one body runs for both, with no error. A lambda
// that initialises an inline variable is named after that variable.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

// The namespace's node, if this is one of its variables and has a lambda in its initialiser.
static const Node *opening_of(const Node *variable) {
  const Node *const opening = variable->kind == NODE_VARIABLE ? node_parent(variable) : NULL;
  if (!opening || opening->kind != NODE_DECLARATION || node_entity(opening)->kind != ENTITY_OTHER ||
      node_entity(variable)->kind != ENTITY_VARIABLE || node_entity(variable)->is_global) {
    return NULL;
  }
  node_each_within (inner, variable) {
    if (inner->kind == NODE_LAMBDA) {
      return opening;
    }
  }
  return NULL;
}

// The variable that a lambda outside any function initialises, or NULL.
static const Node *variable_of(const Node *lambda) {
  const Node *variable = node_function(lambda) ? NULL : lambda;
  while (variable && variable->kind != NODE_VARIABLE) {
    variable = node_parent(variable);
  }
  return variable;
}

static bool shares_a_name(RuleContext *context, const Node *lambda) {
  const Node *const opening =
      variable_of(lambda) && facts_are_of_cuda(context) ? opening_of(variable_of(lambda)) : NULL;
  const Tree *const tree = context->view->unit->tree;
  const Node *const first = tree_first_node(tree);
  for (const Node *other = first; opening && other < first + tree->node_count;
       other += other->kind == NODE_DECLARATION ? 1 : other->size) {
    const Node *const theirs = opening_of(other);
    if (theirs && theirs != opening && node_entity(theirs)->path == node_entity(opening)->path) {
      return true;
    }
  }
  return false;
}

// A macro often pastes the variable's name together, which then has no token. An inline variable
// that other units can name would be initialised at another time.
static void name_lambda(RuleContext *context, const Node *lambda) {
  const Node *const variable = variable_of(lambda);
  const Token *const capture = node_token(context, lambda);
  const Token *const name = node_token(context, variable);
  const Token *const place = name ? name : capture[-1].symbol == '=' ? capture : NULL;
  if (place && syntax_head_has(place, "inline")) {
    return;
  }
  if (place && node_entity(variable)->is_static) {
    rule_insert_before(context, marks_place(place), "inline ");
  } else {
    facts_report_refused(
        context, capture,
        "hipcc mistakes this lambda for one in another opening of the same namespace, and runs the "
        "wrong body",
        "Make the variable static and inline, or call a named function in place of the lambda.");
  }
}

const Rule NAMESPACE_LAMBDAS_RULE = {.name = "namespace_lambdas",
                                     .phase = PHASE_REWRITE,
                                     .kinds = NODE_BIT(NODE_LAMBDA),
                                     .match = shares_a_name,
                                     .apply = name_lambda,
                                     .suits_all = true};
