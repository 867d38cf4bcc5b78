// The driver API. The generated files have most of it, and what is written here is what HIP lacks
// or has in another shape. Above all, CUDA's device pointers and some handles are integers.
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "common_types.h"

#ifdef __CUDA__
#include "device_library.h" // it must come before the standard headers
#endif

#include <stdlib.h>

#define CUDA_VERSION 12080
#define CUDAAPI
#define CUDA_CB

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice, CUdevice_v1;
typedef unsigned long long CUdeviceptr, CUdeviceptr_v2;
typedef unsigned long long CUtexObject, CUtexObject_v1, CUsurfObject, CUsurfObject_v1;
typedef unsigned long long CUmemGenericAllocationHandle, CUmemGenericAllocationHandle_v1;
typedef cuuint64_t CUgraphConditionalHandle;
typedef unsigned CUdeviceptr_v1;

#include "driver_types.inc"

#include "driver_structs.h"

#include "driver_calls.inc"

// These two hold generated structs, so they come last.
struct CUDA_MEMCPY_NODE_PARAMS_st {
  int flags, reserved;
  CUcontext copyCtx;
  CUDA_MEMCPY3D copyParams;
};
struct CUgraphNodeParams_st {
  CUgraphNodeType type;
  int reserved0[3];
  union {
    long long reserved1[29];
    CUDA_KERNEL_NODE_PARAMS_v3 kernel;
    CUDA_MEMCPY_NODE_PARAMS memcpy;
    CUDA_MEMSET_NODE_PARAMS_v2 memset;
    CUDA_HOST_NODE_PARAMS_v2 host;
    CUDA_CHILD_GRAPH_NODE_PARAMS graph;
    CUDA_EVENT_WAIT_NODE_PARAMS eventWait;
    CUDA_EVENT_RECORD_NODE_PARAMS eventRecord;
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 extSemSignal;
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 extSemWait;
    CUDA_MEM_ALLOC_NODE_PARAMS_v2 alloc;
    CUDA_MEM_FREE_NODE_PARAMS free;
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 memOp;
    CUDA_CONDITIONAL_NODE_PARAMS conditional;
  };
  long long reserved2;
};

#endif
