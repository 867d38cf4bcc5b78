// The floating-point formats of 8, 6 and 4 bits. Every conversion of theirs is explicit.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include "cuda_bf16.h"

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;
typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;
typedef unsigned char __nv_fp8_storage_t, __nv_fp6_storage_t, __nv_fp4_storage_t,
    __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp8x2_storage_t, __nv_fp6x2_storage_t, __nv_fp4x4_storage_t;
typedef unsigned __nv_fp8x4_storage_t, __nv_fp6x4_storage_t;

// The last arguments say which format it is, and how to round or saturate.
#define CU2HIP_NARROWINGS(bits, ...)                                                               \
  CU2HIP_BOTH __nv_##bits##_storage_t __nv_cvt_double_to_##bits(double, __VA_ARGS__),              \
      __nv_cvt_float_to_##bits(float, __VA_ARGS__),                                                \
      __nv_cvt_halfraw_to_##bits(__half_raw, __VA_ARGS__),                                         \
      __nv_cvt_bfloat16raw_to_##bits(__nv_bfloat16_raw, __VA_ARGS__);                              \
  CU2HIP_BOTH __nv_##bits##x2_storage_t __nv_cvt_double2_to_##bits##x2(double2, __VA_ARGS__),      \
      __nv_cvt_float2_to_##bits##x2(float2, __VA_ARGS__),                                          \
      __nv_cvt_halfraw2_to_##bits##x2(__half2_raw, __VA_ARGS__),                                   \
      __nv_cvt_bfloat16raw2_to_##bits##x2(__nv_bfloat162_raw, __VA_ARGS__);                        \
  CU2HIP_BOTH __half_raw __nv_cvt_##bits##_to_halfraw(__nv_##bits##_storage_t,                     \
                                                      __nv_##bits##_interpretation_t);             \
  CU2HIP_BOTH __half2_raw __nv_cvt_##bits##x2_to_halfraw2(__nv_##bits##x2_storage_t,               \
                                                          __nv_##bits##_interpretation_t);
CU2HIP_NARROWINGS(fp8, __nv_saturation_t, __nv_fp8_interpretation_t)
CU2HIP_NARROWINGS(fp6, __nv_fp6_interpretation_t, cudaRoundMode)
CU2HIP_NARROWINGS(fp4, __nv_fp4_interpretation_t, cudaRoundMode)

#define CU2HIP_TO_SCALE(Result, name, From)                                                        \
  CU2HIP_BOTH Result name(From, __nv_saturation_t, cudaRoundMode);
CU2HIP_TO_SCALE(__nv_fp8_storage_t, __nv_cvt_double_to_e8m0, double)
CU2HIP_TO_SCALE(__nv_fp8_storage_t, __nv_cvt_float_to_e8m0, float)
CU2HIP_TO_SCALE(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_e8m0, __nv_bfloat16_raw)
CU2HIP_TO_SCALE(__nv_fp8x2_storage_t, __nv_cvt_double2_to_e8m0x2, double2)
CU2HIP_TO_SCALE(__nv_fp8x2_storage_t, __nv_cvt_float2_to_e8m0x2, float2)
CU2HIP_TO_SCALE(__nv_fp8x2_storage_t, __nv_cvt_bfloat162raw_to_e8m0x2, __nv_bfloat162_raw)
CU2HIP_BOTH __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t);
CU2HIP_BOTH __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t);

#ifdef __CUDA__

#define CU2HIP_EXPLICIT(Name, T)                                                                   \
  CU2HIP_BOTH explicit Name(T);                                                                    \
  CU2HIP_BOTH explicit operator T() const
#define CU2HIP_EXPLICIT_INTEGER(Name, T)                                                           \
  CU2HIP_EXPLICIT(Name, T);                                                                        \
  CU2HIP_EXPLICIT(Name, unsigned T)
#define CU2HIP_TINY_CLASSES(One, Two, Four, bits)                                                  \
  struct One {                                                                                     \
    __nv_##bits##_storage_t __x;                                                                   \
    One() = default;                                                                               \
    CU2HIP_EXPLICIT(One, __half);                                                                  \
    CU2HIP_EXPLICIT(One, __nv_bfloat16);                                                           \
    CU2HIP_EXPLICIT(One, float);                                                                   \
    CU2HIP_EXPLICIT(One, double);                                                                  \
    CU2HIP_EXPLICIT_INTEGER(One, short);                                                           \
    CU2HIP_EXPLICIT_INTEGER(One, int);                                                             \
    CU2HIP_EXPLICIT_INTEGER(One, long);                                                            \
    CU2HIP_EXPLICIT_INTEGER(One, long long);                                                       \
    CU2HIP_BOTH explicit operator char() const,                                                    \
    operator signed char() const, operator unsigned char() const, operator bool() const;           \
  };                                                                                               \
  struct Two {                                                                                     \
    __nv_##bits##x2_storage_t __x;                                                                 \
    Two() = default;                                                                               \
    CU2HIP_EXPLICIT(Two, __half2);                                                                 \
    CU2HIP_EXPLICIT(Two, __nv_bfloat162);                                                          \
    CU2HIP_EXPLICIT(Two, float2);                                                                  \
    CU2HIP_EXPLICIT(Two, double2);                                                                 \
  };                                                                                               \
  struct Four {                                                                                    \
    __nv_##bits##x4_storage_t __x;                                                                 \
    Four() = default;                                                                              \
    CU2HIP_EXPLICIT(Four, float4);                                                                 \
    CU2HIP_EXPLICIT(Four, double4);                                                                \
    CU2HIP_BOTH explicit Four(__half2, __half2);                                                   \
    CU2HIP_BOTH explicit Four(__nv_bfloat162, __nv_bfloat162);                                     \
  };
#define CU2HIP_TINY(bits, format)                                                                  \
  CU2HIP_TINY_CLASSES(__nv_##bits##_##format, __nv_##bits##x2_##format, __nv_##bits##x4_##format,  \
                      bits)
CU2HIP_TINY(fp8, e4m3)
CU2HIP_TINY(fp8, e5m2)
CU2HIP_TINY(fp8, e8m0)
CU2HIP_TINY(fp6, e2m3)
CU2HIP_TINY(fp6, e3m2)
CU2HIP_TINY(fp4, e2m1)

#endif
#endif
