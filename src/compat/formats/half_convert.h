// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Conversions to and from half and bfloat16 with a named rounding, on host and device.
// HIP's for half ignore the rounding in their names and do not clamp, so those are cu2hip_* here.
// It has none for bfloat16. All are templates, so that a program's own of the same name wins.
#ifndef CU2HIP_COMPAT_HALF_CONVERT_H
#define CU2HIP_COMPAT_HALF_CONVERT_H

#include "half_bits.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda_fp16.h>

#define cu2hip_int2bfloat16_rn __int2bfloat16_rn
#define CU2HIP_FROM(prefix, name, From, type, T, m)                                                \
  template <class First> __host__ __device__ inline __half cu2hip_##name##2half_##m(First x) {     \
    return __##name##2half_##m(x);                                                                 \
  }
#define CU2HIP_TO(prefix, type, T, name, Integer, m)                                               \
  template <class First> __host__ __device__ inline Integer cu2hip_half2##name##_##m(First x) {    \
    return __half2##name##_##m(x);                                                                 \
  }
#elif CU2HIP_AMD && defined(__cplusplus)

namespace cu2hip {
namespace floating {

// A value that rounds to T as x does. What does not fit a float is far beyond the range of half.
template <class T, class Integer> __host__ __device__ inline T scalar_of_number(Integer x, mode m) {
  return is_bfloat<T>::value && sizeof(Integer) > 2 ? scalar_of<T>(sticky_double(x), m)
                                                    : scalar_of<T>(float(x), m);
}
template <class T> __host__ __device__ inline T scalar_of_number(float x, mode m) {
  return scalar_of<T>(x, m);
}

} // namespace floating
} // namespace cu2hip

#define CU2HIP_FROM(prefix, name, From, type, T, m)                                                \
  template <class Result = T>                                                                      \
  __host__ __device__ inline Result prefix##name##2##type##_##m(From x) {                          \
    return cu2hip::floating::scalar_of_number<Result>(x, cu2hip::floating::m);                     \
  }
#define CU2HIP_TO(prefix, type, T, name, Integer, m)                                               \
  template <class = void>                                                                          \
  __host__ __device__ inline Integer prefix##type##2##name##_##m(const T &x) {                     \
    return cu2hip::floating::to_integer<Integer>(cu2hip::floating::value_of(x),                    \
                                                 cu2hip::floating::m);                             \
  }

template <class Result = __half> __host__ __device__ inline Result __double2half(double x) {
  return cu2hip::floating::scalar_of<Result>(x);
}
// HIP has this one, and rounds twice.
CU2HIP_FROM(cu2hip_, int, int, bfloat16, __hip_bfloat16, rn)
CU2HIP_TO(__, half, __half, char, signed char, rz)
CU2HIP_TO(__, half, __half, uchar, unsigned char, rz)
CU2HIP_TO(__, bfloat16, __hip_bfloat16, char, signed char, rz)
CU2HIP_TO(__, bfloat16, __hip_bfloat16, uchar, unsigned char, rz)
#endif

#ifdef CU2HIP_FROM
#define CU2HIP_BOTH_WAYS(prefix, type, T, name, Integer, m)                                        \
  CU2HIP_FROM(prefix, name, Integer, type, T, m)                                                   \
  CU2HIP_TO(prefix, type, T, name, Integer, m)
#define CU2HIP_ROUNDED(prefix, type, T, m)                                                         \
  CU2HIP_FROM(prefix, float, float, type, T, m)                                                    \
  CU2HIP_BOTH_WAYS(prefix, type, T, short, short, m)                                               \
  CU2HIP_BOTH_WAYS(prefix, type, T, ushort, unsigned short, m)                                     \
  CU2HIP_BOTH_WAYS(prefix, type, T, int, int, m)                                                   \
  CU2HIP_BOTH_WAYS(prefix, type, T, uint, unsigned, m)                                             \
  CU2HIP_BOTH_WAYS(prefix, type, T, ll, long long, m)                                              \
  CU2HIP_BOTH_WAYS(prefix, type, T, ull, unsigned long long, m)
#define CU2HIP_CONVERSIONS(prefix, type, T)                                                        \
  CU2HIP_ROUNDED(prefix, type, T, rn)                                                              \
  CU2HIP_ROUNDED(prefix, type, T, rz)                                                              \
  CU2HIP_ROUNDED(prefix, type, T, ru)                                                              \
  CU2HIP_ROUNDED(prefix, type, T, rd)

// cu2hip_half2int_rd, cu2hip_ull2half_rz, __bfloat162short_ru, __float2bfloat16_rz and so on.
CU2HIP_CONVERSIONS(cu2hip_, half, __half)
#if CU2HIP_AMD
CU2HIP_CONVERSIONS(__, bfloat16, __hip_bfloat16)
#endif

#undef CU2HIP_CONVERSIONS
#undef CU2HIP_ROUNDED
#undef CU2HIP_BOTH_WAYS
#undef CU2HIP_TO
#undef CU2HIP_FROM
#endif

#endif
