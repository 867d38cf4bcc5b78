// With nvcc an explicit instantiation or specialisation takes its template's __global__ or
// __device__. To clang, one with other marks is of another template, and it finds none.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

static bool finds_no_template(RuleContext *context, const Node *error) {
  (void)context;
  return node_is_error(error, "does not refer to a function template") ||
         node_is_error(error, "no function template matches function template specialization");
}

// The tree has no node for what clang has refused, so the template is found by its name and by the
// scope that is written before that.
static bool may_be_template(const Node *function, const Token *name) {
  const Entity *const entity = node_entity(function);
  const bool is_qualified = token_is(name - 1, "::") && name[-2].kind == TOKEN_NAME;
  return entity->is_pattern && token_is(name, node_name(function)) &&
         (!is_qualified || token_is(name - 2, link_string(&entity->scope)));
}

static void mark_instance(RuleContext *context, const Node *error) {
  const Tree *const tree = context->view->unit->tree;
  const Token *const name = node_token(context, error);
  unsigned of_any = 0;
  unsigned of_all = ~0U;
  for (size_t i = 0; i < tree->function_count; i++) {
    const Node *const function = link_item(&tree->functions, i);
    if (may_be_template(function, name)) {
      of_any |= node_entity(function)->marks;
      of_all &= node_entity(function)->marks;
    }
  }
  const unsigned spelled = (syntax_head_has(name, "__host__") ? MARK_HOST : 0U) |
                           (syntax_head_has(name, "__device__") ? MARK_DEVICE : 0U) |
                           (syntax_head_has(name, "__global__") ? MARK_GLOBAL : 0U);
  if (!(of_any & (MARK_DEVICE | MARK_GLOBAL)) || !syntax_head_has(name, "template") ||
      spelled & ~of_all || spelled == of_any) {
    return;
  }
  if (of_any == of_all) {
    marks_add(context, name, of_all & ~spelled);
  } else {
    facts_report_refused(context, name, "hipcc finds no template for an instance that has no mark",
                         "Write its template's __global__ or __device__ here too.");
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
