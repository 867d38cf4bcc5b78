// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Hints for managed memory that name a location, as CUDA 13's do, where HIP's name a device.
#ifndef CU2HIP_COMPAT_MANAGED_H
#define CU2HIP_COMPAT_MANAGED_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

// For releases whose HIP knows only devices as locations.
#define cu2hipMemLocationTypeHost ((hipMemLocationType)2)
#define cu2hipMemLocationTypeHostNuma ((hipMemLocationType)3)

static inline int cu2hip_device_at(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

static inline hipError_t cu2hipMemPrefetchAsync_v2(const void *memory, size_t bytes,
                                                   hipMemLocation location, unsigned flags,
                                                   hipStream_t stream) {
#if CU2HIP_ROCM_SINCE(7, 2)
  return hipMemPrefetchAsync_v2(memory, bytes, location, flags, stream);
#else
  return flags ? hipErrorInvalidValue
               : hipMemPrefetchAsync(memory, bytes, cu2hip_device_at(location), stream);
#endif
}

static inline hipError_t cu2hipMemAdvise_v2(const void *memory, size_t bytes,
                                            hipMemoryAdvise advice, hipMemLocation location) {
#if CU2HIP_ROCM_SINCE(7, 2)
  return hipMemAdvise_v2(memory, bytes, advice, location);
#else
  return hipMemAdvise(memory, bytes, advice, cu2hip_device_at(location));
#endif
}

// Where HIP has API versions, hipMemAdvise may stand for the form that takes a location.
static inline hipError_t cu2hip_advise_device(const void *memory, size_t bytes,
                                              hipMemoryAdvise advice, int device) {
#ifdef HIP_TARGET_API_VERSION
  const hipMemLocation location = {
      device == hipCpuDeviceId ? cu2hipMemLocationTypeHost : hipMemLocationTypeDevice, device};
  return hipMemAdvise_v2(memory, bytes, advice, location);
#else
  return hipMemAdvise(memory, bytes, advice, device);
#endif
}

// The old and the new form have equally many arguments, so the type decides.
#ifdef __cplusplus
static inline hipError_t cu2hipMemPrefetchAsync(const void *memory, size_t bytes, int device,
                                                hipStream_t stream = 0) {
  return hipMemPrefetchAsync(memory, bytes, device, stream);
}

static inline hipError_t cu2hipMemPrefetchAsync(const void *memory, size_t bytes,
                                                hipMemLocation location, unsigned flags,
                                                hipStream_t stream = 0) {
  return cu2hipMemPrefetchAsync_v2(memory, bytes, location, flags, stream);
}

static inline hipError_t cu2hipMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice,
                                         int device) {
  return cu2hip_advise_device(memory, bytes, advice, device);
}

static inline hipError_t cu2hipMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice,
                                         hipMemLocation location) {
  return cu2hipMemAdvise_v2(memory, bytes, advice, location);
}
#else
#define cu2hipMemPrefetchAsync(memory, bytes, where, ...)                                          \
  _Generic((where), hipMemLocation: cu2hipMemPrefetchAsync_v2, default: hipMemPrefetchAsync)(      \
      memory, bytes, where, __VA_ARGS__)
#define cu2hipMemAdvise(memory, bytes, advice, ...)                                                \
  _Generic((__VA_ARGS__), hipMemLocation: cu2hipMemAdvise_v2, default: cu2hip_advise_device)(      \
      memory, bytes, advice, __VA_ARGS__)
#endif

#endif

#endif
