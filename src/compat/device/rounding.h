// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Rounding in a chosen direction, for the headers that convert and calculate with one.
// It works on bits and leaves the GPU's rounding mode alone, so the host gets the same results.
#ifndef CU2HIP_COMPAT_ROUNDING_H
#define CU2HIP_COMPAT_ROUNDING_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)
#include <type_traits>

// Keeps the compiler from fusing or reordering the arithmetic of the block that it opens.
#if defined(__clang__)
#define CU2HIP_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off)")
#else
#define CU2HIP_AS_WRITTEN
#endif

namespace cu2hip {
namespace floating {

// Named as CUDA's suffixes are: to the nearest even, towards zero, up, down.
enum mode { rn, rz, ru, rd };

template <class To, class From> __host__ __device__ inline To bits_as(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), static_cast<const void *>(&from), sizeof to);
  return to;
}

// A binary format with Range bits of exponent and Digits of mantissa.
template <int Range, int Digits, class Bits = unsigned> struct format {
  typedef Bits bits;
  static constexpr int mantissa = Digits;
  static constexpr int bias = (1 << (Range - 1)) - 1;
  static constexpr Bits sign = Bits(1) << (Range + Digits);
  static constexpr Bits infinity = sign - (Bits(1) << Digits);
};
template <class T> struct format_of;
template <> struct format_of<float> : format<8, 23> {};
template <> struct format_of<double> : format<11, 52, unsigned long long> {};

template <class T> __host__ __device__ inline typename format_of<T>::bits bits_of(T x) {
  return bits_as<typename format_of<T>::bits>(x);
}
// These read the bits, so that they also hold under -ffast-math.
template <class T> __host__ __device__ inline bool is_negative(T x) {
  return bits_of(x) & format_of<T>::sign;
}
template <class T> __host__ __device__ inline bool is_nan(T x) {
  return (bits_of(x) & ~format_of<T>::sign) > format_of<T>::infinity;
}
template <class T> __host__ __device__ inline bool is_finite(T x) {
  return (bits_of(x) & ~format_of<T>::sign) < format_of<T>::infinity;
}

__host__ __device__ constexpr bool away_from_zero(mode m, bool negative) {
  return m == (negative ? rd : ru);
}

// The bits of |x| in the narrower Format, as if its exponent had no upper limit.
template <class Format, class T> __host__ __device__ inline unsigned narrow_magnitude(T x, mode m) {
  typedef format_of<T> From;
  typedef typename From::bits Bits;
  const Bits one = 1, magnitude = bits_of(x) & ~From::sign;
  const int field = int(magnitude >> From::mantissa);
  const Bits digits = (magnitude & ((one << From::mantissa) - 1)) | Bits(field != 0)
                                                                        << From::mantissa;
  const int exponent = (field ? field : 1) - From::bias + Format::bias;
  int dropped = From::mantissa - Format::mantissa + (exponent < 1 ? 1 - exponent : 0);
  dropped = dropped < From::mantissa + 2 ? dropped : From::mantissa + 2;
  const Bits kept = digits >> dropped, rest = digits - (kept << dropped),
             tie = one << (dropped - 1);
  const bool up =
      m == rn ? rest + (kept & 1) > tie : rest != 0 && away_from_zero(m, is_negative(x));
  return (unsigned(exponent < 1 ? 0 : exponent - 1) << Format::mantissa) + unsigned(kept) + up;
}

// The bits of x in the narrower Format, which has IEEE's infinity and NaN.
template <class Format, class T> __host__ __device__ inline unsigned narrow(T x, mode m) {
  if (is_nan(x)) {
    return Format::sign - 1;
  }
  const bool may_overflow = m == rn || away_from_zero(m, is_negative(x)) || !is_finite(x);
  const unsigned limit = Format::infinity - !may_overflow,
                 magnitude = narrow_magnitude<Format>(x, m);
  return (is_negative(x) ? Format::sign : 0) | (magnitude < limit ? magnitude : limit);
}

// The value of finite bits of a Format whose exponent is narrower than float's.
template <class Format> __host__ __device__ inline float widen_finite(unsigned bits) {
  const unsigned magnitude = bits & (Format::sign - 1);
  const float value =
      magnitude >> Format::mantissa
          ? bits_as<float>((magnitude << (23 - Format::mantissa)) + ((127u - Format::bias) << 23))
          : float(magnitude) * bits_as<float>((128u - Format::bias - Format::mantissa) << 23);
  return bits & Format::sign ? -value : value;
}

// An integer as a double. Digits that do not fit leave a trace, so it can be rounded once more.
template <class Integer> __host__ __device__ inline double sticky_double(Integer x) {
  if (sizeof(Integer) < 8) {
    return double(x);
  }
  const bool negative = x < Integer(1) && x != 0;
  unsigned long long magnitude = negative ? 0 - (unsigned long long)x : x;
  if (magnitude >> 53) {
    magnitude = (magnitude | ((magnitude & 0x7ff) + 0x7ff)) & ~0x7ffull;
  }
  return negative ? -double(magnitude) : double(magnitude);
}

__host__ __device__ inline float whole(float x, mode m) {
  return m == rn   ? __builtin_rintf(x)
         : m == rz ? __builtin_truncf(x)
         : m == ru ? __builtin_ceilf(x)
                   : __builtin_floorf(x);
}
__host__ __device__ inline double whole(double x, mode m) {
  return m == rn   ? __builtin_rint(x)
         : m == rz ? __builtin_trunc(x)
         : m == ru ? __builtin_ceil(x)
                   : __builtin_floor(x);
}

// What is out of range gives the nearest integer that there is. NaN gives what it does on NVIDIA
// GPUs: the top bit alone if either type has 64 bits, and else 0.
template <class Integer, class T> __host__ __device__ inline Integer to_integer(T x, mode m) {
  const unsigned long long top = 1ull << (8 * sizeof(Integer) - 1);
  const Integer lowest = std::is_signed<Integer>::value ? Integer(top) : Integer(0),
                highest = Integer(~lowest);
  const T beyond = std::is_signed<Integer>::value ? T(top) : 2 * T(top), rounded = whole(x, m);
  if (is_nan(x)) {
    return sizeof(Integer) == 8 || sizeof(T) == 8 ? Integer(top) : Integer(0);
  }
  return rounded <= T(lowest) ? lowest : rounded >= beyond ? highest : Integer(rounded);
}

// What rounding took from a + b, which was rounded to `sum`.
template <class T> __host__ __device__ inline T sum_error(T a, T b, T sum) {
  CU2HIP_AS_WRITTEN
  const bool a_larger = (a < 0 ? -a : a) >= (b < 0 ? -b : b);
  return (a_larger ? b : a) - (sum - (a_larger ? a : b));
}

// Redirects a result that was rounded to the nearest. `error` has the sign of exact - nearest.
template <class T> __host__ __device__ inline T redirect(T nearest, T error, mode m) {
  if (m == rn || !(error < 0 || error > 0)) {
    return nearest;
  }
  const bool exact_is_further = (error < 0) == is_negative(nearest);
  const bool away = away_from_zero(m, is_negative(nearest));
  return bits_as<T>(bits_of(nearest) + (exact_is_further && away) - (!exact_is_further && !away));
}

} // namespace floating
} // namespace cu2hip

#endif

#endif
