// Half precision: __half, __half2 and their functions.
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include "small_floats.h"

typedef struct __align__(2) {
  unsigned short x;
} __half_raw;
typedef struct __align__(4) {
  unsigned short x, y;
} __half2_raw;

#ifdef __CUDA__

struct __nv_bfloat16;

struct __align__(2) __half {
  CU2HIP_RAW_MEMBERS(__half, __half_raw)
#ifndef __CUDA_NO_HALF_CONVERSIONS__
  CU2HIP_CONVERTING_MEMBERS(__half)
  CU2HIP_BOTH explicit __half(__nv_bfloat16);
#endif

protected:
  unsigned short __x;
};

CU2HIP_PAIR(__half2, __half, __half2_raw)
CU2HIP_SMALL_FUNCTIONS(__half, __half2, half)
#ifndef __CUDA_NO_HALF_OPERATORS__
CU2HIP_SMALL_OPERATORS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
CU2HIP_SMALL_OPERATORS(__half2)
#endif

typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#endif

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_ZERO_FP16 __ushort_as_half(0)

#endif
