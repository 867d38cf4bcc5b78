// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/std/limits>. The C++ library's template answers 0 for half and bfloat16.
#ifndef CU2HIP_COMPAT_LIBCU_LIMITS_H
#define CU2HIP_COMPAT_LIBCU_LIMITS_H

#include "half_bits.h"
#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/limits>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <limits>

namespace cu2hip {
namespace libcu_std {

template <class T> struct numeric_limits : ::std::numeric_limits<T> {};
template <class T> struct numeric_limits<const T> : numeric_limits<T> {};

// What does not depend on the size is as for float.
template <class T> class short_limits : public ::std::numeric_limits<float> {
  typedef floating::format_of<T> Format;
  __host__ __device__ static T of(unsigned bits) {
    return floating::bits_as<T>((unsigned short)bits);
  }
  __host__ __device__ static T two_to(int power) {
    return of(unsigned(Format::bias + power) << Format::mantissa);
  }

public:
  static constexpr int digits = Format::mantissa + 1;
  static constexpr int digits10 = Format::mantissa * 30103 / 100000;
  static constexpr int max_digits10 = 2 + digits * 30103 / 100000;
  static constexpr int min_exponent = 2 - Format::bias;
  static constexpr int max_exponent = Format::bias + 1;
  static constexpr int min_exponent10 = (min_exponent - 1) * 30103 / 100000;
  static constexpr int max_exponent10 = max_exponent * 30103 / 100000;

  __host__ __device__ static T(min)() { return two_to(1 - Format::bias); }
  __host__ __device__ static T(max)() { return of(Format::infinity - 1); }
  __host__ __device__ static T lowest() { return of(Format::sign | (Format::infinity - 1)); }
  __host__ __device__ static T epsilon() { return two_to(-Format::mantissa); }
  __host__ __device__ static T round_error() { return two_to(-1); }
  __host__ __device__ static T infinity() { return of(Format::infinity); }
  __host__ __device__ static T quiet_NaN() {
    return of(Format::infinity | 1u << (Format::mantissa - 1));
  }
  __host__ __device__ static T signaling_NaN() {
    return of(Format::infinity | 1u << (Format::mantissa - 2));
  }
  __host__ __device__ static T denorm_min() { return of(1); }
};

template <> struct numeric_limits<__half> : short_limits<__half> {};
template <> struct numeric_limits<__hip_bfloat16> : short_limits<__hip_bfloat16> {};

} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
