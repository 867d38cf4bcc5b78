// The functions that a file marks __device__, so that their declarations in other files can be
// given the same execution space.
#ifndef CU2HIP_INDEX_SPACES_H
#define CU2HIP_INDEX_SPACES_H

#include "lex/source.h"

struct ProjectFile;

typedef struct {
  Text name;
  uint64_t signature;
  struct ProjectFile *file;
  bool is_host_too;
  bool is_definition;
} DeviceFunction;

typedef ARRAY(DeviceFunction) DeviceFunctions;

// A hash of the class or namespace of the function declared with this name, of its parameters'
// types and of its being const.
uint64_t spaces_signature(Arena *scratch, const Token *name);

// Adds the function that this __device__ marks, if another file can declare it too.
void spaces_read(Arena *arena, Arena *scratch, const Token *mark, DeviceFunctions *functions);

#endif
