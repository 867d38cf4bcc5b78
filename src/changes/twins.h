// A twin is a piece of a file that --keep-cuda has written twice, once for each kind of GPU:
//
//   #ifdef USE_HIP // by cu2hip 5e0c     the head, with a hash of the CUDA side
//   the translation
//   #else // by cu2hip
//   the original                         the CUDA side
//   #endif // by cu2hip                  the tail
//
// CMake and Make have the same in their own words. A condition cannot be wrapped so, and its twin
// is a head alone: `#if defined(USE_HIP) ? (translation) : /* by cu2hip */ original`.
//
// Heads and tails are blanked before a later run reads the file, so each run sees the same CUDA.
#ifndef CU2HIP_CHANGES_TWINS_H
#define CU2HIP_CHANGES_TWINS_H

#include "changes/changes.h"

// A makefile's variables of this start are set in a twin, and so are empty in the build for CUDA. A
// recipe can take one without being written twice, and it is blanked too.
#define TWIN_MAKE_VARIABLE "$(CU2HIP_"

typedef struct {
  const char *if_hip;
  const char *if_cuda;
  const char *otherwise;
  const char *end;
  const char *comment;
} TwinSyntax;

// All are slices of the file.
typedef struct {
  Text head;
  Text cuda_side;
  Text tail;
} Twin;

typedef ARRAY(Twin) Twins;

Twins twins_find(Arena *arena, Text text);
// The text with blanks for heads and tails, and so with the same offsets and lines.
Text twins_hide(Arena *arena, Text text);
// Whether the CUDA side has been edited since the head was written.
bool twin_is_stale(Arena *arena, const Twin *twin);

// What becomes of a translation's edit where CUDA is kept.
typedef enum {
  FATE_STOOD_IN, // the generated folder does its job
  FATE_SHARED,   // it is made, since both compilers take it
  FATE_TWINNED,  // it is made on the AMD side of a twin
} Fate;

typedef struct {
  Edit edit;
  Fate fate;
  uint32_t start; // of a twinned one: the whole lines that its twin must hold
  uint32_t end;
  bool is_condition; // it is the head of a condition's twin, and holds only the translation
} KeptEdit;

typedef struct {
  Arena *scratch;
  const TwinSyntax *syntax;
  Text text;             // of the file
  Text hidden;           // as twins_hide leaves it
  ARRAY(KeptEdit) edits; // in the order of the text
  // May be NULL. It can add to the lines of an AMD side.
  Text (*finish_side)(const void *context, Arena *scratch, Text side);
  const void *context;
} TwinPlan;

// Adds the edits that take the file from the twins it has to those of the plan. A twin that differs
// only in its spaces stays as it is. `changes->source` must be the plan's text.
void twins_write(const TwinPlan *plan, Changes *changes);

#endif
