// Writes HIP's types, structs and macros as C text in the names of one CUDA library.
// Each function gives NULL where the text would need a name that CUDA does not have.
#ifndef CU2HIP_DERIVE_SPELLING_H
#define CU2HIP_DERIVE_SPELLING_H

#include "derive/api.h"

typedef struct {
  const Api *api;
  const Recipe *library;
  const char *void_pointer; // what to write in place of one, or NULL
} Speller;

// A declaration of `declarator` with that type: "const int *name[2]".
const char *spell_declaration(const Speller *speller, CXType type, const char *declarator);

// "name(int, cudaStream_t CU2HIP_DEFAULT({}))"
const char *spell_call(const Speller *speller, CXCursor function, const char *name);

// "{ int x; }", with the members that the tables give CUDA's struct `tag`. Never NULL.
const char *spell_members(const Speller *speller, CXCursor record, const char *tag);

// The value of a macro or an enumerator.
const char *spell_value(const Speller *speller, CXCursor constant);

// "struct", "union" or "enum".
const char *spell_keyword(CXCursor tag);

#endif
