// Finds the bodies in the tree of a unit that has read them whole.
#include "sema/bodies.h"

// It suits any result type, and no rule finds anything in it.
#define EMPTY_BODY "{for(;;);"

static bool names_own_typedef(const Node *function) {
  node_each_within (inner, function) {
    const Entity *const entity = node_entity(inner);
    const Node *const declaration = link_follow(&entity->node);
    if (inner->kind == NODE_REFERENCE && entity->kind == ENTITY_TYPE && declaration &&
        declaration->kind != NODE_RECORD) {
      return true;
    }
  }
  return false;
}

Bodies bodies_find(Arena *arena, const TreeFile *file) {
  Bodies bodies = {0};
  for (size_t i = 0; i < file->spelled_count; i++) {
    const Node *const function = link_item(&file->nodes, i);
    if (function->kind != NODE_FUNCTION || function->side != SIDE_HOST ||
        node_entity(function)->is_template || node_function(function)) {
      continue;
    }
    const Node *const body = node_last_child(function);
    if (body && body->kind == NODE_BLOCK && body->file == file->id &&
        body->range_file == file->id && body->at == body->start && function->start < body->start &&
        body->end > body->start + sizeof EMPTY_BODY && !names_own_typedef(function)) {
      array_push(arena, &bodies, (Body){function->start, body->start, body->end});
    }
  }
  return bodies;
}

// A directive can reach beyond the body, and `auto` takes its type from there.
void bodies_empty(const Bodies *bodies, char *text) {
  array_each (const Body, body, bodies) {
    const size_t length = body->end - body->open - 1;
    if (text[body->end - 1] == '}' && !memchr(text + body->open, '#', length) &&
        !text_contains((Text){text + body->head, body->open - body->head}, "auto")) {
      memset(text + body->open, ' ', length);
      memcpy(text + body->open, EMPTY_BODY, sizeof EMPTY_BODY - 1);
    }
  }
}
