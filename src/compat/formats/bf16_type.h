// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// bfloat16 for ROCm before 6.2, whose types are bare structs: no constructors, no conversions and
// no host functions. This takes the place of that release's <hip/hip_bf16.h>.
#ifndef CU2HIP_COMPAT_BF16_TYPE_H
#define CU2HIP_COMPAT_BF16_TYPE_H

#include "half.h"
#include "half_convert.h"

#if CU2HIP_AMD && defined(__cplusplus)
#if !CU2HIP_ROCM_SINCE(6, 2) && !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

struct __hip_bfloat16_raw {
  unsigned short x;
};

struct alignas(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  __host__ __device__ constexpr __hip_bfloat16(const __hip_bfloat16_raw &raw) : bits(raw.x) {}
  __host__ __device__ __hip_bfloat16(float x)
      : bits(cu2hip::floating::shorten<__hip_bfloat16>(x)) {}
  __host__ __device__ __hip_bfloat16(double x)
      : bits(cu2hip::floating::shorten<__hip_bfloat16>(x)) {}
  template <class Integer, class = typename std::enable_if<std::is_integral<Integer>::value ||
                                                           std::is_enum<Integer>::value>::type>
  __host__ __device__ __hip_bfloat16(Integer x)
      : __hip_bfloat16(cu2hip::floating::sticky_double(+x)) {}
  template <class T, class = typename std::enable_if<std::is_same<T, __half>::value>::type>
  __host__ __device__ explicit __hip_bfloat16(const T &x, int = 0)
      : __hip_bfloat16(cu2hip::floating::value_of(x)) {}

  __host__ __device__ operator float() const { return cu2hip::floating::value_of(*this); }
#define CU2HIP_TO_INTEGER(Integer)                                                                 \
  __host__ __device__ operator Integer() const {                                                   \
    return cu2hip::floating::to_integer<Integer>(float(*this), cu2hip::floating::rz);              \
  }
  CU2HIP_TO_INTEGER(char)
  CU2HIP_TO_INTEGER(signed char)
  CU2HIP_TO_INTEGER(unsigned char)
  CU2HIP_TO_INTEGER(short)
  CU2HIP_TO_INTEGER(unsigned short)
  CU2HIP_TO_INTEGER(int)
  CU2HIP_TO_INTEGER(unsigned)
  CU2HIP_TO_INTEGER(long)
  CU2HIP_TO_INTEGER(unsigned long)
  CU2HIP_TO_INTEGER(long long)
  CU2HIP_TO_INTEGER(unsigned long long)
#undef CU2HIP_TO_INTEGER
  __host__ __device__ operator bool() const { return bits & 0x7fff; }
  __host__ __device__ operator __hip_bfloat16_raw() const { return {bits}; }

private:
  unsigned short bits;
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;

  __hip_bfloat162() = default;
  __host__ __device__ constexpr __hip_bfloat162(const __hip_bfloat16 &low,
                                                const __hip_bfloat16 &high)
      : x(low), y(high) {}
  __host__ __device__ __hip_bfloat162(const __hip_bfloat162_raw &raw)
      : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}
  __host__ __device__ operator __hip_bfloat162_raw() const {
    return cu2hip::floating::bits_as<__hip_bfloat162_raw>(*this);
  }
};

#define CU2HIP_ONE __hip_bfloat16
#define CU2HIP_TWO __hip_bfloat162
#define CU2HIP_FUNCTION(Result, name, parameters, ...)                                             \
  __host__ __device__ inline Result name parameters {                                              \
    return __VA_ARGS__;                                                                            \
  }

