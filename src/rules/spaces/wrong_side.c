// Calls that nvcc does not check, and that clang refuses since the function is of the other side.
// The function gets both marks.
//
// - nvcc skips kernels in its pass for the host, so a function's marks may be macros that are empty
//   unless __CUDA_ARCH__ is defined.
// - A kernel's argument is copied on the host, and nvcc takes a __device__ constructor for that.
#include "rules/facts.h"
#include "rules/spaces/marks.h"

// Whether clang has refused a call of a function that is declared at this place, with these words.
static bool is_refused(const Tree *tree, const Node *function, const char *error_words,
                       const char *note_words) {
  const Node *const messages = link_follow(&tree->errors);
  const Node *error = messages;
  for (const Node *message = messages; message < messages + tree->error_count; message++) {
    error = message->kind == NODE_ERROR ? message : error;
    if (message->kind == NODE_NOTE && message->file == function->file &&
        message->at == function->at &&
        (strstr(node_name(message), note_words) ||
         (error_words && strstr(node_name(error), error_words)))) {
      return true;
    }
  }
  return false;
}

static bool is_copy_constructor(const Node *function) {
  const Type *const type = node_type(function);
  return node_entity(function)->kind == ENTITY_CONSTRUCTOR && type->part_count == 1 &&
         type_part(type, 0)->is_reference && node_parent(function) &&
         (function->in_pattern ||
          string_is(link_string(&type_part(type, 0)->name), node_name(function)));
}

// Where another declaration of its name has a mark, that is the one for the device.
static bool lacks_side(RuleContext *context, const Node *function) {
  const Tree *const tree = context->view->unit->tree;
  const Entity *const entity = node_entity(function);
  if (tree->error_count == 0 || function->in_instance || !facts_are_of_cuda(context)) {
    return false;
  }
  bool is_needed = false;
  bool has_marked = false;
  tree_each_function (other, tree, entity->path) {
    has_marked |= node_entity(other)->marks & MARK_DEVICE;
    if (node_type(other)->identity == node_type(function)->identity) {
      is_needed |= entity->marks == MARK_DEVICE
                       ? is_copy_constructor(other) &&
                             is_refused(tree, other, NULL,
                                        "call to __device__ function from __host__ function")
                       : is_refused(tree, other, "reference to __host__ function",
                                    "call to __host__ function from");
    }
  }
  return is_needed && (entity->marks == MARK_DEVICE ||
                       (!has_marked && rule_unit_spells(context, "__CUDA_ARCH__")));
}

static void add_side(RuleContext *context, const Node *function) {
  marks_add(context, node_token(context, function),
            (MARK_HOST | MARK_DEVICE) & ~(unsigned)node_entity(function)->marks);
}

const Rule WRONG_SIDE_RULE = {.name = "wrong_side",
                              .phase = PHASE_REWRITE,
                              .kinds = NODE_BIT(NODE_FUNCTION),
                              .match = lacks_side,
                              .apply = add_side,
                              .suits_all = true};
