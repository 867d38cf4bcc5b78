// The names of CUDA's C interfaces, each beside the declaration that HIP has for it, and the way
// back from HIP's declarations to CUDA's names. The prelude is written from this.
#ifndef CU2HIP_DERIVE_API_H
#define CU2HIP_DERIVE_API_H

#include "derive/recipe.h"

typedef struct {
  const MappingRow *row; // the derived row for that ROCm and for calls of any length
  CXCursor hip;          // null where HIP has no counterpart
  size_t place;          // of a type: where HIP completes it, counted in declarations
} ApiName;

typedef ARRAY(const ApiName *) ApiNameList;

typedef struct {
  Arena *arena;
  CXTranslationUnit unit;
  Map declarations;  // by HIP name, a CXCursor
  Map macros;        // the same
  Map places;        // by HIP declaration, a size_t
  Map by_name;       // by CUDA name, an ApiName
  Map types;         // by HIP declaration, an ApiNameList of the CUDA types that become it
  ApiNameList names; // sorted
} Api;

Api api_gather(Arena *arena, CXTranslationUnit unit, Version rocm);

// What HIP declares under that name, else its macro, else a null cursor.
CXCursor api_find_hip(const Api *api, const char *name);

// The enum, struct or union that a type's declaration stands for, else a null cursor.
CXCursor api_tag_of(CXCursor declaration);

bool api_is_void_pointer(CXType type);

// Whether CUDA has this name only after `struct`, `union` or `enum`.
bool api_is_bare_tag(const char *name);

// The name that `library` has for one of HIP's types, or NULL. Of several, it is the one that
// programs spell, or with `as_tag` the one that the others are typedefs of.
const ApiName *api_type_name(const Api *api, const Recipe *library, CXCursor declaration,
                             bool as_tag);

#endif
