// CUDA's vector types in the typed tree.
#ifndef CU2HIP_RULES_VECTORS_VECTOR_TYPE_H
#define CU2HIP_RULES_VECTORS_VECTOR_TYPE_H

#include "lex/vector_names.h"
#include "sema/tree.h"

// The number of its elements, or 0 for any other type.
static inline size_t vector_type_rank(const Type *type) {
  return type->kind == TYPE_RECORD && type->owner == OWNER_TOOLKIT
             ? vector_rank(text_of(link_string(&type->name)))
             : 0;
}

#endif
