// Finds the overloads and specialisations that collide in HIP, because they differ only in CUDA
// types which are one type there.
#ifndef CU2HIP_RULES_API_RIVALS_H
#define CU2HIP_RULES_API_RIVALS_H

#include "rules/rule.h"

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

// NULL for any other type. It looks through pointers.
const MergedType *rivals_merged_type(const Type *type);
// Among the parameters or template arguments of a function or a specialisation: the first type that
// is not the runtime's, else the first, else NULL.
const MergedType *rivals_type_in(const Node *declaration);
// A declaration of this tree that collides with that one, with a body if there is such. Or NULL.
const Node *rivals_find(const Tree *tree, const Node *declaration);

#endif
