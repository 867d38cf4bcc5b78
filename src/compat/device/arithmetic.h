// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Floating-point arithmetic with a named rounding (__fadd_rd, __dsqrt_ru, ...), exact for all
// inputs. Each is rounded to the nearest first, and then moved by the sign of its exact error.
#ifndef CU2HIP_COMPAT_ARITHMETIC_H
#define CU2HIP_COMPAT_ARITHMETIC_H

#include "rounding.h"

#if CU2HIP_NVIDIA
#define cu2hip_dadd_rn __dadd_rn
#define cu2hip_dmul_rn __dmul_rn
#define cu2hip_dsub_rn __dsub_rn
#define cu2hip_fadd_rn __fadd_rn
#define cu2hip_fmul_rn __fmul_rn
#define cu2hip_frsqrt_rn __frsqrt_rn
#define cu2hip_fsqrt_rn __fsqrt_rn
#define cu2hip_fsub_rn __fsub_rn
#elif CU2HIP_AMD && CU2HIP_KERNELS

namespace cu2hip {
namespace floating {

__device__ inline float fused(float a, float b, float c) {
  return __builtin_fmaf(a, b, c);
}
__device__ inline double fused(double a, double b, double c) {
  return __builtin_fma(a, b, c);
}
__device__ inline float scaled(float x, int exponent) {
  return ::ldexpf(x, exponent);
}
__device__ inline double scaled(double x, int exponent) {
  return ::ldexp(x, exponent);
}
__device__ inline float fraction(float x, int *exponent) {
  return ::frexpf(x, exponent);
}
__device__ inline double fraction(double x, int *exponent) {
  return ::frexp(x, exponent);
}
// Through double, since the float instruction is not exact with every compiler and flag.
__device__ inline float root(float x) {
  return float(__builtin_sqrt(double(x)));
}
__device__ inline double root(double x) {
  return __builtin_sqrt(x);
}

template <class T> __device__ inline T add(T a, T b, mode m) {
  CU2HIP_AS_WRITTEN
  const T sum = a + b;
  if (m == rn || !is_finite(a) || !is_finite(b)) {
    return sum;
  }
  if (sum == 0 && m == rd) {
    return bits_as<T>((bits_of(a) | bits_of(b)) & format_of<T>::sign); // -0, but for +0 + +0
  }
  return redirect(sum, sum_error(a, b, sum), m);
}

template <class T> __device__ inline T subtract(T a, T b, mode m) {
  return floating::add(a, -b, m);
}

// Errors are worked out on fractions near 1, where they cannot underflow.
template <class T> __device__ inline T multiply(T a, T b, mode m) {
  CU2HIP_AS_WRITTEN
  const T product = a * b;
  if (m == rn || !is_finite(a) || !is_finite(b)) {
    return product;
  }
  int ea, eb;
  const T fa = fraction(a, &ea), fb = fraction(b, &eb);
  return redirect(product, fused(fa, fb, -scaled(product, -ea - eb)), m);
}

template <class T> __device__ inline T divide(T a, T b, mode m) {
  const T quotient = a / b;
  if (!is_finite(a) || !is_finite(b) || b == 0) {
    return quotient;
  }
  int ea, eb;
  const T fa = fraction(a, &ea), fb = fraction(b, &eb);
  const T remainder = fused(-scaled(quotient, eb - ea), fb, fa);
  return redirect(quotient, b < 0 ? -remainder : remainder, m);
}

template <class T> __device__ inline T square_root(T a, mode m) {
  const T nearest = root(a);
  if (m == rn || !is_finite(nearest)) {
    return nearest;
  }
  int exponent;
  const T near_one = fraction(nearest, &exponent);
  return redirect(nearest, fused(-near_one, near_one, scaled(a, -2 * exponent)), m);
}

// A number with the sign of the exact sum of the terms. They are rewritten to terms of the same sum
// that share no digit, of which the largest decides.
template <class T> __device__ inline T sign_of_sum(T (&terms)[4]) {
  CU2HIP_AS_WRITTEN
#pragma unroll
  for (int i = 1; i < 4; i++) {
#pragma unroll
    for (int j = 0; j < i; j++) {
      const T sum = terms[i] + terms[j];
      terms[j] = sum_error(terms[i], terms[j], sum);
      terms[i] = sum;
    }
  }
  return terms[3] != 0 ? terms[3] : terms[2] != 0 ? terms[2] : terms[1] != 0 ? terms[1] : terms[0];
}

template <class T> __device__ inline T multiply_add(T a, T b, T c, mode m) {
  CU2HIP_AS_WRITTEN
  const T nearest = fused(a, b, c);
  if (m == rn || !is_finite(a) || !is_finite(b) || !is_finite(c)) {
    return nearest;
  }
  if (a == 0 || b == 0) {
    return floating::add(a * b, c, m);
  }
  if (!is_finite(nearest)) {
    return redirect(nearest, -nearest, m);
  }
  int ea, eb, ec;
  const T fa = fraction(a, &ea), fb = fraction(b, &eb), fc = fraction(c, &ec), product = fa * fb;
  // Past this many binary places only the sign of the smaller term counts.
  const int reach = 2 * format_of<T>::mantissa + 8, gap = ec - ea - eb;
  if (c != 0 && gap > reach) {
    return redirect(nearest, product, m);
  }
  T terms[] = {fused(fa, fb, -product), product, scaled(fc, gap < -reach ? -reach : gap),
               -scaled(nearest, -ea - eb)};
  const T error = sign_of_sum(terms);
  return nearest == 0 && error == 0 && m == rd ? bits_as<T>(+format_of<T>::sign)
                                               : redirect(nearest, error, m);
}

} // namespace floating
} // namespace cu2hip

