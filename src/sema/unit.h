// One parse of one translation unit. It runs in a worker process.
#ifndef CU2HIP_SEMA_UNIT_H
#define CU2HIP_SEMA_UNIT_H

#include "project/project.h"
#include "sema/facts.h"
#include "sema/libclang.h"

#define PRELUDE_FOLDER "/cu2hip-prelude"

typedef struct {
  const Libclang *clang;
  const Project *project;
  const Questions *questions; // for each file of the project
  ProjectFile *root;
  const char *toolkit; // the CUDA folder whose headers to use, or NULL for the prelude
} Unit;

// Lines of tab-separated cells:
//   fact, file number, question number, Owner, scope, type, typedefs
//   error, the first error's text
//   done
Text unit_parse(Arena *arena, const Unit *unit);

#endif
