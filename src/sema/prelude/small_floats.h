// The classes and functions that half precision and bfloat16 have in common, as macros that
// cuda_fp16.h and cuda_bf16.h expand for their own types.
#ifndef CU2HIP_SMALL_FLOATS_H
#define CU2HIP_SMALL_FLOATS_H

#include "cuda_runtime.h"

#define CU2HIP_RAW_MEMBERS(T, Raw)                                                                 \
  T() = default;                                                                                   \
  CU2HIP_BOTH constexpr T(const Raw &raw) : __x(raw.x) {}                                          \
  CU2HIP_BOTH T &operator=(const Raw &);                                                           \
  CU2HIP_BOTH volatile T &operator=(const Raw &) volatile;                                         \
  CU2HIP_BOTH volatile T &operator=(const volatile Raw &) volatile;                                \
  CU2HIP_BOTH operator Raw() const;                                                                \
  CU2HIP_BOTH operator Raw() const volatile;

#define CU2HIP_INTEGER_MEMBERS(T, Integer)                                                         \
  CU2HIP_BOTH T(Integer);                                                                          \
  CU2HIP_BOTH T(unsigned Integer);                                                                 \
  CU2HIP_BOTH operator Integer() const;                                                            \
  CU2HIP_BOTH operator unsigned Integer() const;

#define CU2HIP_CONVERTING_MEMBERS(T)                                                               \
  CU2HIP_BOTH T(float);                                                                            \
  CU2HIP_BOTH T(double);                                                                           \
  CU2HIP_INTEGER_MEMBERS(T, short)                                                                 \
  CU2HIP_INTEGER_MEMBERS(T, int)                                                                   \
  CU2HIP_INTEGER_MEMBERS(T, long)                                                                  \
  CU2HIP_INTEGER_MEMBERS(T, long long)                                                             \
  CU2HIP_BOTH operator float() const;                                                              \
  CU2HIP_BOTH operator char() const;                                                               \
  CU2HIP_BOTH operator signed char() const;                                                        \
  CU2HIP_BOTH operator unsigned char() const;                                                      \
  CU2HIP_BOTH operator bool() const;                                                               \
  CU2HIP_BOTH T &operator=(float), &operator=(double), &operator=(short),                          \
                &operator=(unsigned short), &operator=(int), &operator=(unsigned),                 \
                &operator=(long long), &operator=(unsigned long long);

#define CU2HIP_PAIR(Pair, T, Raw)                                                                  \
  struct __align__(4) Pair {                                                                       \
    T x, y;                                                                                        \
    Pair() = default;                                                                              \
    CU2HIP_BOTH constexpr Pair(const T &low, const T &high) : x(low), y(high) {}                   \
    CU2HIP_BOTH Pair(const Pair &);                                                                \
    CU2HIP_BOTH Pair(const Raw &);                                                                 \
    CU2HIP_BOTH Pair &operator=(const Pair &);                                                     \
    template <class = void> CU2HIP_BOTH Pair &operator=(const Raw &); /* yields for = {} */        \
    CU2HIP_BOTH operator Raw() const;                                                              \
  };

#define CU2HIP_SMALL_OPERATORS(T)                                                                  \
  CU2HIP_BOTH T operator+(const T &, const T &), operator-(const T &, const T &),                  \
                                                 operator*(const T &, const T &),                  \
                                                 operator/(const T &, const T &);                  \
  CU2HIP_BOTH T &operator+=(T &, const T &), &operator-=(T &, const T &),                          \
      &operator*=(T &, const T &), &operator/=(T &, const T &);                                    \
  CU2HIP_BOTH T &operator++(T &), &operator--(T &), operator++(T &, int), operator--(T &, int);    \
  CU2HIP_BOTH T operator+(const T &), operator-(const T &);                                        \
  CU2HIP_BOTH bool operator==(const T &, const T &), operator!=(const T &, const T &),             \
                                                     operator<(const T &, const T &),              \
                                                     operator>(const T &, const T &),              \
                                                     operator<=(const T &, const T &),             \
                                                     operator>=(const T &, const T &);

