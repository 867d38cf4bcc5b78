// Finds the kernels that may launch kernels, since the host must wait for those. It goes by the
// names that functions and macros spell, so it can take too many, which only costs that wait.
#ifndef CU2HIP_INDEX_PARENTS_H
#define CU2HIP_INDEX_PARENTS_H

#include "index/branches.h"
#include "project/project.h"

typedef struct Parents Parents;

// Whether this token starts work in a stream from device code, or from a macro that device code of
// the same file uses.
bool parents_starts_child(const Branches *branches, const Token *token);

// NULL if no kernel of the project launches one.
const Parents *parents_find(const Project *project, Arena *scratch);

// Whether the project defines a kernel of this name.
bool parents_know_kernel(const Parents *parents, Text name);
// Whether a function or a macro of this name may launch a kernel, itself or through others.
bool parents_include(const Parents *parents, Text name);

#endif
