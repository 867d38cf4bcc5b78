// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The best block size for a kernel with launch bounds. HIP's answer may pass the bounds, and a
// launch of that size fails.
#ifndef CU2HIP_COMPAT_OCCUPANCY_H
#define CU2HIP_COMPAT_OCCUPANCY_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && defined(__cplusplus)
extern "C++" {

// The flags only concern NVIDIA's caching of global memory.
template <class Kernel>
hipError_t cu2hipOccupancyMaxBoundedBlockSize(int *grid, int *block, Kernel kernel,
                                              size_t shared_bytes = 0, int limit = 0,
                                              unsigned = 0) {
  hipFuncAttributes all;
  const hipError_t error = hipFuncGetAttributes(&all, (const void *)kernel);
  if (error != hipSuccess) {
    return error;
  }
  return hipOccupancyMaxPotentialBlockSize(
      grid, block, kernel, shared_bytes,
      limit > 0 && limit < all.maxThreadsPerBlock ? limit : all.maxThreadsPerBlock);
}

} // extern "C++"
#endif

#endif
