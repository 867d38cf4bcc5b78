// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// threadIdx and its kin as whole values. In CUDA each converts to both uint3 and dim3; in HIP none
// converts to uint3.
#ifndef CU2HIP_COMPAT_INDICES_H
#define CU2HIP_COMPAT_INDICES_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

struct cu2hip_uint3 : uint3 {
  template <class Index>
  __device__ explicit cu2hip_uint3(const Index &index) : uint3(index.x, index.y, index.z) {}
  __device__ operator dim3() const { return dim3(x, y, z); }
};

struct cu2hip_dim3 : dim3 {
  template <class Size>
  __device__ explicit cu2hip_dim3(const Size &size) : dim3(size.x, size.y, size.z) {}
  __device__ operator uint3() const { return make_uint3(x, y, z); }
};

#else
#define cu2hip_uint3(index) (index)
#define cu2hip_dim3(size) (size)
#endif

#endif
