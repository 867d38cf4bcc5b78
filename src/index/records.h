// The structs, classes and unions that a file defines, as far as other files must know them: what
// their braces initialise, and whether making one runs code.
#ifndef CU2HIP_INDEX_RECORDS_H
#define CU2HIP_INDEX_RECORDS_H

#include "lex/source.h"

struct ProjectFile;

typedef struct {
  Text name;
  Text type;         // its last word. Empty for a pointer.
  size_t dimensions; // 0 unless it is an array
  size_t length;     // of an array of one dimension, where that is a number; else 0
} RecordMember;

typedef struct {
  Text name;
  struct ProjectFile *file;
  ARRAY(RecordMember) members; // in order, with the base classes as nameless ones in front
  bool is_plain;               // an aggregate, and `members` is all that its braces initialise
  bool runs_code; // by a default constructor, a destructor or a member's initialiser of its own
} RecordType;

typedef ARRAY(RecordType) RecordTypes;

// Adds the definition that this `struct`, `class` or `union` starts, if it starts one, under its
// tag and its typedef. What it adds borrows nothing from the source.
void records_read(Arena *arena, const Token *keyword, RecordTypes *records);

#endif
