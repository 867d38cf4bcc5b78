// What a worker does: it has libclang parse a unit and makes the tree, or it precompiles the
// header. Both give the bytes of a cache entry under `key`, or no bytes if libclang has refused the
// job.
#ifndef CU2HIP_SEMA_PARSE_H
#define CU2HIP_SEMA_PARSE_H

#include "sema/invocation.h"

typedef struct {
  Arena *arena;
  const Libclang *clang;
  Invocation invocation;
  uint64_t key;
} Parse;

// The entry holds a Tree. `precompiled` is the header's file, or NULL.
Text parse_unit(const Parse *parse, const Project *project, const Unit *unit,
                const char *precompiled);

// Writes the header to `path`. The entry holds the hash of that file.
Text parse_header(const Parse *parse, const char *path);

#endif
