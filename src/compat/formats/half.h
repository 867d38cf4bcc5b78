// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Comparisons and arithmetic on half, half2, bfloat16 and bfloat162: those that HIP lacks for one
// of the types, under CUDA's names, and those that it has with other results, as cu2hip_*.
// All are templates, so that a function of the same name in HIP or in the program wins.
#ifndef CU2HIP_COMPAT_HALF_H
#define CU2HIP_COMPAT_HALF_H

#include "half_bits.h"
#include "integer.h"

#if CU2HIP_NVIDIA
#define cu2hip_hadd2_sat __hadd2_sat
#define cu2hip_hadd_sat __hadd_sat
#define cu2hip_hbequ2 __hbequ2
#define cu2hip_hbgeu2 __hbgeu2
#define cu2hip_hbgtu2 __hbgtu2
#define cu2hip_hbleu2 __hbleu2
#define cu2hip_hbltu2 __hbltu2
#define cu2hip_hbne2 __hbne2
#define cu2hip_hbneu2 __hbneu2
#define cu2hip_hfma __hfma
#define cu2hip_hfma2 __hfma2
#define cu2hip_hfma2_sat __hfma2_sat
#define cu2hip_hfma_sat __hfma_sat
#define cu2hip_hgt2 __hgt2
#define cu2hip_hisinf __hisinf
#define cu2hip_hisnan2 __hisnan2
#define cu2hip_hmax __hmax
#define cu2hip_hmax2 __hmax2
#define cu2hip_hmax_nan __hmax_nan
#define cu2hip_hmin __hmin
#define cu2hip_hmin2 __hmin2
#define cu2hip_hmin_nan __hmin_nan
#define cu2hip_hmul2_sat __hmul2_sat
#define cu2hip_hmul_sat __hmul_sat
#define cu2hip_hne __hne
#define cu2hip_hne2 __hne2
#define cu2hip_hsub2_sat __hsub2_sat
#define cu2hip_hsub_sat __hsub_sat
#elif CU2HIP_AMD && defined(__cplusplus)
#include <math.h>

namespace cu2hip {
namespace floating {

template <class T> __host__ __device__ inline T converted(const T &x) {
  return x;
}

// A number beats NaN, and +0 beats -0, as in AMD's instructions.
__host__ __device__ inline float larger(float x, float y) {
#if defined(__HIP_DEVICE_COMPILE__)
  return __builtin_fmaxf(x, y);
#else
  return x > y || is_nan(y) || (x == y && is_negative(y)) ? x : y;
#endif
}
__host__ __device__ inline float smaller(float x, float y) {
  return -larger(-x, -y);
}
__host__ __device__ inline float unless_nan(float result, float x, float y) {
  return is_nan(x) ? x : is_nan(y) ? y : result;
}
__host__ __device__ inline float saturated(float x) {
  return x > 0 ? (x < 1 ? x : 1.0f) : 0.0f;
}
__host__ __device__ inline float rectified(float x) {
  return x <= 0 ? 0.0f : x;
}

template <class T> __host__ __device__ inline float fused_in(float x, float y, float z) {
  return widen<T>(shorten<T>(fused_for<T>(x, y, z)));
}

} // namespace floating
} // namespace cu2hip

// Each of these defines a function on scalars and one on pairs, from a float expression in x, y, z.
// A float has so many more digits that rounding a sum or a product twice does no harm.
#define CU2HIP_ELEMENT(argument, i)                                                                \
  cu2hip::floating::value_of(cu2hip::floating::converted<T>(argument), i)
#define CU2HIP_UNARY(scalar, pair, value)                                                          \
  template <class First, class T = cu2hip::floating::scalar_for<First>>                            \
  __host__ __device__ inline T scalar(const First &a) {                                            \
    const float x = CU2HIP_ELEMENT(a, 0);                                                          \
    return cu2hip::floating::scalar_of<T>(float(value));                                           \
  }                                                                                                \
  template <class First = __half2, class T = cu2hip::floating::pair_for<First>>                    \
  __host__ __device__ inline T pair(const First &a) {                                              \
    const auto at = [](float x) { return float(value); };                                          \
    return cu2hip::floating::pair_of<T>(at(CU2HIP_ELEMENT(a, 0)), at(CU2HIP_ELEMENT(a, 1)));       \
  }
