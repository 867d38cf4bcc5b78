// Puts what the tables say of a name into words, for `cu2hip explain`.
#ifndef CU2HIP_MAPPING_DESCRIBE_H
#define CU2HIP_MAPPING_DESCRIBE_H

#include "mapping/mapping.h"

// Adds what a CUDA name or header becomes from ROCm `oldest` on. For a HIP name, adds the CUDA
// names that become it. False if the tables have neither.
bool describe_name(const Mappings *mappings, Text name, Version oldest, Buffer *out);

// The few CUDA names, HIP names and `others` that are most like `name`, best first.
StringList describe_near_names(Arena *arena, const Mappings *mappings, const StringList *others,
                               Text name);

#endif
