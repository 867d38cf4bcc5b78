// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The driver API's graph nodes, whose parameters HIP has only in the runtime API's shape.
#ifndef CU2HIP_COMPAT_DRIVER_GRAPH_H
#define CU2HIP_COMPAT_DRIVER_GRAPH_H

#include "deviceptr_structs.h"

#if CU2HIP_AMD

typedef struct cu2hipKernelNodeParams {
  hipFunction_t func;
  unsigned gridDimX, gridDimY, gridDimZ;
  unsigned blockDimX, blockDimY, blockDimZ;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
  void *kern; // a library's kernel in place of func, which HIP cannot take
  hipCtx_t ctx;
} cu2hipKernelNodeParams;

typedef struct cu2hipMemsetNodeParams {
  cu2hipDeviceptr dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width, height;
} cu2hipMemsetNodeParams;

static inline hipKernelNodeParams cu2hip_kernel_node(const cu2hipKernelNodeParams *params) {
  hipKernelNodeParams node;
  node.func = params->func;
  node.gridDim.x = params->gridDimX;
  node.gridDim.y = params->gridDimY;
  node.gridDim.z = params->gridDimZ;
  node.blockDim.x = params->blockDimX;
  node.blockDim.y = params->blockDimY;
  node.blockDim.z = params->blockDimZ;
  node.sharedMemBytes = params->sharedMemBytes;
  node.kernelParams = params->kernelParams;
  node.extra = params->extra;
  return node;
}

static inline hipMemsetParams cu2hip_memset_node(const cu2hipMemsetNodeParams *params) {
  hipMemsetParams node;
  node.dst = CU2HIP_POINTER(params->dst);
  node.pitch = params->pitch;
  node.value = params->value;
  node.elementSize = params->elementSize;
  node.width = params->width;
  node.height = params->height;
  return node;
}

static inline hipError_t cu2hipGraphAddKernelNode(hipGraphNode_t *added, hipGraph_t graph,
                                                  const hipGraphNode_t *after, size_t count,
                                                  const cu2hipKernelNodeParams *params) {
  const hipKernelNodeParams node = cu2hip_kernel_node(params);
  return hipGraphAddKernelNode(added, graph, after, count, &node);
}

static inline hipError_t cu2hipGraphKernelNodeSetParams(hipGraphNode_t target,
                                                        const cu2hipKernelNodeParams *params) {
  const hipKernelNodeParams node = cu2hip_kernel_node(params);
  return hipGraphKernelNodeSetParams(target, &node);
}

static inline hipError_t cu2hipGraphExecKernelNodeSetParams(hipGraphExec_t graph,
                                                            hipGraphNode_t target,
                                                            const cu2hipKernelNodeParams *params) {
  const hipKernelNodeParams node = cu2hip_kernel_node(params);
  return hipGraphExecKernelNodeSetParams(graph, target, &node);
}

static inline hipError_t cu2hipGraphKernelNodeGetParams(hipGraphNode_t target,
                                                        cu2hipKernelNodeParams *params) {
  hipKernelNodeParams node;
  const hipError_t error = hipGraphKernelNodeGetParams(target, &node);
  if (error == hipSuccess) {
    const cu2hipKernelNodeParams found = {(hipFunction_t)node.func,
                                          node.gridDim.x,
                                          node.gridDim.y,
                                          node.gridDim.z,
                                          node.blockDim.x,
                                          node.blockDim.y,
                                          node.blockDim.z,
                                          node.sharedMemBytes,
                                          node.kernelParams,
                                          node.extra,
                                          NULL,
                                          NULL};
    *params = found;
  }
  return error;
}

static inline hipError_t cu2hipGraphAddMemsetNode(hipGraphNode_t *added, hipGraph_t graph,
                                                  const hipGraphNode_t *after, size_t count,
                                                  const cu2hipMemsetNodeParams *params,
                                                  hipCtx_t context) {
  const hipMemsetParams node = cu2hip_memset_node(params);
  (void)context;
  return hipGraphAddMemsetNode(added, graph, after, count, &node);
}

