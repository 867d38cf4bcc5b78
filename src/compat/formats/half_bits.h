// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What the half and bfloat16 headers share. They work on the bits of HIP's types and only declare
// them, so they may come before <hip/hip_fp16.h> and do not bring it in.
#ifndef CU2HIP_COMPAT_HALF_BITS_H
#define CU2HIP_COMPAT_HALF_BITS_H

#include "rounding.h"

#if CU2HIP_AMD && defined(__cplusplus)

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace cu2hip {
namespace floating {

template <> struct format_of<__half> : format<5, 10> {};
template <> struct format_of<__hip_bfloat16> : format<8, 7> {};

template <class T> struct is_bfloat : std::false_type {};
template <> struct is_bfloat<__hip_bfloat16> : std::true_type {};
template <> struct is_bfloat<__hip_bfloat162> : std::true_type {};

// The types that a call with such arguments works in. Numbers and other classes convert to them.
template <class First, class Second = First, class Third = First>
using scalar_for = typename std::conditional<is_bfloat<First>::value || is_bfloat<Second>::value ||
                                                 is_bfloat<Third>::value,
                                             __hip_bfloat16, __half>::type;
template <class First, class Second = First, class Third = First>
using pair_for = typename std::conditional<is_bfloat<scalar_for<First, Second, Third>>::value,
                                           __hip_bfloat162, __half2>::type;

// The bits of a scalar (element 0) or of one element of a pair.
__host__ __device__ inline unsigned short element_bits(const void *object, int element) {
  unsigned short bits;
  __builtin_memcpy(&bits, static_cast<const char *>(object) + element * sizeof bits, sizeof bits);
  return bits;
}

// T may be a scalar or a pair type.
template <class T> __host__ __device__ inline float widen(unsigned short bits) {
  if (is_bfloat<T>::value) {
    return bits_as<float>(unsigned(bits) << 16);
  }
#if defined(__HIP__)
  return bits_as<_Float16>(bits);
#else
  return (bits & 0x7c00) == 0x7c00
             ? bits_as<float>((bits & 0x8000u) << 16 | 0x7f800000 | (bits & 0x3ff) << 13)
             : widen_finite<format_of<__half>>(bits);
#endif
}

template <class T> __host__ __device__ inline float value_of(const T &x, int element = 0) {
  return widen<T>(element_bits(&x, element));
}

// The bits of x in the scalar type that belongs to T.
template <class T, class From>
__host__ __device__ inline unsigned short shorten(From x, mode m = rn) {
#if defined(__HIP__)
  if (!is_bfloat<T>::value && sizeof(From) == 4 && m == rn) {
    return bits_as<unsigned short>(_Float16(x));
  }
#endif
  if (is_bfloat<T>::value && sizeof(From) == 4 && m == rn) {
    const unsigned bits = bits_of(float(x));
    return is_nan(x) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
  return (unsigned short)narrow<format_of<scalar_for<T>>>(x, m);
}

template <class T, class From> __host__ __device__ inline T scalar_of(From x, mode m = rn) {
  return bits_as<T>(shorten<T>(x, m));
}

template <class T, class From> __host__ __device__ inline T pair_of(From low, From high) {
  const unsigned short bits[] = {shorten<T>(low), shorten<T>(high)};
  return bits_as<T>(bits);
}

// A float that rounds to T as the exact a * b + c does. The nearest float would not if it is a tie.
template <class T> __host__ __device__ inline float fused_for(float a, float b, float c) {
#if defined(__HIP_DEVICE_COMPILE__)
  if (!is_bfloat<T>::value) {
    return __builtin_fmaf16(_Float16(a), _Float16(b), _Float16(c));
  }
#endif
  const float nearest = __builtin_fmaf(a, b, c);
  if (__builtin_expect((bits_of(nearest) & 0xffff) != 0x8000, true)) {
    return nearest;
  }
  const double error = __builtin_fma(a, b, -double(nearest)) + c,
               outwards = nearest < 0 ? -error : error;
  return bits_as<float>(bits_of(nearest) + (outwards > 0) - (outwards < 0));
}

} // namespace floating
} // namespace cu2hip

#endif

#endif