#define CU2HIP_BINARY(kind, name, Result, value, result)                                           \
  template <class First, class Second = First,                                                     \
            class T = cu2hip::floating::kind##_for<First, Second>>                                 \
  __host__ __device__ inline Result name(const First &a, const Second &b) {                        \
    const auto of = [](float x, float y) { CU2HIP_AS_WRITTEN return value; };                      \
    const auto at = [&](int i) { return of(CU2HIP_ELEMENT(a, i), CU2HIP_ELEMENT(b, i)); };         \
    return result;                                                                                 \
  }
#define CU2HIP_ARITHMETIC(on_scalars, on_pairs, value)                                             \
  CU2HIP_BINARY(scalar, on_scalars, T, value, cu2hip::floating::scalar_of<T>(at(0)))               \
  CU2HIP_BINARY(pair, on_pairs, T, value, cu2hip::floating::pair_of<T>(at(0), at(1)))
#define CU2HIP_FUSED(kind, name, finish, result)                                                   \
  template <class First, class Second = First, class Third = First,                                \
            class T = cu2hip::floating::kind##_for<First, Second, Third>>                          \
  __host__ __device__ inline T name(const First &a, const Second &b, const Third &c) {             \
    const auto at = [&](int i) {                                                                   \
      return cu2hip::floating::finish(cu2hip::floating::fused_for<T>(                              \
          CU2HIP_ELEMENT(a, i), CU2HIP_ELEMENT(b, i), CU2HIP_ELEMENT(c, i)));                      \
    };                                                                                             \
    return result;                                                                                 \
  }
