// The overloads and template specialisations of a file that take a CUDA type which shares its HIP
// type with another, so that files can find the ones that will collide.
#ifndef CU2HIP_INDEX_OVERLOADS_H
#define CU2HIP_INDEX_OVERLOADS_H

#include "lex/source.h"

typedef enum {
  MERGED_RUNTIME, // keeps the HIP type
  MERGED_DRIVER,  // can be told apart by a wrapper
  MERGED_HANDLE,  // an opaque pointer of a library
} MergedKind;

typedef struct {
  const char *names; // in CUDA, all for one type
  const char *hip;
  MergedKind kind;
} MergedType;

typedef struct {
  const char *name;
  const MergedType *type; // the first that is not the runtime's, else the first
  uint64_t shape;         // the hash of its scope, name and parameters as they are in HIP
  uint64_t types;         // of which CUDA types those are
  uint64_t body;          // of its translated tokens; 0 for a declaration
  uint32_t open;          // the offset of the ( or < of its parameters or arguments
  // The offsets of the innermost conditional around it, and of its branch. 0: none.
  uint32_t conditional;
  uint32_t branch;
  bool is_static;
} Overload;

typedef struct {
  const char *name;
  const MergedType *type;
} MergedAlias;

typedef struct {
  ARRAY(Overload) found;
  ARRAY(MergedAlias) aliases; // the file's own typedefs of such types
} Overloads;

// NULL for any other token.
const MergedType *overloads_merged_type(const Overloads *overloads, const Token *name);
// The ) or > of the list that starts here, or NULL.
const Token *overloads_list_close(const Token *open);

// What it returns lives in `arena`.
Overloads overloads_find(Arena *arena, Arena *scratch, const Source *source);

#endif
