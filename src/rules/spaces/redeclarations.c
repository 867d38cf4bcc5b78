// nvcc joins the __host__ and __device__ marks of all of a function's declarations. To clang they
// are a part of its signature. So where a function's prototype and definition have different
// marks, each gets the marks that it lacks.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

static bool is_same_function(const Node *a, const Node *b) {
  return b->kind == NODE_FUNCTION && node_type(a)->identity == node_type(b)->identity &&
         node_entity(a)->is_template == node_entity(b)->is_template &&
         node_entity(a)->is_pattern == node_entity(b)->is_pattern;
}

// Two definitions are two functions, which only clang would take.
static unsigned missing_marks(const RuleContext *context, const Node *function) {
  unsigned marks = 0;
  size_t definitions = 0;
  tree_each_function (other, context->view->unit->tree, node_entity(function)->path) {
    if (is_same_function(function, other)) {
      marks |= node_entity(other)->marks;
      definitions += other->is_definition;
    }
  }
  return definitions <= 1 && marks & MARK_DEVICE && !(marks & MARK_GLOBAL)
             ? marks & ~(unsigned)node_entity(function)->marks
             : 0;
}

static bool lacks_marks(RuleContext *context, const Node *function) {
  const bool is_specialisation =
      node_entity(function)->is_template && !node_entity(function)->is_pattern;
  return !function->in_instance && !is_specialisation && type_is_known(node_type(function)) &&
         missing_marks(context, function);
}

// `int one(), other();`
static bool shares_declaration(const Token *name) {
  for (const Token *token = marks_place(name);
       !token_is_edge(token) && !token_symbol_in(token, ";{:"); token = token_step(token)) {
    const Token *const close = token->symbol == '<' ? syntax_template_close(token) : NULL;
    if (token->symbol == ',' && !token_is(token - 1, "operator")) {
      return true;
    }
    token = close ? close : token;
  }
  return false;
}

static void join_marks(RuleContext *context, const Node *function) {
  const Token *const name = node_token(context, function);
  if (shares_declaration(name)) {
    facts_report_refused(context, name,
                         "hipcc needs the same __host__ and __device__ on each declaration of this",
                         "Declare it by itself, with the marks of its definition.");
  } else {
    marks_add(context, name, missing_marks(context, function));
  }
}

const Rule REDECLARATIONS_RULE = {.name = "redeclarations",
                                  .phase = PHASE_REWRITE,
                                  .kinds = NODE_BIT(NODE_FUNCTION),
                                  .match = lacks_marks,
                                  .apply = join_marks,
                                  .suits_all = true};
