// The record of what cu2hip wrote into an output folder, by which a later run tells its own files
// from those that the user has edited or added. docs/usage.md gives the format.
#ifndef CU2HIP_PORT_MANIFEST_H
#define CU2HIP_PORT_MANIFEST_H

#include "support/map.h"

typedef struct {
  Map hashes; // path: uint64_t
  Text text;  // as it was read
} Manifest;

// An absent file is an empty manifest. Returns NULL, or what is wrong.
const char *manifest_read(Arena *arena, const char *path, Manifest *manifest);

// NULL where the path has no entry.
const uint64_t *manifest_find(const Manifest *manifest, const char *path);
void manifest_set(Arena *arena, Manifest *manifest, const char *path, uint64_t hash);

// Leaves the file alone if nothing has changed. Returns an errno value.
int manifest_write(Arena *arena, const char *path, const Manifest *manifest);

#endif
