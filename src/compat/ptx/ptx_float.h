// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's floating-point arithmetic, rounded to nearest, in every format and on pairs of halves.
// The approximate instructions stay within the error that PTX documents.
#ifndef CU2HIP_COMPAT_PTX_FLOAT_H
#define CU2HIP_COMPAT_PTX_FLOAT_H

#include "ptx_formats.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

template <class Real, class Operation>
CU2HIP_PTX reg elementwise(reg a, reg b, reg c, mode how, Operation operation) {
  uint64_t results = 0;
  for (int i = 0; i < format<Real>::count; i++) {
    const auto exact =
        operation(element<Real>(a, i, how), element<Real>(b, i, how), element<Real>(c, i, how));
    results |= flushed<Real>(narrowed<Real>(clamped(exact, how), plain), how).bits
               << (i * format<Real>::width % 64);
  }
  return results;
}

// `result` is an expression in x, y and z.
#define CU2HIP_PTX_ELEMENTWISE(a, b, c, result)                                                    \
  elementwise<Real>(a, b, c, how, [=](value_of<Real> x, value_of<Real> y, value_of<Real> z) {      \
    return (void)x, (void)y, (void)z, result;                                                      \
  })
#define CU2HIP_PTX_UNARY(name, result)                                                             \
  template <class Real> CU2HIP_PTX reg name(reg a, mode how = plain) {                             \
    return CU2HIP_PTX_ELEMENTWISE(a, 0, 0, result);                                                \
  }
#define CU2HIP_PTX_BINARY(name, result)                                                            \
  template <class Real> CU2HIP_PTX reg name(reg a, reg b, mode how = plain) {                      \
    return CU2HIP_PTX_ELEMENTWISE(a, b, 0, result);                                                \
  }

// A product that is never fused with a following sum.
#if CU2HIP_AMD
template <class Value> CU2HIP_PTX Value product(Value x, Value y) {
#pragma clang fp contract(off)
  return x * y;
}
template <class Value> CU2HIP_PTX Value sum(Value x, Value y) {
#pragma clang fp contract(off)
  return x + y;
}
#else
CU2HIP_PTX float product(float x, float y) {
  return __fmul_rn(x, y);
}
CU2HIP_PTX double product(double x, double y) {
  return __dmul_rn(x, y);
}
CU2HIP_PTX float sum(float x, float y) {
  return __fadd_rn(x, y);
}
CU2HIP_PTX double sum(double x, double y) {
  return __dadd_rn(x, y);
}
#endif

CU2HIP_PTX double fused(f64, double x, double y, double z) {
  return fma(x, y, z);
}
CU2HIP_PTX float fused(f32, float x, float y, float z) {
  return fmaf(x, y, z);
}
CU2HIP_PTX float fused(f16, float x, float y, float z) {
#if CU2HIP_AMD && defined(__AMDGCN__)
  return __builtin_fmaf16(_Float16(x), _Float16(y), _Float16(z));
#else
  return f16::decode(narrowed<f16>(fma(double(x), double(y), double(z)), plain));
#endif
}
// The sum is rounded to odd, so that rounding it again gives what rounding once would.
CU2HIP_PTX double fused(bf16, float x, float y, float z) {
  const double exact = double(x) * y, total = sum(exact, double(z)), z_part = total - exact;
  const double lost = (exact - (total - z_part)) + (z - z_part);
  const uint64_t bits = reg(total).bits;
  if (!(lost < 0 || lost > 0) || (bits & 1)) {
    return total;
  }
  return reg((lost > 0) == (total > 0) ? bits + 1 : bits - 1).as<double>();
}

// NVIDIA flushes a result that only the coarser rounding of subnormal numbers would make normal.
// `doubled` is the same operation's, on operands that give twice the result.
template <class Value> CU2HIP_PTX Value unless_tiny(Value result, Value doubled, mode how) {
  const bool is_tiny = sizeof(Value) == 4 && doubled < 2.3509887e-38f && doubled > -2.3509887e-38f;
  return (how & ftz) && is_tiny ? result * 0 : result;
}

// A NaN gives way to a number, and -0 is less than +0.
template <class Value> CU2HIP_PTX Value extreme(Value x, Value y, bool least, mode how) {
  if (x != x || y != y) {
    return how & keep_nan ? x + y : x != x ? y : x;
  }
  const bool x_is_less = x < y || (x == y && reg(x).bits > reg(y).bits);
  return x_is_less == least ? x : y;
}

CU2HIP_PTX float square_root(float x) {
  return sqrtf(x);
}
CU2HIP_PTX double square_root(double x) {
  return sqrt(x);
}

