// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The driver API's structs that hold an integer device pointer, with CUDA's members in CUDA's
// order, and the calls that take them.
#ifndef CU2HIP_COMPAT_DEVICEPTR_STRUCTS_H
#define CU2HIP_COMPAT_DEVICEPTR_STRUCTS_H

#include "arrays.h"
#include "deviceptr.h"
#include "host_memory.h"

#if CU2HIP_AMD
#include <string.h>

typedef struct cu2hipMemcpy2DParams {
  size_t srcXInBytes, srcY;
  hipMemoryType srcMemoryType;
  const void *srcHost;
  cu2hipDeviceptr srcDevice;
  hipArray_t srcArray;
  size_t srcPitch;
  size_t dstXInBytes, dstY;
  hipMemoryType dstMemoryType;
  void *dstHost;
  cu2hipDeviceptr dstDevice;
  hipArray_t dstArray;
  size_t dstPitch;
  size_t WidthInBytes, Height;
} cu2hipMemcpy2DParams;

typedef struct cu2hipMemcpy3DParams {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  hipMemoryType srcMemoryType;
  const void *srcHost;
  cu2hipDeviceptr srcDevice;
  hipArray_t srcArray;
  void *reserved0;
  size_t srcPitch, srcHeight;
  size_t dstXInBytes, dstY, dstZ, dstLOD;
  hipMemoryType dstMemoryType;
  void *dstHost;
  cu2hipDeviceptr dstDevice;
  hipArray_t dstArray;
  void *reserved1;
  size_t dstPitch, dstHeight;
  size_t WidthInBytes, Height, Depth;
} cu2hipMemcpy3DParams;

