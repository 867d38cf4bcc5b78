// Some tests have one answer in every build for AMD, though they name no macro of CUDA's: those of
// a toolkit header that ROCm lacks, of a macro that the user gave with -D or -U, and of a macro
// that the file sets by such a test. This knows those answers, as a file is read from its top.
#ifndef CU2HIP_INDEX_SETTLED_H
#define CU2HIP_INDEX_SETTLED_H

#include "lex/condition.h"
#include "mapping/mapping.h"
#include "project/options.h"
#include "support/map.h"

typedef struct {
  Arena *arena;
  const Mappings *mappings;
  const Options *options;
  Map macros;    // those that the file has defined or undefined so far
  bool was_used; // set by each look-up that has an answer
} Settled;

// False if nothing is settled about this macro or header.
bool settled_look_up(Settled *settled, const Token *name, MacroState *state);

// Takes in a #define or an #undef. `is_read` says whether a build for AMD reads it, and
// `by_settled_test` whether a settled test had a part in that.
void settled_note_macro(Settled *settled, const Directive *directive, Truth is_read,
                        bool by_settled_test);

#endif
