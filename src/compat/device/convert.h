// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Conversions of float and double that clamp. HIP's are casts, which are undefined for a value out
// of range, and its __saturatef lets NaN through.
#ifndef CU2HIP_COMPAT_CONVERT_H
#define CU2HIP_COMPAT_CONVERT_H

#include "rounding.h"

#if CU2HIP_KERNELS && (CU2HIP_AMD || CU2HIP_NVIDIA)

#if CU2HIP_NVIDIA
#define cu2hip_saturatef __saturatef
#define CU2HIP_TO_INTEGER(T, name, Integer, m)                                                     \
  __device__ inline Integer cu2hip_##T##2##name##_##m(T x) {                                       \
    return __##T##2##name##_##m(x);                                                                \
  }
#else
__device__ inline float cu2hip_saturatef(float x) {
  return x > 0 ? (x < 1 ? x : 1.0f) : 0.0f;
}
#define CU2HIP_TO_INTEGER(T, name, Integer, m)                                                     \
  __device__ inline Integer cu2hip_##T##2##name##_##m(T x) {                                       \
    return cu2hip::floating::to_integer<Integer>(x, cu2hip::floating::m);                          \
  }
#endif

// cu2hip_float2int_rn, cu2hip_double2ull_rd and so on.
#define CU2HIP_TO_INTEGERS(T, m)                                                                   \
  CU2HIP_TO_INTEGER(T, int, int, m)                                                                \
  CU2HIP_TO_INTEGER(T, uint, unsigned, m)                                                          \
  CU2HIP_TO_INTEGER(T, ll, long long, m)                                                           \
  CU2HIP_TO_INTEGER(T, ull, unsigned long long, m)
CU2HIP_TO_INTEGERS(float, rn)
CU2HIP_TO_INTEGERS(float, rz)
CU2HIP_TO_INTEGERS(float, ru)
CU2HIP_TO_INTEGERS(float, rd)
CU2HIP_TO_INTEGERS(double, rn)
CU2HIP_TO_INTEGERS(double, rz)
CU2HIP_TO_INTEGERS(double, ru)
CU2HIP_TO_INTEGERS(double, rd)
#undef CU2HIP_TO_INTEGERS
#undef CU2HIP_TO_INTEGER

#endif

#endif
