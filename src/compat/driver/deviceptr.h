// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The driver API's device pointer as the integer that it is in CUDA, where HIP has a void pointer.
// Offsets, masks, casts and printf formats so keep their meaning, and each call converts it.
#ifndef CU2HIP_COMPAT_DEVICEPTR_H
#define CU2HIP_COMPAT_DEVICEPTR_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <stdint.h>

typedef unsigned long long cu2hipDeviceptr;

// For calls to HIP itself: as the void pointer, and as the hipDeviceptr_t, that they take.
#define CU2HIP_POINTER(address) ((void *)(uintptr_t)(address))
#define CU2HIP_DEVICEPTR(address) ((hipDeviceptr_t)(uintptr_t)(address))

static inline hipError_t cu2hipMemAlloc(cu2hipDeviceptr *address, size_t bytes) {
  return bytes ? hipMalloc((void **)address, bytes) : hipErrorInvalidValue;
}

static inline hipError_t cu2hipMemAllocPitch(cu2hipDeviceptr *address, size_t *pitch, size_t width,
                                             size_t height, unsigned element_bytes) {
  return hipMemAllocPitch((hipDeviceptr_t *)address, pitch, width, height, element_bytes);
}

static inline hipError_t cu2hipMemAllocManaged(cu2hipDeviceptr *address, size_t bytes,
                                               unsigned flags) {
  return hipMallocManaged((void **)address, bytes, flags);
}

static inline hipError_t cu2hipMemAllocAsync(cu2hipDeviceptr *address, size_t bytes,
                                             hipStream_t stream) {
  return hipMallocAsync((void **)address, bytes, stream);
}

static inline hipError_t cu2hipMemFree(cu2hipDeviceptr address) {
  return hipFree(CU2HIP_POINTER(address));
}

static inline hipError_t cu2hipMemFreeAsync(cu2hipDeviceptr address, hipStream_t stream) {
  return hipFreeAsync(CU2HIP_POINTER(address), stream);
}

static inline hipError_t cu2hipMemHostGetDevicePointer(cu2hipDeviceptr *address, void *host,
                                                       unsigned flags) {
  return hipHostGetDevicePointer((void **)address, host, flags);
}

static inline hipError_t cu2hipMemGetAddressRange(cu2hipDeviceptr *base, size_t *bytes,
                                                  cu2hipDeviceptr address) {
  // Either result may be unwanted, which HIP does not allow.
  hipDeviceptr_t found = 0;
  size_t size = 0;
  const hipError_t error = hipMemGetAddressRange(&found, &size, CU2HIP_DEVICEPTR(address));
  if (error == hipSuccess && base) {
    *base = (uintptr_t)found;
  }
  if (error == hipSuccess && bytes) {
    *bytes = size;
  }
  return error;
}

static inline hipError_t cu2hipModuleGetGlobal(cu2hipDeviceptr *address, size_t *bytes,
                                               hipModule_t module, const char *name) {
  cu2hipDeviceptr unwanted_address = 0;
  size_t unwanted_bytes = 0;
  return hipModuleGetGlobal((hipDeviceptr_t *)(address ? address : &unwanted_address),
                            bytes ? bytes : &unwanted_bytes, module, name);
}

// The cast is for ROCm before 7.0, which takes a pointer that is not const.
static inline hipError_t cu2hipMemcpyHtoD(cu2hipDeviceptr to, const void *from, size_t bytes) {
  return hipMemcpyHtoD(CU2HIP_DEVICEPTR(to), CU2HIP_POINTER(from), bytes);
}

static inline hipError_t cu2hipMemcpyHtoDAsync(cu2hipDeviceptr to, const void *from, size_t bytes,
                                               hipStream_t stream) {
  return hipMemcpyHtoDAsync(CU2HIP_DEVICEPTR(to), CU2HIP_POINTER(from), bytes, stream);
}

static inline hipError_t cu2hipMemcpyDtoH(void *to, cu2hipDeviceptr from, size_t bytes) {
  return hipMemcpyDtoH(to, CU2HIP_DEVICEPTR(from), bytes);
}

static inline hipError_t cu2hipMemcpyDtoHAsync(void *to, cu2hipDeviceptr from, size_t bytes,
                                               hipStream_t stream) {
  return hipMemcpyDtoHAsync(to, CU2HIP_DEVICEPTR(from), bytes, stream);
}

