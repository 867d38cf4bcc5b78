// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The four-element vector types of CUDA 13 that name their alignment.
#ifndef CU2HIP_COMPAT_ALIGNED_VECTORS_H
#define CU2HIP_COMPAT_ALIGNED_VECTORS_H

#include "base.h"

#if CU2HIP_AMD || (CU2HIP_NVIDIA && CUDART_VERSION < 13000)

#define CU2HIP_VECTOR(name, T, alignment)                                                          \
  typedef struct __attribute__((aligned(alignment))) name {                                        \
    T x, y, z, w;                                                                                  \
  } name;                                                                                          \
  static inline __host__ __device__ name make_##name(T x, T y, T z, T w) {                         \
    const name vector = {x, y, z, w};                                                              \
    return vector;                                                                                 \
  }
#define CU2HIP_VECTORS(stem, T)                                                                    \
  CU2HIP_VECTOR(stem##_16a, T, 16)                                                                 \
  CU2HIP_VECTOR(stem##_32a, T, 32)
CU2HIP_VECTORS(long4, long)
CU2HIP_VECTORS(ulong4, unsigned long)
CU2HIP_VECTORS(longlong4, long long)
CU2HIP_VECTORS(ulonglong4, unsigned long long)
CU2HIP_VECTORS(double4, double)
#undef CU2HIP_VECTORS
#undef CU2HIP_VECTOR

#endif

#endif
