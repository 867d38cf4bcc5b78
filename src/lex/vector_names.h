// The names of CUDA's vector types, and of the complex types that are vectors under another name.
#ifndef CU2HIP_LEX_VECTOR_NAMES_H
#define CU2HIP_LEX_VECTOR_NAMES_H

#include "lex/token.h"

#define VECTORS_OF(element) element "1 " element "2 " element "3 " element "4 "
#define INTEGER_VECTORS_OF(element) VECTORS_OF(element) VECTORS_OF("u" element)
// clang-format off
#define VECTOR_NAMES                                                                               \
  VECTORS_OF("float") VECTORS_OF("double") INTEGER_VECTORS_OF("int") INTEGER_VECTORS_OF("char")    \
  INTEGER_VECTORS_OF("short") INTEGER_VECTORS_OF("long") INTEGER_VECTORS_OF("longlong")            \
  "cuComplex cuFloatComplex cuDoubleComplex cufftComplex cufftDoubleComplex"
// clang-format on

// The number of elements of the type of this name, or 0 if it is none of these.
static inline size_t vector_rank(Text name) {
  const char last = (char)(name.length > 0 ? name.data[name.length - 1] : '\0');
  if (last == 'x') {
    return text_among(name, VECTOR_NAMES) ? 2 : 0;
  }
  return last >= '1' && last <= '4' && text_among(name, VECTOR_NAMES) ? (size_t)(last - '0') : 0;
}

#endif
