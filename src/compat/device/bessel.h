// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Bessel functions of the first kind and any order. HIP's recur upwards from j0 and j1, which loses
// every digit once the order is larger than the argument. Also CUDA's overloads for float.
#ifndef CU2HIP_COMPAT_BESSEL_H
#define CU2HIP_COMPAT_BESSEL_H

#include "base.h"

#include <math.h>

#if CU2HIP_AMD && defined(__HIP_DEVICE_COMPILE__)

__host__ __device__ inline double cu2hip_jn(int order, double x) {
  if (order < 0) {
    return __builtin_nan("");
  }
  if (order < 2 || !(fabs(x) < order)) {
    return jn(order, x);
  }
  // Downwards the ratios J(k) / J(k - 1) settle whatever they start from.
  double ratio = 0, product = 1;
  for (int k = order + 16 + int(sqrt(60.0 * order)); k > 1; k--) {
    ratio = x / (2 * k - x * ratio);
    product *= k <= order ? ratio : 1;
  }
  // Start from whichever of j0 and j1 is further from a zero.
  const double first = x / (2 - x * ratio);
  return product * (fabs(first) > 1 ? j1(x) : j0(x) * first);
}
__host__ __device__ inline float cu2hip_jnf(int order, float x) {
  return float(cu2hip_jn(order, x));
}

#elif CU2HIP_AMD && defined(__HIP__)
__host__ __device__ inline double cu2hip_jn(int order, double x) {
  return jn(order, x);
}
__host__ __device__ inline float cu2hip_jnf(int order, float x) {
  return jnf(order, x);
}
#else
#define cu2hip_jn jn
#define cu2hip_jnf jnf
#endif

#if CU2HIP_AMD && defined(__HIP__)
#include <type_traits>

// Templates, so that a program's own of the same name wins.
#define CU2HIP_OF_FLOAT                                                                            \
  template <class T> inline typename std::enable_if<std::is_same<T, float>::value, T>::type
// clang-format off
CU2HIP_OF_FLOAT __host__ __device__ j0(T x) { return j0f(x); }
CU2HIP_OF_FLOAT __host__ __device__ j1(T x) { return j1f(x); }
CU2HIP_OF_FLOAT __host__ __device__ y0(T x) { return y0f(x); }
CU2HIP_OF_FLOAT __host__ __device__ y1(T x) { return y1f(x); }
CU2HIP_OF_FLOAT __host__ __device__ yn(int order, T x) { return ynf(order, x); }
CU2HIP_OF_FLOAT __host__ __device__ cu2hip_jn(int order, T x) { return cu2hip_jnf(order, x); }
CU2HIP_OF_FLOAT __device__ cyl_bessel_i0(T x) { return cyl_bessel_i0f(x); }
CU2HIP_OF_FLOAT __device__ cyl_bessel_i1(T x) { return cyl_bessel_i1f(x); }
// clang-format on
#undef CU2HIP_OF_FLOAT
#endif

#endif
