// Reads the rows of macros that tell the compiler, the side or a version.
// mappings/adapters/guards.tsv describes their cells.
#ifndef CU2HIP_INDEX_GUARD_H
#define CU2HIP_INDEX_GUARD_H

#include "lex/source.h"
#include "project/options.h"

typedef enum {
  GUARD_PLAIN,    // being defined, and nothing more
  GUARD_HIP,      // HIP's own; defined on AMD
  GUARD_HIP_SIDE, // HIP's own; defined in the device pass
  GUARD_ABSENT,   // never defined on AMD, rightly
  GUARD_COMPILER, // that the GPU compiler is at work
  GUARD_ARCH,     // the device pass, and the compute capability
  GUARD_VERSION,
} GuardKind;

typedef struct {
  const MappingRow *row;
  GuardKind kind;
  Text hip;       // the macro that is defined where CUDA's is
  unsigned value; // of a version
} Guard;

// False if the token is not a guard macro where it stands.
bool guard_read(const Token *token, const Options *options, Guard *guard);

// __CUDA_ARCH__ for a compute capability.
unsigned guard_arch(Version compute_capability);

#endif
