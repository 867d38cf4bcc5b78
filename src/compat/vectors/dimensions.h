// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The conversions between uint3 and dim3, which CUDA makes by itself and HIP does not.
#ifndef CU2HIP_COMPAT_DIMENSIONS_H
#define CU2HIP_COMPAT_DIMENSIONS_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)

__host__ __device__ inline dim3 cu2hip_to_dim3(const uint3 &value) {
  return dim3(value.x, value.y, value.z);
}

__host__ __device__ inline uint3 cu2hip_to_uint3(const dim3 &size) {
  return make_uint3(size.x, size.y, size.z);
}

#else
#define cu2hip_to_dim3(...) (__VA_ARGS__)
#define cu2hip_to_uint3(...) (__VA_ARGS__)
#endif

#endif