CU2HIP_PTX float reciprocal_root(float x) {
  return rsqrtf(x);
}
CU2HIP_PTX double reciprocal_root(double x) {
  return rsqrt(x);
}

// AMD's single instructions flush subnormal numbers, so they are the .ftz forms as they stand.
#if CU2HIP_AMD
#define CU2HIP_PTX_APPROXIMATE(name, builtin, result)                                              \
  template <class Real> CU2HIP_PTX reg name(reg a, mode how = plain) {                             \
    return std::is_same<Real, float>::value && (how & ftz)                                         \
               ? reg(__builtin_amdgcn_##builtin(a.as<float>()))                                    \
               : CU2HIP_PTX_ELEMENTWISE(a, 0, 0, result);                                          \
  }
#else
#define CU2HIP_PTX_APPROXIMATE(name, builtin, result) CU2HIP_PTX_UNARY(name, result)
#endif

CU2HIP_PTX_BINARY(fadd, sum(x, y))
CU2HIP_PTX_BINARY(fsub, sum(x, -y))
CU2HIP_PTX_BINARY(fmul, unless_tiny(product(x, y), product(2 * x, y), how))
CU2HIP_PTX_BINARY(fdiv, unless_tiny(x / y, 2 * x / y, how))
CU2HIP_PTX_BINARY(fmin_, extreme(x, y, true, how))
CU2HIP_PTX_BINARY(fmax_, extreme(x, y, false, how))
CU2HIP_PTX_UNARY(fneg, -x)
CU2HIP_PTX_UNARY(frcp, 1 / x)
CU2HIP_PTX_UNARY(fsqrt_, square_root(x))
CU2HIP_PTX_APPROXIMATE(rcp_approx, rcpf, 1 / x)
CU2HIP_PTX_APPROXIMATE(rsqrt_approx, rsqf, reciprocal_root(x))
CU2HIP_PTX_APPROXIMATE(ex2_approx, exp2f, exp2f(x))
CU2HIP_PTX_APPROXIMATE(lg2_approx, logf, log2f(x))
CU2HIP_PTX_UNARY(sin_approx, __sinf(x))
CU2HIP_PTX_UNARY(cos_approx, __cosf(x))
CU2HIP_PTX_UNARY(tanh_approx, tanhf(x))

template <class Real> CU2HIP_PTX reg ffma(reg a, reg b, reg c, mode how = plain) {
  return CU2HIP_PTX_ELEMENTWISE(
      a, b, c,
      unless_tiny(fused(format<Real>(), x, y, z), fused(format<Real>(), 2 * x, y, 2 * z), how));
}

template <class Real> CU2HIP_PTX reg fabs_(reg a, mode how = plain) {
  const uint64_t size = low_bits(format<Real>::width - 1);
  const reg unsigned_bits = a.bits & (format<Real>::count == 2 ? size * 0x10001 : size);
  return CU2HIP_PTX_ELEMENTWISE(unsigned_bits, 0, 0, x);
}

template <class Real> CU2HIP_PTX reg copysign_(reg sign, reg size) {
  const uint64_t mask = low_bits(format<Real>::width - 1);
  return (size.bits & mask) | (sign.bits & (mask + 1));
}

template <class Real> CU2HIP_PTX pair fsetp(reg a, reg b, mode how, reg c = reg()) {
  return combine(compare(element<Real>(a, 0, how), element<Real>(b, 0, how), how), c, how);
}
template <class To, class Real> CU2HIP_PTX reg fset(reg a, reg b, mode how, reg c = reg()) {
  return truth<To>(fsetp<Real>(a, b, how, c));
}

// `holds` is an expression in the bits of the number's size, of infinity and of the least normal.
#define CU2HIP_PTX_TESTP(name, holds)                                                              \
  template <class Real> CU2HIP_PTX reg name(reg a) {                                               \
    const uint64_t all = low_bits(format<Real>::width - 1), size = a.bits & all;                   \
    const uint64_t normal = uint64_t(1) << (format<Real>::digits - 1),                             \
                   infinite = all + 1 - normal;                                                    \
    return (void)infinite, holds;                                                                  \
  }
CU2HIP_PTX_TESTP(testp_finite, size < infinite)
CU2HIP_PTX_TESTP(testp_infinite, size == infinite)
CU2HIP_PTX_TESTP(testp_number, size <= infinite)
CU2HIP_PTX_TESTP(testp_notanumber, size > infinite)
CU2HIP_PTX_TESTP(testp_normal, size == 0 || (size >= normal && size < infinite))
CU2HIP_PTX_TESTP(testp_subnormal, size != 0 && size < normal)
#undef CU2HIP_PTX_TESTP

} // namespace cu2hip_ptx

#endif
#endif