#define CU2HIP_SMALL_INTEGER(T, word, Integer, integer)                                            \
  CU2HIP_BOTH Integer __##word##2##integer##_rz(T);                                                \
  __device__ Integer __##word##2##integer##_rn(T), __##word##2##integer##_ru(T),                   \
      __##word##2##integer##_rd(T);                                                                \
  CU2HIP_SMALL_ROUNDED(T, __##integer##2##word, Integer)
#define CU2HIP_SMALL_ROUNDED(T, name, From)                                                        \
  CU2HIP_BOTH T name##_rn(From), name##_rz(From), name##_ru(From), name##_rd(From);

// `word` is how the names of functions spell the type: half or bfloat16.
#define CU2HIP_SMALL_CONVERSIONS(T, Pair, word)                                                    \
  CU2HIP_BOTH T __float2##word(float), __double2##word(double);                                    \
  CU2HIP_SMALL_ROUNDED(T, __float2##word, float)                                                   \
  CU2HIP_SMALL_INTEGER(T, word, short, short)                                                      \
  CU2HIP_SMALL_INTEGER(T, word, unsigned short, ushort)                                            \
  CU2HIP_SMALL_INTEGER(T, word, int, int)                                                          \
  CU2HIP_SMALL_INTEGER(T, word, unsigned, uint)                                                    \
  CU2HIP_SMALL_INTEGER(T, word, long long, ll)                                                     \
  CU2HIP_SMALL_INTEGER(T, word, unsigned long long, ull)                                           \
  CU2HIP_BOTH signed char __##word##2char_rz(T);                                                   \
  CU2HIP_BOTH unsigned char __##word##2uchar_rz(T);                                                \
  CU2HIP_BOTH float __##word##2float(T), __low2float(Pair), __high2float(Pair);                    \
  CU2HIP_BOTH float2 __##word##22float2(Pair);                                                     \
  CU2HIP_BOTH short __##word##_as_short(T);                                                        \
  CU2HIP_BOTH unsigned short __##word##_as_ushort(T);                                              \
  CU2HIP_BOTH T __short_as_##word(short), __ushort_as_##word(unsigned short);                      \
  CU2HIP_BOTH T __low2##word(Pair), __high2##word(Pair);                                           \
  CU2HIP_BOTH Pair __float2##word##2_rn(float), __floats2##word##2_rn(float, float),               \
      __float22##word##2_rn(float2), __##word##2##word##2(T), __halves2##word##2(T, T),            \
      make_##word##2(T, T), __low2##word##2(Pair), __high2##word##2(Pair),                         \
      __lows2##word##2(Pair, Pair), __highs2##word##2(Pair, Pair), __lowhigh2highlow(Pair);

#define CU2HIP_SMALL_TEST(T, Pair, test)                                                           \
  CU2HIP_BOTH bool __h##test(T, T), __h##test##u(T, T), __hb##test##2(Pair, Pair),                 \
      __hb##test##u2(Pair, Pair);                                                                  \
  CU2HIP_BOTH Pair __h##test##2(Pair, Pair), __h##test##u2(Pair, Pair);                            \
  CU2HIP_BOTH unsigned __h##test##2_mask(Pair, Pair), __h##test##u2_mask(Pair, Pair);

// `two` is 2 for a pair, and empty for one number.
#define CU2HIP_SMALL_ARITHMETIC(T, two)                                                            \
  CU2HIP_BOTH T __habs##two(T), __hneg##two(T), __h##two##div(T, T), __hadd##two(T, T),            \
      __hadd##two##_rn(T, T), __hadd##two##_sat(T, T), __hsub##two(T, T), __hsub##two##_rn(T, T),  \
      __hsub##two##_sat(T, T), __hmul##two(T, T), __hmul##two##_rn(T, T), __hmul##two##_sat(T, T), \
      __hmax##two(T, T), __hmax##two##_nan(T, T), __hmin##two(T, T), __hmin##two##_nan(T, T);      \
  __device__ T __hfma##two(T, T, T), __hfma##two##_sat(T, T, T), __hfma##two##_relu(T, T, T),      \
      h##two##ceil(T), h##two##cos(T), h##two##exp(T), h##two##exp10(T), h##two##exp2(T),          \
      h##two##floor(T), h##two##log(T), h##two##log10(T), h##two##log2(T), h##two##rcp(T),         \
      h##two##rint(T), h##two##rsqrt(T), h##two##sin(T), h##two##sqrt(T), h##two##tanh(T),         \
      h##two##tanh_approx(T), h##two##trunc(T), atomicAdd(T *, T);                                 \
  CU2HIP_SHUFFLES(T)                                                                               \
  CU2HIP_CACHED(T)

#define CU2HIP_SMALL_FUNCTIONS(T, Pair, word)                                                      \
  CU2HIP_SMALL_CONVERSIONS(T, Pair, word)                                                          \
  CU2HIP_SMALL_ARITHMETIC(T, )                                                                     \
  CU2HIP_SMALL_ARITHMETIC(Pair, 2)                                                                 \
  CU2HIP_SMALL_TEST(T, Pair, eq)                                                                   \
  CU2HIP_SMALL_TEST(T, Pair, ne)                                                                   \
  CU2HIP_SMALL_TEST(T, Pair, lt)                                                                   \
  CU2HIP_SMALL_TEST(T, Pair, le)                                                                   \
  CU2HIP_SMALL_TEST(T, Pair, gt)                                                                   \
  CU2HIP_SMALL_TEST(T, Pair, ge)                                                                   \
  CU2HIP_BOTH int __hisinf(T);                                                                     \
  CU2HIP_BOTH bool __hisnan(T);                                                                    \
  CU2HIP_BOTH Pair __hisnan2(Pair);                                                                \
  __device__ Pair __hcmadd(Pair, Pair, Pair);

#endif
