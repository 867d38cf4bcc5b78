// A typed tree while it is being made. Types, entities and strings go into one growing block, where
// they are known by their offsets; the nodes join them at the end.
#ifndef CU2HIP_SEMA_DRAFT_H
#define CU2HIP_SEMA_DRAFT_H

#include "sema/tree.h"
#include "support/map.h"

// An offset in the block. 0: nothing.
typedef uint32_t Place;

typedef struct {
  Arena *arena;
  Buffer block;
  ARRAY(Node) nodes;  // their `type` and `entity` are Places until the draft is finished
  size_t error_count; // the errors are the last nodes
  ARRAY(FileId) files;
  Map strings;
} Draft;

Draft draft_begin(Arena *arena);

// Zeroed room in the block.
Place draft_add(Draft *draft, size_t size);
Place draft_string(Draft *draft, const char *string);

// The address is good until the next addition.
static inline void *draft_at(const Draft *draft, Place place) {
  return draft->block.data + place;
}

// Makes the Link at `from` name what is at `to`.
void draft_link(const Draft *draft, size_t from, size_t to);

// The bytes of the Tree.
Text draft_finish(Draft *draft);

#endif