typedef struct cu2hipResourceDesc {
  HIPresourcetype resType;
  union {
    struct {
      hipArray_t hArray;
    } array;
    struct {
      hipMipmappedArray_t hMipmappedArray;
    } mipmap;
    struct {
      cu2hipDeviceptr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      cu2hipDeviceptr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
} cu2hipResourceDesc;

// The members that both copies have for one of their sides, src or dst. An array in plain memory
// becomes a pointer.
#define CU2HIP_COPY_SIDE(side)                                                                     \
  copy.side##XInBytes = params->side##XInBytes;                                                    \
  copy.side##Y = params->side##Y;                                                                  \
  copy.side##MemoryType = params->side##MemoryType;                                                \
  copy.side##Host = params->side##Host;                                                            \
  copy.side##Device = CU2HIP_DEVICEPTR(params->side##Device);                                      \
  copy.side##Array = params->side##Array;                                                          \
  copy.side##Pitch = params->side##Pitch;                                                          \
  const cu2hip_array *const side##_array = params->side##MemoryType == hipMemoryTypeArray          \
                                               ? cu2hip_array_of(params->side##Array)              \
                                               : NULL;                                             \
  if (side##_array) {                                                                              \
    copy.side##MemoryType = hipMemoryTypeDevice;                                                   \
    copy.side##Device = side##_array->texels;                                                      \
    copy.side##Array = NULL;                                                                       \
    copy.side##Pitch = side##_array->pitch;                                                        \
  }

static inline hip_Memcpy2D cu2hip_copy_2d(const cu2hipMemcpy2DParams *params) {
  hip_Memcpy2D copy;
  CU2HIP_COPY_SIDE(src)
  CU2HIP_COPY_SIDE(dst)
  copy.WidthInBytes = params->WidthInBytes;
  copy.Height = params->Height;
  return copy;
}

static inline HIP_MEMCPY3D cu2hip_copy_3d(const cu2hipMemcpy3DParams *params) {
  HIP_MEMCPY3D copy;
  CU2HIP_COPY_SIDE(src)
  CU2HIP_COPY_SIDE(dst)
  copy.srcZ = params->srcZ;
  copy.srcLOD = params->srcLOD;
  copy.srcHeight = src_array ? cu2hip_at_least_one(src_array->size.height) : params->srcHeight;
  copy.dstZ = params->dstZ;
  copy.dstLOD = params->dstLOD;
  copy.dstHeight = dst_array ? cu2hip_at_least_one(dst_array->size.height) : params->dstHeight;
  copy.WidthInBytes = params->WidthInBytes;
  copy.Height = params->Height;
  copy.Depth = params->Depth;
  return copy;
}

#undef CU2HIP_COPY_SIDE

// The source of either copy if it may be on the host, else null.
#define CU2HIP_HOST_SOURCE(copy)                                                                   \
  ((copy).srcMemoryType == hipMemoryTypeHost      ? (copy).srcHost                                 \
   : (copy).srcMemoryType == hipMemoryTypeUnified ? (copy).srcDevice                               \
                                                  : NULL)

static inline hipError_t cu2hipMemcpy2D(const cu2hipMemcpy2DParams *params) {
  const hip_Memcpy2D copy = cu2hip_copy_2d(params);
  return hipMemcpyParam2D(&copy);
}

static inline hipError_t cu2hipMemcpy2DUnaligned(const cu2hipMemcpy2DParams *params) {
  const hip_Memcpy2D copy = cu2hip_copy_2d(params);
  return hipDrvMemcpy2DUnaligned(&copy);
}

static inline hipError_t cu2hipMemcpy2DAsync(const cu2hipMemcpy2DParams *params,
                                             hipStream_t stream) {
  const hip_Memcpy2D copy = cu2hip_copy_2d(params);
  return cu2hip_finish_reading(hipMemcpyParam2DAsync(&copy, stream), CU2HIP_HOST_SOURCE(copy),
                               stream);
}

static inline hipError_t cu2hipMemcpy3D(const cu2hipMemcpy3DParams *params) {
  const HIP_MEMCPY3D copy = cu2hip_copy_3d(params);
  return hipDrvMemcpy3D(&copy);
}

static inline hipError_t cu2hipMemcpy3DAsync(const cu2hipMemcpy3DParams *params,
                                             hipStream_t stream) {
  const HIP_MEMCPY3D copy = cu2hip_copy_3d(params);
  return cu2hip_finish_reading(hipDrvMemcpy3DAsync(&copy, stream), CU2HIP_HOST_SOURCE(copy),
                               stream);
}

#undef CU2HIP_HOST_SOURCE

// HIP marks these as deprecated, which should only be said to programs that call them.
#define cu2hipTexRefSetAddress(offset, reference, address, bytes)                                  \
  hipTexRefSetAddress(offset, reference, CU2HIP_DEVICEPTR(address), bytes)
#define cu2hipTexRefSetAddress2D(reference, shape, address, pitch)                                 \
  hipTexRefSetAddress2D(reference, shape, CU2HIP_DEVICEPTR(address), pitch)
#define cu2hipTexRefGetAddress(address, reference)                                                 \
  hipTexRefGetAddress((hipDeviceptr_t *)(address), reference)

#elif CU2HIP_NVIDIA
typedef CUDA_MEMCPY2D cu2hipMemcpy2DParams;
typedef CUDA_MEMCPY3D cu2hipMemcpy3DParams;
#define cu2hipMemcpy2D(...) hipCUResultTohipError(cuMemcpy2D(__VA_ARGS__))
#define cu2hipMemcpy2DUnaligned(...) hipCUResultTohipError(cuMemcpy2DUnaligned(__VA_ARGS__))
#define cu2hipMemcpy2DAsync(...) hipCUResultTohipError(cuMemcpy2DAsync(__VA_ARGS__))
#define cu2hipMemcpy3D(...) hipCUResultTohipError(cuMemcpy3D(__VA_ARGS__))
#define cu2hipMemcpy3DAsync(...) hipCUResultTohipError(cuMemcpy3DAsync(__VA_ARGS__))
#endif

#endif
