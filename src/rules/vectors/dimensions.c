// In CUDA a uint3 converts to a dim3 and back; in HIP neither does. This spells the conversion out.
#include "rules/cue.h"
#include "rules/facts.h"

#define SPELLINGS "uint3 make_uint3"

// The rule for indices takes threadIdx and its kin.
static bool is_converted(RuleContext *context, const Node *value) {
  (void)context;
  const Node *const parent = node_parent(value);
  const Node *const bare = node_bare(value);
  if (!parent || (bare->kind == NODE_NAME && node_entity(bare)->owner == OWNER_TOOLKIT)) {
    return false;
  }
  if (parent->kind == NODE_LIST) {
    return type_is_toolkit(node_type(value), "uint3") &&
           type_is_toolkit(node_element_type(value), "dim3");
  }
  if (node_entity(parent)->owner != OWNER_TOOLKIT) {
    return false;
  }
  return parent->kind == NODE_CONSTRUCT
             ? type_is_toolkit(node_type(parent), "dim3") &&
                   type_is_toolkit(node_type(value), "uint3")
             : parent->is_implicit && type_is_toolkit(node_type(value), "dim3");
}

static void convert(RuleContext *context, const Node *value) {
  node_wrap(context, value,
            type_is_toolkit(node_type(value), "uint3") ? "cu2hip_to_dim3(" : "cu2hip_to_uint3(",
            ")");
  rule_need_header(context, node_tokens(context, value).first, COMPAT_FOLDER "/dimensions.h");
}

const Rule DIMENSIONS_RULE = {
    .name = "dimensions",
    .phase = PHASE_REWRITE,
    .cues = SPELLINGS,
    .cue = cue_always_clear,
    .needs = SPELLINGS,
    .kinds = EXPRESSION_BITS,
    .match = is_converted,
    .apply = convert,
    .wraps_value = true,
    .advice =
        "HIP does not convert between uint3 and dim3. Make the one from the other's x, y and z."};
