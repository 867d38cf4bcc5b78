// What each conditional branch becomes on AMD: which CUDA macros in its test are translated, and
// whether any build can still reach it.
#ifndef CU2HIP_INDEX_BRANCHES_H
#define CU2HIP_INDEX_BRANCHES_H

#include "lex/source.h"
#include "project/options.h"

// What a guard row's macro tells. Its `hip` cell is "MACRO" or "MACRO VALUE".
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
  GuardKind kind;
  Text hip;       // the macro that is defined where CUDA's is
  unsigned value; // of a version
} Guard;

typedef struct {
  bool dead;
  bool keeps_compiler; // the test already has a HIP case, so its CUDA macros of these kinds stay
  bool keeps_arch;
  bool keeps_version;
  unsigned arch;   // what __CUDA_ARCH__ is taken for in the test: 700
  bool raised;     // above the chosen one, lest a body vanish
  bool loses_code; // off only by its compute capability, with nothing in its place
} Branch;

typedef struct {
  const Source *source;
  Branch *items; // one for each directive
} Branches;

Branches branches_analyse(Arena *arena, const Source *source, const Options *options);

const Branch *branches_of(const Branches *branches, const Directive *directive);
bool branches_dead_at(const Branches *branches, const char *at);
// Whether the branch's test leaves a macro of this kind as it is.
bool branch_keeps(const Branch *branch, GuardKind kind);

// False if the token is not a guard macro.
bool guard_read(const Token *token, const Options *options, Guard *guard);
// __CUDA_ARCH__ for a compute capability.
unsigned guard_arch(Version compute_capability);

#endif
