// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Arithmetic on the bytes or halves of a word (__vadd4, ...), and the three-way minima and maxima
// (__vimax3_s32, ...). All are templates, so that a program's own function of the same name wins.
#ifndef CU2HIP_COMPAT_SIMD_H
#define CU2HIP_COMPAT_SIMD_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

namespace cu2hip {
namespace simd {

// A word as a vector of Element. The compiler picks AMD's packed instructions from it.
template <class Element> struct word {
  typedef Element type __attribute__((ext_vector_type(4 / sizeof(Element))));
};
template <class Element> __host__ __device__ inline typename word<Element>::type split(unsigned x) {
  return __builtin_bit_cast(typename word<Element>::type, x);
}
template <class Vector> __host__ __device__ inline unsigned join(Vector v) {
  return __builtin_bit_cast(unsigned, v);
}

template <class Element> __host__ __device__ inline unsigned larger(unsigned a, unsigned b) {
  return join(__builtin_elementwise_max(split<Element>(a), split<Element>(b)));
}
template <class Element> __host__ __device__ inline unsigned smaller(unsigned a, unsigned b) {
  return join(__builtin_elementwise_min(split<Element>(a), split<Element>(b)));
}

// The lowest and the highest bit of every element.
template <class Element> __host__ __device__ constexpr unsigned low_bits() {
  return sizeof(Element) == 1 ? 0x01010101u : sizeof(Element) == 2 ? 0x00010001u : 1u;
}
template <class Element> __host__ __device__ constexpr unsigned high_bits() {
  return low_bits<Element>() << (8 * sizeof(Element) - 1);
}

// These wrap around. With the top bits set aside no carry reaches a neighbour.
template <class Element> __host__ __device__ inline unsigned add(unsigned a, unsigned b) {
  const unsigned top = high_bits<Element>();
  return ((a & ~top) + (b & ~top)) ^ ((a ^ b) & top);
}
template <class Element> __host__ __device__ inline unsigned subtract(unsigned a, unsigned b) {
  const unsigned top = high_bits<Element>();
  return ((a | top) - (b & ~top)) ^ ((a ^ ~b) & top);
}

template <class Element> __device__ inline unsigned add_clamped(unsigned a, unsigned b) {
  return join(__builtin_elementwise_add_sat(split<Element>(a), split<Element>(b)));
}
template <class Element> __device__ inline unsigned subtract_clamped(unsigned a, unsigned b) {
  return join(__builtin_elementwise_sub_sat(split<Element>(a), split<Element>(b)));
}
template <class Element> __device__ inline unsigned distance(unsigned a, unsigned b) {
  return subtract<Element>(larger<Element>(a, b), smaller<Element>(a, b));
}
template <class Element> __device__ inline unsigned half_difference(unsigned a, unsigned b) {
  return ((a ^ b) & ~low_bits<Element>()) >> 1;
}

// Signed averages round halves away from zero.
template <class Element> __device__ inline unsigned signed_average(unsigned a, unsigned b) {
  auto average = split<Element>(0);
#pragma unroll
  for (unsigned i = 0; i < 4 / sizeof(Element); i++) {
    const int sum = split<Element>(a)[i] + split<Element>(b)[i];
    average[i] = Element((sum + (sum >= 0)) >> 1);
  }
  return join(average);
}

// Flipping the sign bits keeps the distances and makes the elements unsigned.
template <class Element> __device__ inline unsigned sum_of_distances(unsigned a, unsigned b) {
  const unsigned flip = Element(-1) < 0 ? high_bits<Element>() : 0;
  return sizeof(Element) == 1 ? __builtin_amdgcn_sad_u8(a ^ flip, b ^ flip, 0)
                              : __builtin_amdgcn_sad_u16(a ^ flip, b ^ flip, 0);
}

} // namespace simd
} // namespace cu2hip

#define CU2HIP_UNARY(name, value)                                                                  \
  template <class = void> __device__ inline unsigned name(unsigned a) {                            \
    return value;                                                                                  \
  }
#define CU2HIP_BINARY(name, value)                                                                 \
  template <class = void> __device__ inline unsigned name(unsigned a, unsigned b) {                \
    return value;                                                                                  \
  }
