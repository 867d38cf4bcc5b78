// The mathematical functions of device code. The standard library's float, integer and mixed
// overloads are constexpr, which clang lets device code call, so only the others are declared here.
#ifndef CU2HIP_DEVICE_MATH_H
#define CU2HIP_DEVICE_MATH_H

#include "device_library.h"

// Each macro takes the name for double, and declares the one for float too.
#define CU2HIP_MATH(Result, name, Parameters)                                                      \
  __device__ Result(double) name(Parameters(double));                                              \
  __device__ Result(float) name##f(Parameters(float));
#define CU2HIP_STANDARD_MATH(Result, name, Parameters)                                             \
  CU2HIP_MATH(Result, name, Parameters)                                                            \
  namespace std {                                                                                  \
  using ::name;                                                                                    \
  using ::name##f;                                                                                 \
  }
// CUDA's own functions have an overload for float under the name for double.
#define CU2HIP_OWN_MATH(side, name, Parameters)                                                    \
  side double name(Parameters(double));                                                            \
  side float name(Parameters(float));                                                              \
  side float name##f(Parameters(float));

#define CU2HIP_T(T) T
#define CU2HIP_TT(T) T, T
#define CU2HIP_TTT(T) T, T, T
#define CU2HIP_TTTT(T) T, T, T, T
#define CU2HIP_T_INT(T) T, int
#define CU2HIP_T_LONG(T) T, long
#define CU2HIP_INT_T(T) int, T
#define CU2HIP_T_EXPONENT(T) T, int *
#define CU2HIP_T_PART(T) T, T *
#define CU2HIP_TT_QUOTIENT(T) T, T, int *
#define CU2HIP_T_PARTS(T) T, T *, T *
#define CU2HIP_ARRAY(T) int, const T *
#define CU2HIP_TEXT(T) const char *
#define CU2HIP_VOID(T) void
#define CU2HIP_INT(T) int
#define CU2HIP_LONG(T) long
#define CU2HIP_LONG_LONG(T) long long

CU2HIP_STANDARD_MATH(CU2HIP_T, acos, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, acosh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, asin, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, asinh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, atan, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, atanh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, cbrt, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, ceil, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, cos, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, cosh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, erf, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, erfc, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, exp, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, exp2, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, expm1, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, fabs, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, floor, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, lgamma, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, log, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, log10, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, log1p, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, log2, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, logb, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, nearbyint, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, rint, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, round, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, sin, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, sinh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, sqrt, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, tan, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, tanh, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, tgamma, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, trunc, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_T, atan2, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, copysign, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, fdim, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, fmax, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, fmin, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, fmod, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, hypot, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, nextafter, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, pow, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, remainder, CU2HIP_TT)
CU2HIP_STANDARD_MATH(CU2HIP_T, fma, CU2HIP_TTT)
CU2HIP_STANDARD_MATH(CU2HIP_T, ldexp, CU2HIP_T_INT)
CU2HIP_STANDARD_MATH(CU2HIP_T, scalbn, CU2HIP_T_INT)
CU2HIP_STANDARD_MATH(CU2HIP_T, scalbln, CU2HIP_T_LONG)
CU2HIP_STANDARD_MATH(CU2HIP_T, frexp, CU2HIP_T_EXPONENT)
CU2HIP_STANDARD_MATH(CU2HIP_T, modf, CU2HIP_T_PART)
CU2HIP_STANDARD_MATH(CU2HIP_T, remquo, CU2HIP_TT_QUOTIENT)
CU2HIP_STANDARD_MATH(CU2HIP_T, nan, CU2HIP_TEXT)
CU2HIP_STANDARD_MATH(CU2HIP_INT, ilogb, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_LONG, lrint, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_LONG, lround, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_LONG_LONG, llrint, CU2HIP_T)
CU2HIP_STANDARD_MATH(CU2HIP_LONG_LONG, llround, CU2HIP_T)