CU2HIP_FUNCTION(float, __bfloat162float, (CU2HIP_ONE a), a)
CU2HIP_FUNCTION(CU2HIP_ONE, __float2bfloat16, (float a), a)
CU2HIP_FUNCTION(CU2HIP_ONE, __double2bfloat16, (double a), a)
CU2HIP_FUNCTION(float2, __bfloat1622float2, (CU2HIP_TWO a), make_float2(a.x, a.y))
CU2HIP_FUNCTION(CU2HIP_TWO, __float22bfloat162_rn, (float2 a), {float(a.x), float(a.y)})
CU2HIP_FUNCTION(short, __bfloat16_as_short, (CU2HIP_ONE a), cu2hip::floating::bits_as<short>(a))
CU2HIP_FUNCTION(unsigned short, __bfloat16_as_ushort, (CU2HIP_ONE a), __hip_bfloat16_raw(a).x)
CU2HIP_FUNCTION(CU2HIP_ONE, __short_as_bfloat16, (short a),
                cu2hip::floating::bits_as<CU2HIP_ONE>(a))
CU2HIP_FUNCTION(CU2HIP_ONE, __ushort_as_bfloat16, (unsigned short a), __hip_bfloat16_raw{a})
CU2HIP_FUNCTION(CU2HIP_TWO, __bfloat162bfloat162, (CU2HIP_ONE a), {a, a})
CU2HIP_FUNCTION(CU2HIP_TWO, __halves2bfloat162, (CU2HIP_ONE a, CU2HIP_ONE b), {a, b})
CU2HIP_FUNCTION(CU2HIP_TWO, __lowhigh2highlow, (CU2HIP_TWO a), {a.y, a.x})
CU2HIP_FUNCTION(bool, __hisnan, (CU2HIP_ONE a), cu2hip::floating::is_nan(float(a)))

