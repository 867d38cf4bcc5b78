// Finds the function around a token in the typed trees.
#include "rules/side.h"

Side side_spelled(const Token *token) {
  return !syntax_head_has(token, "__device__ __global__") ? SIDE_UNKNOWN
         : syntax_head_has(token, "__host__")             ? SIDE_BOTH
                                                          : SIDE_DEVICE;
}

static unsigned side_of_expansions(const View *view, uint32_t start, uint32_t end) {
  unsigned side = SIDE_UNKNOWN;
  for (size_t i = tree_file_seek(view->file, start); i < view->file->spelled_count; i++) {
    const Node *const node = link_item(&view->file->nodes, i);
    if (node->at >= end) {
      break;
    }
    side |= node->side;
  }
  return side;
}

// The node before the place, or one around that node, holds it.
static unsigned side_around(const View *view, uint32_t offset) {
  const size_t end = tree_file_seek(view->file, offset + 1);
  for (size_t i = end; i > 0 && end - i < SYNTAX_REACH; i--) {
    for (const Node *node = link_item(&view->file->nodes, i - 1); node; node = node_parent(node)) {
      if (node->range_file == view->file->id && node->start <= offset && offset < node->end) {
        return node->side;
      }
    }
  }
  return SIDE_UNKNOWN;
}

Side side_at(const RuleContext *context, const Token *token) {
  const char *const text = context->source->text.data;
  const Directive *const macro = source_directive_of(context->source, token);
  unsigned side = SIDE_UNKNOWN;
  for (size_t i = 0; context->facts && i < context->facts[context->file->number].views.count; i++) {
    const View *const view = &context->facts[context->file->number].views.items[i];
    side |= macro ? side_of_expansions(view, (uint32_t)(macro->hash->start - text),
                                       (uint32_t)(macro->end->start - text))
                  : side_around(view, (uint32_t)(token->start - text));
  }
  // A lambda with no mark of its own runs where the function around it does.
  const Token *open = syntax_enclosing_brace(token);
  for (size_t steps = 0; !side && open && steps < SYNTAX_REACH;
       open = syntax_enclosing_brace(open), steps++) {
    side = syntax_brace_kind(open) == BRACE_BODY ? side_spelled(open) : SIDE_UNKNOWN;
  }
  return (Side)side;
}

bool side_is_cuda_file(RuleContext *context) {
  if (context->file->role == ROLE_CUDA_UNIT ||
      text_ends_with(text_of(context->file->path), ".cuh")) {
    return true;
  }
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    if ((*file)->role == ROLE_CUDA_UNIT) {
      return true;
    }
  }
  return !context->file->is_c && rule_unit_spells(context, "__global__ __device__");
}