// The three prefixes are those of the forms for scalars, for pairs and for both elements at once.
#define CU2HIP_RELATION(name, one, each, both, holds)                                              \
  CU2HIP_BINARY(scalar, one##h##name, bool, holds, at(0))                                          \
  CU2HIP_BINARY(pair, each##h##name##2, T, holds,                                                  \
                cu2hip::floating::pair_of<T>(float(at(0)), float(at(1))))                          \
  CU2HIP_BINARY(pair, both##hb##name##2, bool, holds, at(0) && at(1))                              \
  CU2HIP_BINARY(pair, __h##name##2_mask, unsigned, holds,                                          \
                (at(0) ? 0xffffu : 0) | (at(1) ? 0xffff0000u : 0))

CU2HIP_RELATION(eq, __, __, __, x == y)
CU2HIP_RELATION(ne, cu2hip_, cu2hip_, cu2hip_, (x < y || x > y))
CU2HIP_RELATION(le, __, __, __, x <= y)
CU2HIP_RELATION(ge, __, __, __, x >= y)
CU2HIP_RELATION(lt, __, __, __, x < y)
CU2HIP_RELATION(gt, __, cu2hip_, __, x > y)
CU2HIP_RELATION(equ, __, __, cu2hip_, !(x < y || x > y))
CU2HIP_RELATION(neu, __, __, cu2hip_, x != y)
CU2HIP_RELATION(leu, __, __, cu2hip_, !(x > y))
CU2HIP_RELATION(geu, __, __, cu2hip_, !(x < y))
CU2HIP_RELATION(ltu, __, __, cu2hip_, !(x >= y))
CU2HIP_RELATION(gtu, __, __, cu2hip_, !(x <= y))

CU2HIP_ARITHMETIC(__hadd_rn, __hadd2_rn, x + y)
CU2HIP_ARITHMETIC(__hsub_rn, __hsub2_rn, x - y)
CU2HIP_ARITHMETIC(__hmul_rn, __hmul2_rn, (x) * (y))
CU2HIP_ARITHMETIC(cu2hip_hadd_sat, cu2hip_hadd2_sat, cu2hip::floating::saturated(x + y))
CU2HIP_ARITHMETIC(cu2hip_hsub_sat, cu2hip_hsub2_sat, cu2hip::floating::saturated(x - y))
CU2HIP_ARITHMETIC(cu2hip_hmul_sat, cu2hip_hmul2_sat, cu2hip::floating::saturated((x) * (y)))
CU2HIP_ARITHMETIC(cu2hip_hmax, cu2hip_hmax2, cu2hip::floating::larger(x, y))
CU2HIP_ARITHMETIC(cu2hip_hmin, cu2hip_hmin2, cu2hip::floating::smaller(x, y))
CU2HIP_ARITHMETIC(cu2hip_hmax_nan, __hmax2_nan,
                  cu2hip::floating::unless_nan(cu2hip::floating::larger(x, y), x, y))
CU2HIP_ARITHMETIC(cu2hip_hmin_nan, __hmin2_nan,
                  cu2hip::floating::unless_nan(cu2hip::floating::smaller(x, y), x, y))

// HIP rounds twice for bfloat16.
CU2HIP_FUSED(scalar, cu2hip_hfma, converted, cu2hip::floating::scalar_of<T>(at(0)))
CU2HIP_FUSED(pair, cu2hip_hfma2, converted, cu2hip::floating::pair_of<T>(at(0), at(1)))
CU2HIP_FUSED(scalar, cu2hip_hfma_sat, saturated, cu2hip::floating::scalar_of<T>(at(0)))
CU2HIP_FUSED(pair, cu2hip_hfma2_sat, saturated, cu2hip::floating::pair_of<T>(at(0), at(1)))
CU2HIP_FUSED(scalar, __hfma_relu, rectified, cu2hip::floating::scalar_of<T>(at(0)))
CU2HIP_FUSED(pair, __hfma2_relu, rectified, cu2hip::floating::pair_of<T>(at(0), at(1)))

CU2HIP_UNARY(htanh, h2tanh, tanhf(x))
CU2HIP_UNARY(htanh_approx, h2tanh_approx, tanhf(x))

// a * b + c, with each pair taken as a complex number.
template <class First, class Second = First, class Third = First,
          class T = cu2hip::floating::pair_for<First, Second, Third>>
__host__ __device__ inline T __hcmadd(const First &a, const Second &b, const Third &c) {
  using cu2hip::floating::fused_in;
  const float ar = CU2HIP_ELEMENT(a, 0), ai = CU2HIP_ELEMENT(a, 1);
  const float br = CU2HIP_ELEMENT(b, 0), bi = CU2HIP_ELEMENT(b, 1);
  return cu2hip::floating::pair_of<T>(
      fused_in<T>(-ai, bi, fused_in<T>(ar, br, CU2HIP_ELEMENT(c, 0))),
      fused_in<T>(ai, br, fused_in<T>(ar, bi, CU2HIP_ELEMENT(c, 1))));
}

// -1 for minus infinity, where HIP gives 1.
template <class First, class T = cu2hip::floating::scalar_for<First>>
__host__ __device__ inline int cu2hip_hisinf(const First &a) {
  const float x = CU2HIP_ELEMENT(a, 0);
  return cu2hip::floating::is_finite(x) || cu2hip::floating::is_nan(x) ? 0
         : cu2hip::floating::is_negative(x)                            ? -1
                                                                       : 1;
}

template <class First, class T = cu2hip::floating::pair_for<First>>
__host__ __device__ inline T cu2hip_hisnan2(const First &a) {
  return cu2hip::floating::pair_of<T>(float(cu2hip::floating::is_nan(CU2HIP_ELEMENT(a, 0))),
                                      float(cu2hip::floating::is_nan(CU2HIP_ELEMENT(a, 1))));
}

// __hadd is also the average of two integers, which integer.h has.
template <class First, class Second>
__host__ __device__ inline
    typename std::enable_if<std::is_class<First>::value || std::is_class<Second>::value,
                            cu2hip::floating::scalar_for<First, Second>>::type
    cu2hip_hadd(const First &a, const Second &b) {
  return __hadd_rn<First, Second>(a, b);
}

#undef CU2HIP_RELATION
#undef CU2HIP_FUSED
#undef CU2HIP_ARITHMETIC
#undef CU2HIP_BINARY
#undef CU2HIP_UNARY
#undef CU2HIP_ELEMENT

#endif

#endif