CU2HIP_MATH(CU2HIP_T, exp10, CU2HIP_T)
CU2HIP_MATH(CU2HIP_T, j0, CU2HIP_T)
CU2HIP_MATH(CU2HIP_T, j1, CU2HIP_T)
CU2HIP_MATH(CU2HIP_T, y0, CU2HIP_T)
CU2HIP_MATH(CU2HIP_T, y1, CU2HIP_T)
CU2HIP_MATH(CU2HIP_T, jn, CU2HIP_INT_T)
CU2HIP_MATH(CU2HIP_T, yn, CU2HIP_INT_T)
CU2HIP_MATH(CU2HIP_VOID, sincos, CU2HIP_T_PARTS)
CU2HIP_MATH(CU2HIP_T, rhypot, CU2HIP_TT)
CU2HIP_MATH(CU2HIP_T, fdivide, CU2HIP_TT)
CU2HIP_MATH(CU2HIP_T, norm3d, CU2HIP_TTT)
CU2HIP_MATH(CU2HIP_T, rnorm3d, CU2HIP_TTT)
CU2HIP_MATH(CU2HIP_T, norm4d, CU2HIP_TTTT)
CU2HIP_MATH(CU2HIP_T, rnorm4d, CU2HIP_TTTT)
CU2HIP_MATH(CU2HIP_T, norm, CU2HIP_ARRAY)
CU2HIP_MATH(CU2HIP_T, rnorm, CU2HIP_ARRAY)
CU2HIP_OWN_MATH(__device__, cyl_bessel_i0, CU2HIP_T)
CU2HIP_OWN_MATH(__device__, cyl_bessel_i1, CU2HIP_T)

// Overloads for float that only CUDA has.
__device__ float exp10(float), j0(float), j1(float), y0(float), y1(float);
__device__ float jn(int, float), yn(int, float);
__device__ void sincos(float, float *, float *);

// The standard library's overloads that are not constexpr.
__device__ int abs(int);
__device__ long labs(long);
__device__ long long llabs(long long);
namespace std {
using ::abs;
using ::labs;
using ::llabs;
__device__ long abs(long);
__device__ long long abs(long long);
__device__ float frexp(float, int *);
__device__ float modf(float, float *);
__device__ float remquo(float, float, int *);
} // namespace std
using std::abs;
using std::frexp;
using std::modf;
using std::remquo;

__device__ int __isnan(double), __isinf(double), __finite(double), __signbit(double);
__device__ int __isnanf(float), __isinff(float), __finitef(float), __signbitf(float);

#define CU2HIP_EXTREME_OF_INTEGERS(side, name, T)                                                  \
  side T name(T, T);                                                                               \
  side unsigned T name(unsigned T, unsigned T);                                                    \
  side unsigned T name(T, unsigned T);                                                             \
  side unsigned T name(unsigned T, T);
#define CU2HIP_EXTREME(side, name)                                                                 \
  CU2HIP_EXTREME_OF_INTEGERS(side, name, int)                                                      \
  CU2HIP_EXTREME_OF_INTEGERS(side, name, long)                                                     \
  CU2HIP_EXTREME_OF_INTEGERS(side, name, long long)                                                \
  side float name(float, float);                                                                   \
  side double name(double, double);                                                                \
  side double name(float, double);                                                                 \
  side double name(double, float);                                                                 \
  side unsigned u##name(unsigned, unsigned);                                                       \
  side long long ll##name(long long, long long);                                                   \
  side unsigned long long ull##name(unsigned long long, unsigned long long);

// The functions that the host has only under nvcc. A .cpp file may define its own, so nvcc.h
// declares the host's overloads.
#define CU2HIP_NVCC_MATH(side)                                                                     \
  CU2HIP_EXTREME(side, min)                                                                        \
  CU2HIP_EXTREME(side, max)                                                                        \
  CU2HIP_OWN_MATH(side, erfcinv, CU2HIP_T)                                                         \
  CU2HIP_OWN_MATH(side, erfcx, CU2HIP_T)                                                           \
  CU2HIP_OWN_MATH(side, erfinv, CU2HIP_T)                                                          \
  CU2HIP_OWN_MATH(side, normcdf, CU2HIP_T)                                                         \
  CU2HIP_OWN_MATH(side, normcdfinv, CU2HIP_T)                                                      \
  CU2HIP_OWN_MATH(side, rcbrt, CU2HIP_T)                                                           \
  CU2HIP_OWN_MATH(side, rsqrt, CU2HIP_T)                                                           \
  side double sinpi(double), cospi(double);                                                        \
  side float sinpi(float), cospi(float), sinpif(float), cospif(float);                             \
  side void sincospi(double, double *, double *), sincospi(float, float *, float *);               \
  side void sincospif(float, float *, float *);

CU2HIP_NVCC_MATH(__device__)

#endif
