// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA's min and max. On the device HIP's turn mixed integers into doubles. On the host they take
// only ints, so that max(0.5f, 1.5f) would be 1. Any function for two of one type still wins over
// these, be it HIP's, the standard library's or a program's own.
#ifndef CU2HIP_COMPAT_MIN_MAX_H
#define CU2HIP_COMPAT_MIN_MAX_H

#include "prefer.h"

#if CU2HIP_AMD && CU2HIP_KERNELS
extern "C++" {
#include <type_traits>
#include <utility>

namespace cu2hip_min_max {

template <class Left, class Right,
          class Sum = decltype(std::declval<Left>() + std::declval<Right>())>
using result = typename std::enable_if<std::is_arithmetic<Sum>::value, Sum>::type;

// As with fmin and fmax, a NaN gives way to a number.
template <class Number> __host__ __device__ inline Number least(Number a, Number b) {
  return b < a || a != a ? b : a;
}
template <class Number> __host__ __device__ inline Number most(Number a, Number b) {
  return b > a || a != a ? b : a;
}

} // namespace cu2hip_min_max

// The parentheses keep a program's min and max macros out.
template <class Left, class Right>
__host__ __device__ inline cu2hip_min_max::result<Left, Right>(min)(Left a, Right b) CU2HIP_PREFER {
  return cu2hip_min_max::least<cu2hip_min_max::result<Left, Right>>(a, b);
}
template <class Left, class Right>
__host__ __device__ inline cu2hip_min_max::result<Left, Right>(max)(Left a, Right b) CU2HIP_PREFER {
  return cu2hip_min_max::most<cu2hip_min_max::result<Left, Right>>(a, b);
}

#define CU2HIP_MIN_MAX(prefix, Number)                                                             \
  template <class = void> __host__ __device__ inline Number(prefix##min)(Number a, Number b) {     \
    return cu2hip_min_max::least(a, b);                                                            \
  }                                                                                                \
  template <class = void> __host__ __device__ inline Number(prefix##max)(Number a, Number b) {     \
    return cu2hip_min_max::most(a, b);                                                             \
  }
CU2HIP_MIN_MAX(u, unsigned)
CU2HIP_MIN_MAX(ll, long long)
CU2HIP_MIN_MAX(ull, unsigned long long)
#undef CU2HIP_MIN_MAX

} // extern "C++"
#endif

#endif