static inline hipError_t cu2hipGraphMemsetNodeSetParams(hipGraphNode_t target,
                                                        const cu2hipMemsetNodeParams *params) {
  const hipMemsetParams node = cu2hip_memset_node(params);
  return hipGraphMemsetNodeSetParams(target, &node);
}

static inline hipError_t cu2hipGraphExecMemsetNodeSetParams(hipGraphExec_t graph,
                                                            hipGraphNode_t target,
                                                            const cu2hipMemsetNodeParams *params,
                                                            hipCtx_t context) {
  const hipMemsetParams node = cu2hip_memset_node(params);
  (void)context;
  return hipGraphExecMemsetNodeSetParams(graph, target, &node);
}

static inline hipError_t cu2hipGraphMemsetNodeGetParams(hipGraphNode_t target,
                                                        cu2hipMemsetNodeParams *params) {
  hipMemsetParams node;
  const hipError_t error = hipGraphMemsetNodeGetParams(target, &node);
  if (error == hipSuccess) {
    const cu2hipMemsetNodeParams found = {(uintptr_t)node.dst, node.pitch, node.value,
                                          node.elementSize,    node.width, node.height};
    *params = found;
  }
  return error;
}

static inline hipError_t cu2hipGraphAddMemFreeNode(hipGraphNode_t *added, hipGraph_t graph,
                                                   const hipGraphNode_t *after, size_t count,
                                                   cu2hipDeviceptr address) {
  return hipGraphAddMemFreeNode(added, graph, after, count, CU2HIP_POINTER(address));
}

static inline hipError_t cu2hipGraphMemFreeNodeGetParams(hipGraphNode_t target,
                                                         cu2hipDeviceptr *address) {
  return hipGraphMemFreeNodeGetParams(target, address);
}

typedef struct cu2hipMemAllocNodeParams {
  hipMemPoolProps poolProps;
  const hipMemAccessDesc *accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  cu2hipDeviceptr dptr;
} cu2hipMemAllocNodeParams; // laid out as HIP's

static inline hipError_t cu2hipGraphAddMemAllocNode(hipGraphNode_t *added, hipGraph_t graph,
                                                    const hipGraphNode_t *after, size_t count,
                                                    cu2hipMemAllocNodeParams *params) {
  return hipGraphAddMemAllocNode(added, graph, after, count, (hipMemAllocNodeParams *)params);
}

static inline hipError_t cu2hipGraphMemAllocNodeGetParams(hipGraphNode_t target,
                                                          cu2hipMemAllocNodeParams *params) {
  return hipGraphMemAllocNodeGetParams(target, (hipMemAllocNodeParams *)params);
}

#if CU2HIP_ROCM_SINCE(6, 4)
static inline hipError_t cu2hipGraphAddMemcpyNode(hipGraphNode_t *added, hipGraph_t graph,
                                                  const hipGraphNode_t *after, size_t count,
                                                  const cu2hipMemcpy3DParams *params,
                                                  hipCtx_t context) {
  const HIP_MEMCPY3D copy = cu2hip_copy_3d(params);
  return hipDrvGraphAddMemcpyNode(added, graph, after, count, &copy, context);
}

static inline hipError_t cu2hipGraphMemcpyNodeSetParams(hipGraphNode_t target,
                                                        const cu2hipMemcpy3DParams *params) {
  const HIP_MEMCPY3D copy = cu2hip_copy_3d(params);
  return hipDrvGraphMemcpyNodeSetParams(target, &copy);
}

static inline hipError_t cu2hipGraphExecMemcpyNodeSetParams(hipGraphExec_t graph,
                                                            hipGraphNode_t target,
                                                            const cu2hipMemcpy3DParams *params,
                                                            hipCtx_t context) {
  const HIP_MEMCPY3D copy = cu2hip_copy_3d(params);
  return hipDrvGraphExecMemcpyNodeSetParams(graph, target, &copy, context);
}
#endif

#endif

#endif
