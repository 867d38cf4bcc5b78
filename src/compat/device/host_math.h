// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA's additions to math.h where HIP lacks them: on the host, and overloaded for float.
// All are templates, so that a function of the same name in the C library or the program wins.
#ifndef CU2HIP_COMPAT_HOST_MATH_H
#define CU2HIP_COMPAT_HOST_MATH_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS
extern "C++" {
#include <math.h>
#include <type_traits>

namespace cu2hip_host_math {

const double pi = 3.14159265358979323846, root_two = 1.41421356237309504880;
const double root_pi = 1.77245385090551602730;

// Whole numbers and halves give exact results.
inline double sine_pi(double x) {
  const double turn = ::remainder(x, 2.0), size = ::fabs(turn);
  const double value = ::sin(pi * (size > 0.5 ? 1 - size : size));
  return ::copysign(value, value == 0 ? x : turn);
}
inline double cosine_pi(double x) {
  const double size = ::fabs(::remainder(x, 2.0));
  return size < 0.25 ? ::cos(pi * size) : ::sin(pi * (0.5 - size));
}

// Beyond 25 erfc nears underflow, and its asymptotic series is exact to the last digit.
inline double scaled_erfc(double x) {
  if (x < 25) {
    const double square = x * x;
    return x < -27 ? HUGE_VAL : ::exp(square) * (1 + ::fma(x, x, -square)) * ::erfc(x);
  }
  double sum = 1, term = 1;
  for (int i = 1; i < 10; i++) {
    sum += term *= (0.5 - i) / (x * x);
  }
  return sum / root_pi / x;
}

// Newton's method: on erf near 0, and on the logarithm of erfc in the tail.
inline double small_inverse_erf(double y) {
  double x = y * root_pi / 2;
  for (int i = 0; i < 6; i++) {
    x -= (::erf(x) - y) * root_pi / 2 * ::exp(x * x);
  }
  return x;
}
inline double inverse_erfc(double y) {
  if (y > 1.5) {
    return -inverse_erfc(2 - y);
  }
  if (!(y > 0 && y < 0.5)) {
    return y == 0 ? HUGE_VAL : y > 0 ? small_inverse_erf(1 - y) : double(NAN);
  }
  double x = ::sqrt(-::log(y));
  for (int i = 0; i < 8; i++) {
    const double scaled = scaled_erfc(x);
    x += (::log(scaled) - x * x - ::log(y)) * scaled * root_pi / 2;
  }
  return x;
}
inline double inverse_erf(double y) {
  return ::fabs(y) < 0.5 ? small_inverse_erf(y) : ::copysign(1.0, y) * inverse_erfc(1 - ::fabs(y));
}

} // namespace cu2hip_host_math

#define CU2HIP_HOST_MATH(name, result)                                                             \
  template <class = void> __host__ inline double(name)(double x) {                                 \
    using namespace cu2hip_host_math;                                                              \
    return result;                                                                                 \
  }                                                                                                \
  template <class = void> __host__ inline float(name##f)(float x) {                                \
    return float((name)(double(x)));                                                               \
  }                                                                                                \
  template <class Real, typename std::enable_if<std::is_same<Real, float>::value, int>::type = 0>  \
  __host__ __device__ inline float(name)(Real x) {                                                 \
    return (name##f)(x);                                                                           \
  }
CU2HIP_HOST_MATH(rsqrt, 1 / ::sqrt(x))
CU2HIP_HOST_MATH(rcbrt, 1 / ::cbrt(x))
CU2HIP_HOST_MATH(sinpi, sine_pi(x))
CU2HIP_HOST_MATH(cospi, cosine_pi(x))
CU2HIP_HOST_MATH(erfcx, scaled_erfc(x))
CU2HIP_HOST_MATH(erfinv, inverse_erf(x))
CU2HIP_HOST_MATH(erfcinv, inverse_erfc(x))
CU2HIP_HOST_MATH(normcdf, ::erfc(-x / root_two) / 2)
CU2HIP_HOST_MATH(normcdfinv, -root_two *inverse_erfc(2 * x))
#undef CU2HIP_HOST_MATH

template <class = void> __host__ inline void sincospi(double x, double *sine, double *cosine) {
  *sine = cu2hip_host_math::sine_pi(x);
  *cosine = cu2hip_host_math::cosine_pi(x);
}
template <class = void> __host__ inline void sincospif(float x, float *sine, float *cosine) {
  *sine = float(cu2hip_host_math::sine_pi(x));
  *cosine = float(cu2hip_host_math::cosine_pi(x));
}
template <class = void>
__host__ __device__ inline void sincospi(float x, float *sine, float *cosine) {
  sincospif(x, sine, cosine);
}
template <class = void> __host__ __device__ inline float exp10(float x) {
  return exp10f(x);
}
template <class = void>
__host__ __device__ inline void sincos(float x, float *sine, float *cosine) {
  sincosf(x, sine, cosine);
}

} // extern "C++"
#endif

#endif
