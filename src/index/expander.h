// Expands the project's macros just far enough to see which names ## builds, and where each piece
// of such a name is written.
#ifndef CU2HIP_INDEX_EXPANDER_H
#define CU2HIP_INDEX_EXPANDER_H

#include "index/index.h"

typedef struct {
  Text text;
  const ProjectFile *file;
  uint32_t offset;
  bool touches_paste; // it is written next to a ##, and not handed in from elsewhere
} Piece;

// A token of an expansion. It has several pieces if it was pasted.
typedef struct {
  Text text;
  const Piece *pieces;
  size_t piece_count;
} Atom;

typedef ARRAY(Atom) Atoms;

typedef struct {
  Arena *arena; // for what is learnt about macros
  Arena *atoms; // for expansions, which the caller frees as it goes
  const Index *index;
  const bool *sees;   // for each file of the project: whether its macros count
  size_t variant;     // which definition to take of a macro that has several
  Map lexed;          // definition: Source
  Map reaches;        // definition: Reach
  bool was_cut_short; // set by an expansion that passed a limit, and cleared by the caller
} Expander;

// What a macro holds, with the macros that it uses.
typedef struct {
  bool pastes;
  bool has_stem;
} Reach;

Reach expander_reach(Expander *expander, Text name);

// The expansion of the tokens from `first` to `last`. A runaway one is cut short.
Atoms expander_run(Expander *expander, const ProjectFile *file, const Source *source,
                   const Token *first, const Token *last);

#endif
