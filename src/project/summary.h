// What the rest of the project needs to know about one source file, kept after its tokens are gone.
#ifndef CU2HIP_PROJECT_SUMMARY_H
#define CU2HIP_PROJECT_SUMMARY_H

#include "lex/declaration.h"

struct ProjectFile;

typedef struct {
  const char *written; // between the quotes or angle brackets
  uint32_t offset;     // of the opening one
  bool quoted;
  bool is_conditional;
  bool is_nested;              // inside braces
  bool is_dead;                // in a branch that is off on AMD
  bool is_for_hipcc;           // in a branch that a host compiler skips
  bool is_guess;               // the target was found by its name alone, on no known include path
  bool in_macro;               // the body of a macro that an #include names
  bool is_test;                // the operand of a __has_include
  struct ProjectFile *target;  // NULL: not the project's
  const MappingEntry *toolkit; // of a toolkit header, where there is no target or only a guess
} Include;

// The project's own declaration of a name or a member that the tables have, or that looks as if
// they should.
typedef struct {
  Text name;
  struct ProjectFile *file;
  Declares what;
  Scope scope;
  bool is_conditional;
  bool restates_toolkit; // a typedef of a toolkit type, or a macro for the HIP name
} OwnName;

// A macro that can take part in pasting a name together, kept as text so that other files can
// expand it.
typedef struct {
  Text name;
  Text definition; // from its # on, NUL-terminated
  struct ProjectFile *file;
  uint32_t offset; // of the #
  bool pastes;
  bool has_stem;
} MacroText;

// Device functions of HIP's alone.
#define SUMMARY_TAKEN_NAMES                                                                        \
  "__ballot64 __clock __clock64 __fns32 __fns64 __lane_id __lanemask_eq __lanemask_gt "            \
  "__lanemask_lt __smid wall_clock64"

typedef struct {
  ARRAY(Include) includes;
  ARRAY(OwnName) own_names;
  ARRAY(const MappingEntry *) spelled; // each table name or member that it spells, once
  ARRAY(uint32_t) members;             // the offsets of members that the tables have
  ARRAY(uint32_t) lookalikes;          // and of names with a toolkit prefix that they lack
  ARRAY(const MappingEntry *)
  passed;                // the toolkit functions that it gives to a macro or a function
  ARRAY(uint32_t) stems; // the offsets of pieces of toolkit names, where a macro could paste them
  ARRAY(MacroText) macros;
  // `namespace name = target;` and `using namespace target;` (with an empty name), as
  // "name=target".
  StringList namespace_uses;
  ARRAY(uint32_t) mark_tests; // the offsets of each __CUDA_ARCH__ that becomes a test of hipcc
  StringList taken_names;     // those of SUMMARY_TAKEN_NAMES that it defines as global functions
  StringList inlined_compat;  // the guards of compat headers that are pasted into it
  uint32_t top;               // where an added #include goes
  uint32_t first_define;      // the offset of the first #define below that, or UINT32_MAX
  bool has_paste;
  bool has_openmp;
  bool has_cuda;        // it spells a name of the toolkit
  bool has_kernels;     // a launch or a __global__ in no branch or macro: nvcc compiles it as CUDA
  bool starts_children; // see parents_starts_child
  bool has_branches;    // other than an include guard
} Summary;

#endif
