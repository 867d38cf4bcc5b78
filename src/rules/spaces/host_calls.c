// nvcc only warns of a __host__ __device__ function that calls host code, and drops its device form
// if no kernel calls it. clang does so only for a function that is inline.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

// The C library's other functions may have overloads for the device, which a parse for the host
// does not choose.
#define HOST_FUNCTIONS                                                                             \
  "exit fclose fflush fopen fprintf fread fwrite perror puts rand scanf snprintf sprintf srand "   \
  "strcmp strcpy strlen time"

// Each step multiplies the work by the number of calls in a function.
enum { DEEPEST_CALL = 2 };

static bool needs_host(const Node *node) {
  const Entity *const callee = node_entity(node);
  if (node->kind == NODE_THROW) {
    return true;
  }
  if ((node->kind != NODE_CALL && node->kind != NODE_CONSTRUCT) || callee->side != SIDE_HOST) {
    return false;
  }
  return callee->owner == OWNER_PROJECT ||
         (callee->owner == OWNER_SYSTEM &&
          (!callee->is_global || text_among(text_of(node_name(node)), HOST_FUNCTIONS)) &&
          (callee->is_global || callee->is_member ||
           text_starts_with(text_of(node_name(node)), "operator")));
}

// The definition of the __host__ __device__ function that this node calls, or NULL.
static const Node *callee_for_both(const Tree *tree, const Node *call) {
  const Entity *const callee = node_entity(call);
  if (call->kind == NODE_CALL && callee->owner == OWNER_PROJECT && callee->side == SIDE_BOTH) {
    tree_each_function (function, tree, callee->path) {
      if (function->is_definition &&
          node_type(function)->identity == link_type(&callee->type)->identity) {
        return function;
      }
    }
  }
  return NULL;
}

// A call in a branch of its own may be left out of the pass for the device.
static bool reaches_host(const RuleContext *context, const Node *function, unsigned depth) {
  if (function->range_file != context->file_id) {
    return false;
  }
  const char *const text = context->source->text.data;
  node_each_within (inner, function) {
    const Node *const callee =
        depth < DEEPEST_CALL ? callee_for_both(context->view->unit->tree, inner) : NULL;
    if ((needs_host(inner) || (callee && reaches_host(context, callee, depth + 1))) &&
        inner->range_file == context->file_id &&
        source_branch_at(context->source, text + inner->start) ==
            source_branch_at(context->source, text + function->at)) {
      return true;
    }
  }
  return false;
}

static bool calls_host(RuleContext *context, const Node *function) {
  const Entity *const entity = node_entity(function);
  return entity->marks == (MARK_HOST | MARK_DEVICE) && function->is_definition &&
         !entity->is_inline && !entity->is_static && !entity->is_template &&
         reaches_host(context, function, 0);
}

static void mark_function(RuleContext *context, const Node *function) {
  const Token *const place = marks_place(node_token(context, function));
  rule_insert_before(context, place, "CU2HIP_IF_CALLED ");
  rule_need_header(context, place, COMPAT_FOLDER "/spaces.h");
}

const Rule HOST_CALLS_RULE = {.name = "host_calls",
                              .phase = PHASE_REWRITE,
                              .kinds = NODE_BIT(NODE_FUNCTION),
                              .match = calls_host,
                              .apply = mark_function,
                              .suits_all = true};