static inline hipError_t cu2hipMemcpyDtoD(cu2hipDeviceptr to, cu2hipDeviceptr from, size_t bytes) {
  return hipMemcpyDtoD(CU2HIP_DEVICEPTR(to), CU2HIP_DEVICEPTR(from), bytes);
}

static inline hipError_t cu2hipMemcpyDtoDAsync(cu2hipDeviceptr to, cu2hipDeviceptr from,
                                               size_t bytes, hipStream_t stream) {
  return hipMemcpyDtoDAsync(CU2HIP_DEVICEPTR(to), CU2HIP_DEVICEPTR(from), bytes, stream);
}

static inline hipError_t cu2hipMemcpy(cu2hipDeviceptr to, cu2hipDeviceptr from, size_t bytes) {
  return hipMemcpy(CU2HIP_POINTER(to), CU2HIP_POINTER(from), bytes, hipMemcpyDefault);
}

static inline hipError_t cu2hipMemcpyAsync(cu2hipDeviceptr to, cu2hipDeviceptr from, size_t bytes,
                                           hipStream_t stream) {
  return hipMemcpyAsync(CU2HIP_POINTER(to), CU2HIP_POINTER(from), bytes, hipMemcpyDefault, stream);
}

// Addresses are unique across devices, so the contexts add nothing.
static inline hipError_t cu2hipMemcpyPeer(cu2hipDeviceptr to, hipCtx_t to_context,
                                          cu2hipDeviceptr from, hipCtx_t from_context,
                                          size_t bytes) {
  (void)to_context, (void)from_context;
  return cu2hipMemcpy(to, from, bytes);
}

static inline hipError_t cu2hipMemcpyPeerAsync(cu2hipDeviceptr to, hipCtx_t to_context,
                                               cu2hipDeviceptr from, hipCtx_t from_context,
                                               size_t bytes, hipStream_t stream) {
  (void)to_context, (void)from_context;
  return cu2hipMemcpyAsync(to, from, bytes, stream);
}

// The fills of one element size: of a run and of a pitched rectangle, each also in a stream.
#define CU2HIP_FILLS(bits, Element, HipElement)                                                    \
  static inline hipError_t cu2hipMemsetD##bits(cu2hipDeviceptr to, Element value, size_t count) {  \
    return hipMemsetD##bits(CU2HIP_DEVICEPTR(to), (HipElement)value, count);                       \
  }                                                                                                \
  static inline hipError_t cu2hipMemsetD##bits##Async(cu2hipDeviceptr to, Element value,           \
                                                      size_t count, hipStream_t stream) {          \
    return hipMemsetD##bits##Async(CU2HIP_DEVICEPTR(to), (HipElement)value, count, stream);        \
  }                                                                                                \
  static inline hipError_t cu2hipMemsetD2D##bits(cu2hipDeviceptr to, size_t pitch, Element value,  \
                                                 size_t width, size_t height) {                    \
    CU2HIP_FILL_ROWS(hipMemsetD2D##bits(CU2HIP_DEVICEPTR(to), pitch, value, width, height),        \
                     cu2hipMemsetD##bits(to + row * pitch, value, width));                         \
  }                                                                                                \
  static inline hipError_t cu2hipMemsetD2D##bits##Async(cu2hipDeviceptr to, size_t pitch,          \
                                                        Element value, size_t width,               \
                                                        size_t height, hipStream_t stream) {       \
    CU2HIP_FILL_ROWS(                                                                              \
        hipMemsetD2D##bits##Async(CU2HIP_DEVICEPTR(to), pitch, value, width, height, stream),      \
        cu2hipMemsetD##bits##Async(to + row * pitch, value, width, stream));                       \
  }

#if CU2HIP_ROCM_SINCE(7, 2)
#define CU2HIP_FILL_ROWS(all_rows, one_row) return all_rows
#else
#define CU2HIP_FILL_ROWS(all_rows, one_row)                                                        \
  hipError_t error = hipSuccess;                                                                   \
  for (size_t row = 0; row < height && error == hipSuccess; row++) {                               \
    error = one_row;                                                                               \
  }                                                                                                \
  return error
#endif

CU2HIP_FILLS(8, unsigned char, unsigned char)
CU2HIP_FILLS(16, unsigned short, unsigned short)
CU2HIP_FILLS(32, unsigned, int)
#undef CU2HIP_FILL_ROWS
#undef CU2HIP_FILLS

#endif

#endif
