// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Integer intrinsics: dot products, byte swaps, and those that HIP has with another result.
#ifndef CU2HIP_COMPAT_INTEGER_H
#define CU2HIP_COMPAT_INTEGER_H

#include "base.h"

#if CU2HIP_NVIDIA
#define cu2hip_fns __fns
#define cu2hip_hadd __hadd
#define cu2hip_popc __popc
#define cu2hip_popcll __popcll
#define cu2hip_rhadd __rhadd
#define cu2hip_sad __sad
#define cu2hip_uhadd __uhadd
#define cu2hip_umul24 __umul24
#define cu2hip_urhadd __urhadd
#elif CU2HIP_AMD && CU2HIP_KERNELS

// HIP's differ in whether the result is signed, which shows in `__popc(x) - 16`.
__device__ inline int cu2hip_popc(unsigned x) {
  return __builtin_popcount(x);
}
__device__ inline int cu2hip_popcll(unsigned long long x) {
  return __builtin_popcountll(x);
}
__device__ inline unsigned cu2hip_umul24(unsigned x, unsigned y) {
  return (x & 0xffffffu) * (y & 0xffffffu);
}

// HIP's subtracts the signed numbers, which overflows where they are far apart.
__device__ inline unsigned cu2hip_sad(int x, int y, unsigned z) {
  return (x > y ? (unsigned)x - (unsigned)y : (unsigned)y - (unsigned)x) + z;
}

// Averages that cannot overflow. Those of ROCm 5 do, and the signed ones return only 0 or 1.
__device__ inline int cu2hip_hadd(int x, int y) {
  return (x & y) + ((x ^ y) >> 1);
}
__device__ inline int cu2hip_rhadd(int x, int y) {
  return (x | y) - ((x ^ y) >> 1);
}
__device__ inline unsigned cu2hip_uhadd(unsigned x, unsigned y) {
  return (x & y) + ((x ^ y) >> 1);
}
__device__ inline unsigned cu2hip_urhadd(unsigned x, unsigned y) {
  return (x | y) - ((x ^ y) >> 1);
}

// The position of the offset'th set bit, counting from `base`; all ones if there is none,
// where HIP gives a signed -1.
__device__ inline unsigned cu2hip_fns(unsigned bits, unsigned base, int offset) {
  if (offset == 0) {
    return base < 32 && (bits >> base & 1) ? base : ~0u;
  }
  const int step = offset > 0 ? 1 : -1;
  for (unsigned bit = base; bit < 32; bit += step) {
    if ((bits >> bit & 1) && (offset -= step) == 0) {
      return bit;
    }
  }
  return ~0u;
}

// From here on all are templates, so that a function of the same name in HIP or in the program
// wins.

template <class = void> __host__ __device__ inline unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
template <class = void> __host__ __device__ inline unsigned __nv_bswap32(unsigned x) {
  return __builtin_bswap32(x);
}
template <class = void>
__host__ __device__ inline unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

namespace cu2hip {
namespace dot {

// `sum` plus the products of a's elements with b's, from b's element `first` on. It wraps around.
template <class First, class Second>
__device__ inline unsigned accumulate(unsigned a, unsigned b, int first, unsigned sum) {
#pragma unroll
  for (unsigned i = 0; i < 4 / sizeof(First); i++) {
    sum += unsigned(First(a >> 8 * sizeof(First) * i) * Second(b >> 8 * (first + i)));
  }
  return sum;
}

template <class Vector> __device__ inline unsigned packed(const Vector &v) {
  unsigned word;
  __builtin_memcpy(&word, &v, sizeof word);
  return word;
}

} // namespace dot
} // namespace cu2hip

#if defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) ||    \
    defined(__gfx950__) || defined(__gfx1030__)
#define CU2HIP_DOT4 1
#elif defined(__GFX11__) || (defined(__GFX12__) && !defined(__gfx1250__))
#define CU2HIP_DOT4 2 // the signed instruction has another form
#else
#define CU2HIP_DOT4 0
#endif

template <class = void> __device__ inline int __dp4a(int a, int b, int c) {
#if CU2HIP_DOT4 == 1
  return __builtin_amdgcn_sdot4(a, b, c, false);
#elif CU2HIP_DOT4 == 2
  return __builtin_amdgcn_sudot4(true, a, true, b, c, false);
#else
  return cu2hip::dot::accumulate<signed char, signed char>(a, b, 0, c);
#endif
}
template <class = void> __device__ inline unsigned __dp4a(unsigned a, unsigned b, unsigned c) {
#if CU2HIP_DOT4
  return __builtin_amdgcn_udot4(a, b, c, false);
#else
  return cu2hip::dot::accumulate<unsigned char, unsigned char>(a, b, 0, c);
#endif
}
#undef CU2HIP_DOT4

#define CU2HIP_ON_VECTORS(name, Word, First, Second)                                               \
  template <class = void> __device__ inline Word name(First a, Second b, Word c) {                 \
    return name(Word(cu2hip::dot::packed(a)), Word(cu2hip::dot::packed(b)), c);                    \
  }
#define CU2HIP_DP2A(name, first)                                                                   \
  template <class = void> __device__ inline int name(int a, int b, int c) {                        \
    return cu2hip::dot::accumulate<short, signed char>(a, b, first, c);                            \
  }                                                                                                \
  template <class = void> __device__ inline unsigned name(unsigned a, unsigned b, unsigned c) {    \
    return cu2hip::dot::accumulate<unsigned short, unsigned char>(a, b, first, c);                 \
  }                                                                                                \
  CU2HIP_ON_VECTORS(name, int, short2, char4)                                                      \
  CU2HIP_ON_VECTORS(name, unsigned, ushort2, uchar4)
CU2HIP_ON_VECTORS(__dp4a, int, char4, char4)
CU2HIP_ON_VECTORS(__dp4a, unsigned, uchar4, uchar4)
CU2HIP_DP2A(__dp2a_lo, 0)
CU2HIP_DP2A(__dp2a_hi, 2)
#undef CU2HIP_DP2A
#undef CU2HIP_ON_VECTORS

#endif

#endif
