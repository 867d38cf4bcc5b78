// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Calls in which HIP takes the legacy stream's handle for a stream's address, and crashes. They get
// the null stream, which is the same stream.
#ifndef CU2HIP_COMPAT_STREAMS_H
#define CU2HIP_COMPAT_STREAMS_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

static inline hipStream_t cu2hip_plain_stream(hipStream_t stream) {
#if CU2HIP_AMD && defined(hipStreamLegacy)
  return stream == hipStreamLegacy ? (hipStream_t)0 : stream;
#else
  return stream;
#endif
}

#ifdef __cplusplus
#define CU2HIP_OR_ZERO = 0
#else
#define CU2HIP_OR_ZERO
#endif

// The crash comes later, when a stream waits for the event.
static inline hipError_t cu2hipEventRecord(hipEvent_t event, hipStream_t stream CU2HIP_OR_ZERO) {
  return hipEventRecord(event, cu2hip_plain_stream(stream));
}

#if CU2HIP_ROCM_SINCE(6, 4)
static inline hipError_t cu2hipEventRecordWithFlags(hipEvent_t event,
                                                    hipStream_t stream CU2HIP_OR_ZERO,
                                                    unsigned flags CU2HIP_OR_ZERO) {
  return hipEventRecordWithFlags(event, cu2hip_plain_stream(stream), flags);
}

static inline hipError_t cu2hipStreamGetDevice(hipStream_t stream, hipDevice_t *device) {
  return hipStreamGetDevice(cu2hip_plain_stream(stream), device);
}
#endif

#undef CU2HIP_OR_ZERO

// Here HIP refuses the null stream too.
static inline hipError_t cu2hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  if (cu2hip_plain_stream(stream) || !flags) {
    return hipStreamGetFlags(stream, flags);
  }
  *flags = hipStreamDefault;
  return hipSuccess;
}

static inline hipError_t cu2hipStreamGetPriority(hipStream_t stream, int *priority) {
  return hipStreamGetPriority(cu2hip_plain_stream(stream), priority);
}

#if CU2HIP_ROCM_SINCE(7, 1)
static inline hipError_t cu2hipStreamGetId(hipStream_t stream, unsigned long long *id) {
  return hipStreamGetId(cu2hip_plain_stream(stream), id);
}

// A window of memory to keep in the L2 cache is only a hint, which HIP refuses.
static inline hipError_t cu2hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                                  const hipStreamAttrValue *value) {
  return CU2HIP_AMD && value && attribute == hipStreamAttributeAccessPolicyWindow
             ? hipSuccess
             : hipStreamSetAttribute(cu2hip_plain_stream(stream), attribute, value);
}
#endif

#endif

#endif
