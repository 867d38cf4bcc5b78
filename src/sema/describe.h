// Turns libclang's files, types and declarations into facts, each once.
#ifndef CU2HIP_SEMA_DESCRIBE_H
#define CU2HIP_SEMA_DESCRIBE_H

#include "sema/draft.h"
#include "sema/libclang.h"

typedef struct {
  FileId id; // 0 unless the project owns it
  Owner owner;
  const char *path;
} Origin;

typedef struct {
  const Libclang *clang;
  Draft draft;
  Map project_files;   // absolute path: any value
  const char *toolkit; // the folder of the headers that are CUDA's
  // What has been described, by libclang's own pointers.
  Map origins;
  Map types;
  Map entities;
  CXFile latest_file;
  const Origin *latest_origin;
  Place dependent_type;
} Describer;

// The file may be NULL.
const Origin *describe_file(Describer *self, CXFile file);
// Of the file in which a reader sees this place.
Owner describe_owner_at(Describer *self, CXSourceLocation location);

// These give 0 where there is no fact.
Place describe_type(Describer *self, CXType type);
Place describe_entity(Describer *self, CXCursor declaration);

// False unless it is an integer that fits 32 bits, signed or not.
bool describe_value(const Describer *self, CXCursor cursor, uint32_t *value);

static inline const Type *described_type(const Describer *self, Place place) {
  return place ? draft_at(&self->draft, place) : &UNKNOWN_TYPE;
}

static inline const Entity *described_entity(const Describer *self, Place place) {
  return place ? draft_at(&self->draft, place) : &NO_ENTITY;
}

#endif
