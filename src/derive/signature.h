// Whether calls that a CUDA function takes still compile, with the same meaning, as calls to a HIP
// one. Differences that the language converts away (int for size_t, an added const) are none.
#ifndef CU2HIP_DERIVE_SIGNATURE_H
#define CU2HIP_DERIVE_SIGNATURE_H

#include "derive/symbols.h"

typedef enum {
  FIT_EXACT,
  FIT_MOSTLY, // only some arguments fail: a pointer to const, a number for an enum
  FIT_TYPES_DIFFER,
  FIT_COUNT_DIFFERS,
} Fit;

typedef struct {
  Fit fit;
  const char *how; // "" where the fit is exact
} Verdict;

typedef struct {
  Arena *arena;
  const Release *rocm;
  // The HIP name that a CUDA type becomes in that release, or NULL.
  const char *(*hip_type)(void *context, const Release *rocm, const char *cuda_type);
  void *context;
} Comparison;

// Calls of `cuda` with `count` arguments, against the best overload of the name `hip`.
Verdict signature_compare(const Comparison *comparison, const Symbol *cuda, size_t count,
                          const char *hip);

// "(int, cudaStream_t *)"
const char *signature_parameters(Arena *arena, const Symbol *function);

#endif
