// Plans the translation of names that ## builds. It takes the whole project, since a macro in one
// file serves uses in many.
//
// Where all names that start with one piece translate by changing that piece (cuda##name), it is
// changed. Otherwise the pieces stay, and a #define turns each pasted name into the right one.
#ifndef CU2HIP_INDEX_PASTES_H
#define CU2HIP_INDEX_PASTES_H

#include "index/index.h"

typedef struct {
  uint32_t offset;
  const char *text; // NULL: it is known to build the project's own names, or goes by #define
} PieceEdit;

// A pasted name that needs something, at the macro use that builds it.
typedef struct {
  uint32_t offset;
  MappingChoice choice; // no row for one of the project's own
  const char *lead;     // its first piece, as translated
  const char *alias;    // the #define that it needs, or NULL
} PastedUse;

typedef struct FilePastes {
  ARRAY(PieceEdit) pieces;
  ARRAY(PastedUse) uses;
  ARRAY(uint32_t) unfollowed; // the offsets of macro uses that expand too far to be followed
} FilePastes;

// One for each file of the project.
const FilePastes *pastes_plan(const Project *project, const Index *index, Arena *scratch);

#endif
