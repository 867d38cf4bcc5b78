// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda_bf16.h>: HIP's bfloat16 types, and the ways to make a pair that HIP lacks.
#ifndef CU2HIP_COMPAT_BF16_H
#define CU2HIP_COMPAT_BF16_H

#include "bf16_type.h"
#include "half_operators.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda_bf16.h>
typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;
#elif CU2HIP_AMD && defined(__cplusplus)
#include <hip/hip_bf16.h>

// Templates, so that a program's own of the same name wins.
template <class = void>
__host__ __device__ inline __hip_bfloat162 make_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) {
  return __hip_bfloat162{low, high};
}
template <class = void>
__host__ __device__ inline __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return __hip_bfloat162{__float2bfloat16(low), __float2bfloat16(high)};
}
template <class = void>
__host__ __device__ inline __hip_bfloat162 __float2bfloat162_rn(float both) {
  return __floats2bfloat162_rn<>(both, both);
}

#endif

#endif
