// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Device queries that give the warp size as 32, which is what it is to the translated kernels.
#ifndef CU2HIP_COMPAT_WARP_QUERY_H
#define CU2HIP_COMPAT_WARP_QUERY_H

#include "device_query.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

static inline hipError_t cu2hipGetDevicePropertiesWarp32(hipDeviceProp_t *properties, int device) {
  const hipError_t error = cu2hipGetDeviceProperties(properties, device);
  if (error == hipSuccess) {
    properties->warpSize = 32;
  }
  return error;
}

static inline hipError_t cu2hipDeviceGetAttributeWarp32(int *value, hipDeviceAttribute_t attribute,
                                                        int device) {
  const hipError_t error = cu2hipDeviceGetAttribute(value, attribute, device);
  if (error == hipSuccess && attribute == hipDeviceAttributeWarpSize) {
    *value = 32;
  }
  return error;
}

#endif

#endif
