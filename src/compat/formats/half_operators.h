// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Comparison operators of half and bfloat16 that HIP has with other results: its <= and >= on half
// hold for NaN, its != on pairs holds if one element differs, and its < on bfloat162 mixes up the
// elements. Clang prefers a function marked enable_if to one that is otherwise as good.
#ifndef CU2HIP_COMPAT_HALF_OPERATORS_H
#define CU2HIP_COMPAT_HALF_OPERATORS_H

#include "half_bits.h"

#if CU2HIP_AMD && defined(__HIP__)

#define CU2HIP_COMPARISON(T, last, relation)                                                       \
  __host__ __device__ inline bool operator relation(const T &a, const T &b)                        \
      __attribute__((enable_if(true, ""))) {                                                       \
    return cu2hip::floating::value_of(a) relation cu2hip::floating::value_of(b) &&                 \
           cu2hip::floating::value_of(a, last) relation cu2hip::floating::value_of(b, last);       \
  }

#ifndef __HIP_NO_HALF_OPERATORS__
CU2HIP_COMPARISON(__half, 0, <=)
CU2HIP_COMPARISON(__half, 0, >=)
CU2HIP_COMPARISON(__half2, 1, !=)
CU2HIP_COMPARISON(__half2, 1, <=)
CU2HIP_COMPARISON(__half2, 1, >=)
#endif
CU2HIP_COMPARISON(__hip_bfloat162, 1, !=)
CU2HIP_COMPARISON(__hip_bfloat162, 1, <)
CU2HIP_COMPARISON(__hip_bfloat162, 1, <=)
CU2HIP_COMPARISON(__hip_bfloat162, 1, >)
CU2HIP_COMPARISON(__hip_bfloat162, 1, >=)
#undef CU2HIP_COMPARISON

// Older releases have the arithmetic of half on the device only.
#if !CU2HIP_ROCM_SINCE(6, 4) && !defined(__HIP_NO_HALF_OPERATORS__)
#define CU2HIP_HOST_COMPARISON(relation)                                                           \
  template <class = void>                                                                          \
  __host__ inline bool operator relation(const __half &a, const __half &b) {                       \
    return cu2hip::floating::value_of(a) relation cu2hip::floating::value_of(b);                   \
  }
#define CU2HIP_HOST_ARITHMETIC(op, name)                                                           \
  template <class T = __half> __host__ inline T name(const __half &a, const __half &b) {           \
    return cu2hip::floating::scalar_of<T>(cu2hip::floating::value_of(a)                            \
                                              op cu2hip::floating::value_of(b));                   \
  }                                                                                                \
  template <class T = __half> __host__ inline T operator op(const __half &a, const __half &b) {    \
    return name<T>(a, b);                                                                          \
  }                                                                                                \
  template <class T = __half> __host__ inline T &operator op##=(__half & a, const __half & b) {    \
    return static_cast<T &>(a) = operator op<T>(a, b);                                             \
  }
CU2HIP_HOST_COMPARISON(==)
CU2HIP_HOST_COMPARISON(!=)
CU2HIP_HOST_COMPARISON(<)
CU2HIP_HOST_COMPARISON(>)
CU2HIP_HOST_ARITHMETIC(+, __hadd)
CU2HIP_HOST_ARITHMETIC(-, __hsub)
CU2HIP_HOST_ARITHMETIC(*, __hmul)
CU2HIP_HOST_ARITHMETIC(/, __hdiv)
template <class T = __half> __host__ inline T operator-(const __half &a) {
  return cu2hip::floating::scalar_of<T>(-cu2hip::floating::value_of(a));
}
template <class T = __half> __host__ inline T __ushort_as_half(unsigned short bits) {
  return cu2hip::floating::bits_as<T>(bits);
}
template <class T = __half> __host__ inline T __short_as_half(short bits) {
  return cu2hip::floating::bits_as<T>(bits);
}
template <class = void> __host__ inline unsigned short __half_as_ushort(const __half &a) {
  return cu2hip::floating::element_bits(&a, 0);
}
template <class = void> __host__ inline short __half_as_short(const __half &a) {
  return short(cu2hip::floating::element_bits(&a, 0));
}
#undef CU2HIP_HOST_ARITHMETIC
#undef CU2HIP_HOST_COMPARISON
#endif

#endif

#endif
