// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// __ffs and __ffsll with CUDA's one signature each. HIP has two, so that any other integer type is
// ambiguous, and before ROCm 7.0 their result is unsigned, so that `__ffs(0) - 1` is not negative.
#ifndef CU2HIP_COMPAT_FIND_FIRST_SET_H
#define CU2HIP_COMPAT_FIND_FIRST_SET_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
static __device__ inline int cu2hip_ffs(int bits) {
  return int(__ffs(bits));
}
static __device__ inline int cu2hip_ffsll(long long bits) {
  return int(__ffsll(bits));
}
#endif

#endif