// __vcmp* gives all ones in each element where the relation holds, and __vset* gives 1.
#define CU2HIP_RELATION(suffix, Element, relation)                                                 \
  CU2HIP_BINARY(__vcmp##suffix, cu2hip::simd::join(cu2hip::simd::split<Element>(a)                 \
                                                       relation cu2hip::simd::split<Element>(b)))  \
  CU2HIP_BINARY(__vset##suffix, __vcmp##suffix(a, b) & cu2hip::simd::low_bits<Element>())
// `kind` is s or u, and n the number of elements.
#define CU2HIP_BY_SIGN(kind, n, Element)                                                           \
  CU2HIP_RELATION(ge##kind##n, Element, >=)                                                        \
  CU2HIP_RELATION(gt##kind##n, Element, >)                                                         \
  CU2HIP_RELATION(le##kind##n, Element, <=)                                                        \
  CU2HIP_RELATION(lt##kind##n, Element, <)                                                         \
  CU2HIP_BINARY(__vabsdiff##kind##n, cu2hip::simd::distance<Element>(a, b))                        \
  CU2HIP_BINARY(__vadd##kind##s##n, cu2hip::simd::add_clamped<Element>(a, b))                      \
  CU2HIP_BINARY(__vmax##kind##n, cu2hip::simd::larger<Element>(a, b))                              \
  CU2HIP_BINARY(__vmin##kind##n, cu2hip::simd::smaller<Element>(a, b))                             \
  CU2HIP_BINARY(__vsad##kind##n, cu2hip::simd::sum_of_distances<Element>(a, b))                    \
  CU2HIP_BINARY(__vsub##kind##s##n, cu2hip::simd::subtract_clamped<Element>(a, b))
#define CU2HIP_BY_COUNT(n, Signed, Unsigned)                                                       \
  CU2HIP_BY_SIGN(s, n, Signed)                                                                     \
  CU2HIP_BY_SIGN(u, n, Unsigned)                                                                   \
  CU2HIP_RELATION(eq##n, Unsigned, ==)                                                             \
  CU2HIP_RELATION(ne##n, Unsigned, !=)                                                             \
  CU2HIP_BINARY(__vadd##n, cu2hip::simd::add<Unsigned>(a, b))                                      \
  CU2HIP_BINARY(__vavgs##n, cu2hip::simd::signed_average<Signed>(a, b))                            \
  CU2HIP_BINARY(__vavgu##n, (a | b) - cu2hip::simd::half_difference<Unsigned>(a, b))               \
  CU2HIP_BINARY(__vhaddu##n, (a & b) + cu2hip::simd::half_difference<Unsigned>(a, b))              \
  CU2HIP_BINARY(__vsub##n, cu2hip::simd::subtract<Unsigned>(a, b))                                 \
  CU2HIP_UNARY(__vabs##n, cu2hip::simd::larger<Signed>(a, cu2hip::simd::subtract<Signed>(0, a)))   \
  CU2HIP_UNARY(__vabsss##n,                                                                        \
               cu2hip::simd::larger<Signed>(a, cu2hip::simd::subtract_clamped<Signed>(0, a)))      \
  CU2HIP_UNARY(__vneg##n, cu2hip::simd::subtract<Signed>(0, a))                                    \
  CU2HIP_UNARY(__vnegss##n, cu2hip::simd::subtract_clamped<Signed>(0, a))
CU2HIP_BY_COUNT(2, short, unsigned short)
CU2HIP_BY_COUNT(4, signed char, unsigned char)
#undef CU2HIP_BY_COUNT
#undef CU2HIP_BY_SIGN
#undef CU2HIP_RELATION
#undef CU2HIP_BINARY
#undef CU2HIP_UNARY

// `op` is max or min, T the type of the arguments and Element that of their elements.
#define CU2HIP_THREE_WAY(op, pick, suffix, T, Element)                                             \
  template <class = void> __host__ __device__ inline T __vi##op##3_##suffix(T a, T b, T c) {       \
    return cu2hip::simd::pick<Element>(cu2hip::simd::pick<Element>(a, b), c);                      \
  }                                                                                                \
  template <class = void> __host__ __device__ inline T __viadd##op##_##suffix(T a, T b, T c) {     \
    return cu2hip::simd::pick<Element>(cu2hip::simd::add<Element>(a, b), c);                       \
  }
#define CU2HIP_RELU(op, pick, suffix, T, Element)                                                  \
  template <class = void> __host__ __device__ inline T __vi##op##_##suffix##_relu(T a, T b) {      \
    return cu2hip::simd::larger<Element>(cu2hip::simd::pick<Element>(a, b), 0);                    \
  }                                                                                                \
  template <class = void>                                                                          \
  __host__ __device__ inline T __vi##op##3_##suffix##_relu(T a, T b, T c) {                        \
    return cu2hip::simd::larger<Element>(__vi##op##3_##suffix(a, b, c), 0);                        \
  }                                                                                                \
  template <class = void>                                                                          \
  __host__ __device__ inline T __viadd##op##_##suffix##_relu(T a, T b, T c) {                      \
    return cu2hip::simd::larger<Element>(__viadd##op##_##suffix(a, b, c), 0);                      \
  }
// These also tell whether the first argument won.
#define CU2HIP_WINNER(op, pick, kind, T, Element)                                                  \
  template <class = void>                                                                          \
  __host__ __device__ inline T __vib##op##_##kind##32(T a, T b, bool *first) {                     \
    const T best = cu2hip::simd::pick<T>(a, b);                                                    \
    *first = best == a;                                                                            \
    return best;                                                                                   \
  }                                                                                                \
  template <class = void>                                                                          \
  __host__ __device__ inline unsigned __vib##op##_##kind##16x2(unsigned a, unsigned b, bool *high, \
                                                               bool *low) {                        \
    const unsigned best = cu2hip::simd::pick<Element>(a, b);                                       \
    *high = (best ^ a) >> 16 == 0;                                                                 \
    *low = (best ^ a) << 16 == 0;                                                                  \
    return best;                                                                                   \
  }
#define CU2HIP_EXTREMES(op, pick)                                                                  \
  CU2HIP_THREE_WAY(op, pick, s32, int, int)                                                        \
  CU2HIP_THREE_WAY(op, pick, u32, unsigned, unsigned)                                              \
  CU2HIP_THREE_WAY(op, pick, s16x2, unsigned, short)                                               \
  CU2HIP_THREE_WAY(op, pick, u16x2, unsigned, unsigned short)                                      \
  CU2HIP_RELU(op, pick, s32, int, int)                                                             \
  CU2HIP_RELU(op, pick, s16x2, unsigned, short)                                                    \
  CU2HIP_WINNER(op, pick, s, int, short)                                                           \
  CU2HIP_WINNER(op, pick, u, unsigned, unsigned short)
CU2HIP_EXTREMES(max, larger)
CU2HIP_EXTREMES(min, smaller)
#undef CU2HIP_EXTREMES
#undef CU2HIP_WINNER
#undef CU2HIP_RELU
#undef CU2HIP_THREE_WAY

#endif

#endif
