// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Calls that depend on whether host memory is pinned. CUDA has read pageable memory when an
// asynchronous copy returns, so the program may reuse it at once. HIP does so only for a plain run
// of bytes, and reads rows and boxes when the stream gets to them.
#ifndef CU2HIP_COMPAT_HOST_MEMORY_H
#define CU2HIP_COMPAT_HOST_MEMORY_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

// Whether HIP is known not to have allocated or registered it. Before ROCm 6.0 it cannot be asked
// without leaving an error.
static inline int cu2hip_is_pageable(const void *memory) {
#if CU2HIP_AMD && CU2HIP_ROCM_SINCE(6, 0)
  hipPointerAttribute_t found;
  return memory && hipPointerGetAttributes(&found, memory) == hipSuccess &&
         found.type == hipMemoryTypeUnregistered;
#else
  (void)memory;
  return 0;
#endif
}

// Passes a copy's status on, and waits for the copy if its source is pageable. A captured copy
// reads its source at each launch, in CUDA too.
static inline hipError_t cu2hip_finish_reading(hipError_t error, const void *from,
                                               hipStream_t stream) {
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  if (error != hipSuccess || !cu2hip_is_pageable(from) ||
      (error = hipStreamIsCapturing(stream, &capture)) != hipSuccess) {
    return error;
  }
  return capture == hipStreamCaptureStatusNone ? hipStreamSynchronize(stream) : hipSuccess;
}

#ifdef __cplusplus
#define CU2HIP_OR_ZERO = 0
#else
#define CU2HIP_OR_ZERO
#endif

static inline hipError_t cu2hipMemcpyRowsAsync(void *to, size_t to_pitch, const void *from,
                                               size_t from_pitch, size_t width, size_t height,
                                               hipMemcpyKind kind,
                                               hipStream_t stream CU2HIP_OR_ZERO) {
  return cu2hip_finish_reading(
      hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, stream), from, stream);
}

static inline hipError_t cu2hipMemcpyRowsToArrayAsync(hipArray_t to, size_t column, size_t row,
                                                      const void *from, size_t from_pitch,
                                                      size_t width, size_t height,
                                                      hipMemcpyKind kind,
                                                      hipStream_t stream CU2HIP_OR_ZERO) {
  return cu2hip_finish_reading(
      hipMemcpy2DToArrayAsync(to, column, row, from, from_pitch, width, height, kind, stream), from,
      stream);
}

static inline hipError_t cu2hipMemcpyBoxAsync(const hipMemcpy3DParms *copy,
                                              hipStream_t stream CU2HIP_OR_ZERO) {
  return cu2hip_finish_reading(hipMemcpy3DAsync(copy, stream), copy ? copy->srcPtr.ptr : NULL,
                               stream);
}

#undef CU2HIP_OR_ZERO

#if CU2HIP_ROCM_SINCE(6, 0)
// HIP lets a range be registered twice.
static inline hipError_t cu2hipHostRegister(void *memory, size_t bytes, unsigned flags) {
  if (CU2HIP_AMD && memory && bytes &&
      !(cu2hip_is_pageable(memory) && cu2hip_is_pageable((const char *)memory + bytes - 1))) {
    return hipErrorHostMemoryAlreadyRegistered;
  }
  return hipHostRegister(memory, bytes, flags);
}
#endif

#endif

#endif