#define CU2HIP_SIDE(side, member)                                                                  \
  CU2HIP_FUNCTION(float, __##side##2float, (CU2HIP_TWO a), a.member)                               \
  CU2HIP_FUNCTION(CU2HIP_ONE, __##side##2bfloat16, (CU2HIP_TWO a), a.member)                       \
  CU2HIP_FUNCTION(CU2HIP_TWO, __##side##2bfloat162, (CU2HIP_TWO a), {a.member, a.member})          \
  CU2HIP_FUNCTION(CU2HIP_TWO, __##side##s2bfloat162, (CU2HIP_TWO a, CU2HIP_TWO b),                 \
                  {a.member, b.member})
CU2HIP_SIDE(low, x)
CU2HIP_SIDE(high, y)

#define CU2HIP_ARITHMETIC(op, on_one, on_two)                                                      \
  CU2HIP_FUNCTION(CU2HIP_ONE, on_one, (CU2HIP_ONE a, CU2HIP_ONE b), float(a) op float(b))          \
  CU2HIP_FUNCTION(CU2HIP_TWO, on_two, (CU2HIP_TWO a, CU2HIP_TWO b),                                \
                  {on_one(a.x, b.x), on_one(a.y, b.y)})                                            \
  CU2HIP_FUNCTION(CU2HIP_ONE, operator op, (const CU2HIP_ONE &a, const CU2HIP_ONE &b),             \
                  on_one(a, b))                                                                    \
  CU2HIP_FUNCTION(CU2HIP_TWO, operator op, (const CU2HIP_TWO &a, const CU2HIP_TWO &b),             \
                  on_two(a, b))                                                                    \
  CU2HIP_FUNCTION(CU2HIP_ONE &, operator op##=, (CU2HIP_ONE & a, const CU2HIP_ONE &b),             \
                  a = on_one(a, b))                                                                \
  CU2HIP_FUNCTION(CU2HIP_TWO &, operator op##=, (CU2HIP_TWO & a, const CU2HIP_TWO &b),             \
                  a = on_two(a, b))
CU2HIP_ARITHMETIC(+, __hadd, __hadd2)
CU2HIP_ARITHMETIC(-, __hsub, __hsub2)
CU2HIP_ARITHMETIC(*, __hmul, __hmul2)
CU2HIP_ARITHMETIC(/, __hdiv, __h2div)
CU2HIP_FUNCTION(CU2HIP_ONE, __hfma, (CU2HIP_ONE a, CU2HIP_ONE b, CU2HIP_ONE c),
                __builtin_fmaf(a, b, c))
CU2HIP_FUNCTION(CU2HIP_TWO, __hfma2, (CU2HIP_TWO a, CU2HIP_TWO b, CU2HIP_TWO c),
                {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)})

#define CU2HIP_UNARY(on_one, on_two, function)                                                     \
  CU2HIP_FUNCTION(CU2HIP_ONE, on_one, (CU2HIP_ONE a), function(float(a)))                          \
  CU2HIP_FUNCTION(CU2HIP_TWO, on_two, (CU2HIP_TWO a), {on_one(a.x), on_one(a.y)})
CU2HIP_UNARY(__habs, __habs2, fabsf)
CU2HIP_UNARY(__hneg, __hneg2, -)
CU2HIP_UNARY(hceil, h2ceil, ceilf)
CU2HIP_UNARY(hcos, h2cos, cosf)
CU2HIP_UNARY(hexp, h2exp, expf)
CU2HIP_UNARY(hexp10, h2exp10, exp10f)
CU2HIP_UNARY(hexp2, h2exp2, exp2f)
CU2HIP_UNARY(hfloor, h2floor, floorf)
CU2HIP_UNARY(hlog, h2log, logf)
CU2HIP_UNARY(hlog10, h2log10, log10f)
CU2HIP_UNARY(hlog2, h2log2, log2f)
CU2HIP_UNARY(hrcp, h2rcp, 1 /)
CU2HIP_UNARY(hrint, h2rint, rintf)
CU2HIP_UNARY(hrsqrt, h2rsqrt, 1 / sqrtf)
CU2HIP_UNARY(hsin, h2sin, sinf)
CU2HIP_UNARY(hsqrt, h2sqrt, sqrtf)
CU2HIP_UNARY(htrunc, h2trunc, truncf)

#define CU2HIP_COMPARISON(op)                                                                      \
  CU2HIP_FUNCTION(bool, operator op, (const CU2HIP_ONE &a, const CU2HIP_ONE &b),                   \
                  float(a) op float(b))
CU2HIP_COMPARISON(==)
CU2HIP_COMPARISON(!=)
CU2HIP_COMPARISON(<)
CU2HIP_COMPARISON(<=)
CU2HIP_COMPARISON(>)
CU2HIP_COMPARISON(>=)
#undef CU2HIP_COMPARISON
// half_operators.h has the other comparisons of pairs.
CU2HIP_FUNCTION(bool, operator==, (const CU2HIP_TWO &a, const CU2HIP_TWO &b), __hbeq2(a, b))

#define CU2HIP_STEP(T, op, ...)                                                                    \
  CU2HIP_FUNCTION(T &, operator op##op, (T & a), a op## = T{__VA_ARGS__})                          \
  __host__ __device__ inline T operator op##op(T &a, int) {                                        \
    const T before = a;                                                                            \
    op##op a;                                                                                      \
    return before;                                                                                 \
  }
#define CU2HIP_SIGNS(T, negate, ...)                                                               \
  CU2HIP_FUNCTION(T, operator+, (const T &a), a)                                                   \
  CU2HIP_FUNCTION(T, operator-, (const T &a), negate(a))                                           \
  CU2HIP_STEP(T, +, __VA_ARGS__)                                                                   \
  CU2HIP_STEP(T, -, __VA_ARGS__)
CU2HIP_SIGNS(CU2HIP_ONE, __hneg, 1.0f)
CU2HIP_SIGNS(CU2HIP_TWO, __hneg2, 1.0f, 1.0f)

#undef CU2HIP_SIGNS
#undef CU2HIP_STEP
#undef CU2HIP_UNARY
#undef CU2HIP_ARITHMETIC
#undef CU2HIP_SIDE
#undef CU2HIP_FUNCTION
#undef CU2HIP_TWO
#undef CU2HIP_ONE

#endif
#endif

#endif
