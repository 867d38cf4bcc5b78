// With nvcc an explicit instantiation or specialisation takes its template's __global__ or
// __device__. To clang, one with no mark is of a host template, and it finds none.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

static bool finds_no_template(RuleContext *context, const Node *error) {
  (void)context;
  return node_is_error(error, "does not refer to a function template") ||
         node_is_error(error, "no function template matches function template specialization");
}

// The marks that all templates of this name have; 0 where they differ.
static unsigned marks_of_template(const Tree *tree, const Token *name) {
  unsigned agreed = 0;
  for (size_t i = 0; i < tree->function_count; i++) {
    const Node *const function = link_item(&tree->functions, i);
    const Entity *const entity = node_entity(function);
    if (entity->is_pattern && token_is(name, node_name(function))) {
      if (!entity->marks || (agreed && entity->marks != agreed)) {
        return 0;
      }
      agreed = entity->marks;
    }
  }
  return agreed;
}

static void mark_instance(RuleContext *context, const Node *error) {
  const Token *const name = node_token(context, error);
  const unsigned marks = marks_of_template(context->view->unit->tree, name);
  if (marks & (MARK_DEVICE | MARK_GLOBAL) && syntax_head_has(name, "template") &&
      !syntax_head_has(name, "__host__ __device__ __global__")) {
    marks_add(context, name, marks);
  }
}

// `template void f<int>(...)` and `template <> void f<int>(...)`.
static Cue cue_instance(RuleContext *context, const Token *keyword) {
  (void)context;
  const Token *const first =
      keyword + (keyword[1].symbol == '<' && keyword[2].symbol == '>' ? 3 : 1);
  return first->kind == TOKEN_NAME &&
                 !token_among(first, "class struct __global__ __device__ __host__")
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule INSTANCES_RULE = {.name = "instances",
                             .phase = PHASE_REWRITE,
                             .cues = "template",
                             .cue = cue_instance,
                             .kinds = NODE_BIT(NODE_ERROR),
                             .match = finds_no_template,
                             .apply = mark_instance,
                             .suits_all = true};
