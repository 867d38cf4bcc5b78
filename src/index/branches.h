// What each conditional branch becomes on AMD: which CUDA macros in its test are translated, and
// whether any build can still reach it.
#ifndef CU2HIP_INDEX_BRANCHES_H
#define CU2HIP_INDEX_BRANCHES_H

#include "index/guard.h"

typedef struct {
  bool dead;
  bool certain;        // every build for AMD takes it, on both sides
  bool device_only;    // its own test holds only in the pass for the device
  bool host_only;      // the pass for the device skips it
  bool for_hipcc;      // a host compiler skips it
  bool is_settled;     // a missing header or a -D of the user's took part in its test
  bool sets_marks;     // its test of __CUDA_ARCH__ only spells marks, and becomes one of hipcc
  bool keeps_compiler; // the test already has a HIP case, so its CUDA macros of these kinds stay
  bool keeps_arch;
  bool keeps_version;
  unsigned arch;   // what __CUDA_ARCH__ is taken for in the test: 800
  bool raised;     // above the chosen one, lest a body vanish
  bool loses_code; // off only by its compute capability, with nothing in its place
} Branch;

typedef struct {
  const Source *source;
  Branch *items; // one for each directive
} Branches;

Branches branches_analyse(Arena *arena, const Source *source, const Mappings *mappings,
                          const Options *options);

const Branch *branches_of(const Branches *branches, const Directive *directive);
bool branches_dead_at(const Branches *branches, const char *at);
bool branches_host_only_at(const Branches *branches, const char *at);
bool branches_for_hipcc_at(const Branches *branches, const char *at);
// Whether every build for AMD that reads the file compiles this byte.
bool branches_certain_at(const Branches *branches, const char *at);
// The name in the first #define of it from one directive up to another, or NULL.
const Token *branch_find_macro(const Directive *from, const Directive *to, Text name);
// Whether the branch's test leaves a macro of this kind as it is.
bool branch_keeps(const Branch *branch, GuardKind kind);

#endif
