// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/std/bit>, which does not need C++20 as <bit> does.
#ifndef CU2HIP_COMPAT_LIBCU_BIT_H
#define CU2HIP_COMPAT_LIBCU_BIT_H

#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/bit>
#elif CU2HIP_AMD && defined(__cplusplus)

namespace cu2hip {
namespace libcu_std {

template <class To, class From> __host__ __device__ constexpr To bit_cast(const From &x) {
  return __builtin_bit_cast(To, x);
}

template <class T> __host__ __device__ constexpr int bits_in() {
  return 8 * sizeof(T);
}

template <class T> __host__ __device__ constexpr int popcount(T x) {
  return sizeof(T) > 4 ? __builtin_popcountll(x) : __builtin_popcount(unsigned(x));
}
template <class T> __host__ __device__ constexpr int bit_width(T x) {
  return x == 0 ? 0 : sizeof(T) > 4 ? 64 - __builtin_clzll(x) : 32 - __builtin_clz(unsigned(x));
}
template <class T> __host__ __device__ constexpr int countr_zero(T x) {
  return x == 0 ? bits_in<T>() : sizeof(T) > 4 ? __builtin_ctzll(x) : __builtin_ctz(unsigned(x));
}
template <class T> __host__ __device__ constexpr int countl_zero(T x) {
  return bits_in<T>() - libcu_std::bit_width(x);
}
template <class T> __host__ __device__ constexpr int countl_one(T x) {
  return libcu_std::countl_zero(T(~x));
}
template <class T> __host__ __device__ constexpr int countr_one(T x) {
  return libcu_std::countr_zero(T(~x));
}
template <class T> __host__ __device__ constexpr bool has_single_bit(T x) {
  return libcu_std::popcount(x) == 1;
}
template <class T> __host__ __device__ constexpr T bit_floor(T x) {
  return x ? T(T(1) << (libcu_std::bit_width(x) - 1)) : T(0);
}
template <class T> __host__ __device__ constexpr T bit_ceil(T x) {
  return x > 1 ? T(T(1) << libcu_std::bit_width(T(x - 1))) : T(1);
}

template <class T> __host__ __device__ constexpr T rotl(T x, int places) {
  return T(x << (unsigned(places) % bits_in<T>()) | x >> (-unsigned(places) % bits_in<T>()));
}
template <class T> __host__ __device__ constexpr T rotr(T x, int places) {
  return libcu_std::rotl(x, int(-unsigned(places)));
}

template <class T> __host__ __device__ constexpr T byteswap(T x) {
  return T(__builtin_bswap64((unsigned long long)x) >> (64 - bits_in<T>()));
}

} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
