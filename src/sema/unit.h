// A unit is what one parse reads: a root file with all that it includes. The parse can be made to
// take conditional branches that the project's flags leave out, so that their code gets facts too.
#ifndef CU2HIP_SEMA_UNIT_H
#define CU2HIP_SEMA_UNIT_H

#include "project/project.h"
#include "sema/bodies.h"

// One branch of a conditional, by its offsets in its file.
typedef struct Fork {
  const ProjectFile *file;
  FileId file_id;
  uint32_t start; // of its directive
  uint32_t code;  // the end of its directive
  uint32_t end;
  bool is_else;
  bool has_clear;              // a clear candidate stands in it
  const struct Fork *first;    // the #if of its conditional
  const struct Fork *previous; // the branch before it there, or NULL
  const struct Fork *outer;    // the branch that holds the conditional, or NULL
} Fork;

typedef ARRAY(const Fork *) Forks;

typedef struct {
  ProjectFile *root;
  Forks forced;
  bool is_device_pass;   // __CUDA_ARCH__ is defined
  bool follows_calls;    // its tree has only the errors that library_calls.h describes
  const Bodies *emptied; // for each file of the project, or NULL
  // A parse sets one of these two.
  const Tree *tree;
  const char *failure; // a sentence: "libclang crashed on this unit"
} Unit;

typedef ARRAY(Unit *) Units;

// A build can hand any file to nvcc as CUDA, and a header alone is taken for that.
static inline bool unit_is_cuda(const Unit *unit) {
  return unit->root->summary.has_kernels ||
         (unit->root->role != ROLE_HOST_UNIT && !unit->root->is_c);
}

static inline bool unit_is_c(const Unit *unit) {
  return unit->root->is_c && !unit_is_cuda(unit);
}

#endif
