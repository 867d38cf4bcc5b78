// The runtime's C interface. The generated files have most of it, and what is written here is what
// HIP lacks or has in another shape.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __LIBRARY_TYPES_H__
#define __TEXTURE_TYPES_H__

#include "common_types.h"
#include "vector_types.h"

#include <limits.h>

#define CUDART_VERSION 12080
#define __CUDART_API_VERSION 12080
#define CUDART_CB
#define CUDART_DEVICE __device__

typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
typedef unsigned long long cudaGraphConditionalHandle;
typedef struct CUuuid_st cudaUUID_t;
typedef struct CUlib_st *cudaLibrary_t;

// These are template arguments of surface<>, so they must be constants.
#define cudaSurfaceType1D cudaTextureType1D
#define cudaSurfaceType2D cudaTextureType2D
#define cudaSurfaceType3D cudaTextureType3D
#define cudaSurfaceTypeCubemap cudaTextureTypeCubemap
#define cudaSurfaceType1DLayered cudaTextureType1DLayered
#define cudaSurfaceType2DLayered cudaTextureType2DLayered
#define cudaSurfaceTypeCubemapLayered cudaTextureTypeCubemapLayered

#include "runtime_types.inc"

#include "runtime_structs.h"

#include "runtime_calls.inc"

// These two hold generated structs, so they come last.
struct cudaMemcpyNodeParams {
  int flags, reserved;
  cudaExecutionContext_t ctx;
  cudaMemcpy3DParms copyParams;
};
struct cudaGraphNodeParams {
  cudaGraphNodeType type;
  int reserved0[3];
  union {
    long long reserved1[29];
    cudaKernelNodeParamsV2 kernel;
    cudaMemcpyNodeParams memcpy;
    cudaMemsetParamsV2 memset;
    cudaHostNodeParamsV2 host;
    cudaChildGraphNodeParams graph;
    cudaEventWaitNodeParams eventWait;
    cudaEventRecordNodeParams eventRecord;
    cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal;
    cudaExternalSemaphoreWaitNodeParamsV2 extSemWait;
    cudaMemAllocNodeParamsV2 alloc;
    cudaMemFreeNodeParams free;
    cudaConditionalNodeParams conditional;
  };
  long long reserved2;
};

// A launch from a kernel calls these in clang 22.
CU2HIP_C __device__ void *cudaGetParameterBuffer(size_t, size_t);
CU2HIP_C __device__ cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, unsigned,
                                                 cudaStream_t);

// A launch calls one of these two, by the version of clang.
CU2HIP_C cudaError_t cudaConfigureCall(dim3, dim3, size_t CU2HIP_DEFAULT(0),
                                       cudaStream_t CU2HIP_DEFAULT(0));
CU2HIP_C CU2HIP_BOTH unsigned __cudaPushCallConfiguration(dim3, dim3, size_t CU2HIP_DEFAULT(0),
                                                          cudaStream_t CU2HIP_DEFAULT(0));

#endif
