// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// A floating-point value that an integer type cannot hold is clamped on NVIDIA GPUs. These go
// around the value where AMD's conversion would wrap it instead.
#ifndef CU2HIP_COMPAT_CLAMPED_H
#define CU2HIP_COMPAT_CLAMPED_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)
extern "C++" {
#include <limits>
#include <type_traits>

// Half and bfloat16 are classes, and clamp on the host too.
template <class Real> __host__ __device__ constexpr bool cu2hip_clamps() {
#ifdef __HIP_DEVICE_COMPILE__
  return true;
#else
  return std::is_class<Real>::value;
#endif
}

template <class Real,
          class Plain = typename std::conditional<std::is_class<Real>::value, float, Real>::type>
__host__ __device__ constexpr Plain cu2hip_not_negative(Real x) {
  return cu2hip_clamps<Real>() && Plain(x) < 0 ? Plain(0) : Plain(x);
}

// A NaN gives 0.
template <class Narrow> __host__ __device__ constexpr Narrow cu2hip_clamped(float x) {
  return x >= (std::numeric_limits<Narrow>::max)()   ? (std::numeric_limits<Narrow>::max)()
         : x <= (std::numeric_limits<Narrow>::min)() ? (std::numeric_limits<Narrow>::min)()
         : x == x                                    ? Narrow(x)
                                                     : Narrow(0);
}
}
#else
#define cu2hip_not_negative(...) (__VA_ARGS__)
#define cu2hip_clamped static_cast
#endif

#endif