// Templates, so that HIP's own win where it has them, and so do a program's.
#define CU2HIP_ROUNDED(result, name, parameters, value)                                            \
  template <class = void> __device__ inline result name parameters {                               \
    return value;                                                                                  \
  }
#define CU2HIP_BASIC(prefix, T, m)                                                                 \
  CU2HIP_ROUNDED(T, prefix##add_##m, (T a, T b), cu2hip::floating::add(a, b, cu2hip::floating::m)) \
  CU2HIP_ROUNDED(T, prefix##sub_##m, (T a, T b),                                                   \
                 cu2hip::floating::subtract(a, b, cu2hip::floating::m))                            \
  CU2HIP_ROUNDED(T, prefix##mul_##m, (T a, T b),                                                   \
                 cu2hip::floating::multiply(a, b, cu2hip::floating::m))                            \
  CU2HIP_ROUNDED(T, prefix##sqrt_##m, (T a), cu2hip::floating::square_root(a, cu2hip::floating::m))
#define CU2HIP_DIRECTED(prefix, fma, T, m)                                                         \
  CU2HIP_BASIC(prefix, T, m)                                                                       \
  CU2HIP_ROUNDED(T, prefix##div_##m, (T a, T b),                                                   \
                 cu2hip::floating::divide(a, b, cu2hip::floating::m))                              \
  CU2HIP_ROUNDED(T, prefix##rcp_##m, (T a),                                                        \
                 cu2hip::floating::divide(T(1), a, cu2hip::floating::m))                           \
  CU2HIP_ROUNDED(T, fma##_##m, (T a, T b, T c),                                                    \
                 cu2hip::floating::multiply_add(a, b, c, cu2hip::floating::m))
#define CU2HIP_PAIRS(m)                                                                            \
  CU2HIP_ROUNDED(float, __fmaf_ieee_##m, (float a, float b, float c),                              \
                 cu2hip::floating::multiply_add(a, b, c, cu2hip::floating::m))                     \
  CU2HIP_ROUNDED(float2, __fadd2_##m, (float2 a, float2 b),                                        \
                 make_float2(cu2hip::floating::add<float>(a.x, b.x, cu2hip::floating::m),          \
                             cu2hip::floating::add<float>(a.y, b.y, cu2hip::floating::m)))         \
  CU2HIP_ROUNDED(float2, __fmul2_##m, (float2 a, float2 b),                                        \
                 make_float2(cu2hip::floating::multiply<float>(a.x, b.x, cu2hip::floating::m),     \
                             cu2hip::floating::multiply<float>(a.y, b.y, cu2hip::floating::m)))    \
  CU2HIP_ROUNDED(float2, __ffma2_##m, (float2 a, float2 b, float2 c),                              \
                 make_float2(__fmaf_ieee_##m(a.x, b.x, c.x), __fmaf_ieee_##m(a.y, b.y, c.y)))

// HIP's own _rn forms may be fused with their neighbours, and its __fsqrt_rn is approximate.
CU2HIP_BASIC(cu2hip_f, float, rn)
CU2HIP_BASIC(cu2hip_d, double, rn)
CU2HIP_DIRECTED(__f, __fmaf, float, rz)
CU2HIP_DIRECTED(__f, __fmaf, float, ru)
CU2HIP_DIRECTED(__f, __fmaf, float, rd)
CU2HIP_DIRECTED(__d, __fma, double, rz)
CU2HIP_DIRECTED(__d, __fma, double, ru)
CU2HIP_DIRECTED(__d, __fma, double, rd)
CU2HIP_PAIRS(rn)
CU2HIP_PAIRS(rz)
CU2HIP_PAIRS(ru)
CU2HIP_PAIRS(rd)
#undef CU2HIP_PAIRS
#undef CU2HIP_DIRECTED
#undef CU2HIP_BASIC
#undef CU2HIP_ROUNDED

// HIP's __frsqrt_rn is approximate. One step of third order, in double, makes it exact.
__device__ inline float cu2hip_frsqrt_rn(float x) {
  const double guess = rsqrtf(x), error = __builtin_fma(-guess * x, guess, 1.0);
  return float(cu2hip::floating::is_finite(error)
                   ? __builtin_fma(guess * error, 0.5 + 0.375 * error, guess)
                   : guess);
}

#endif

#endif
