// Lets nvcc 13 compile the NVIDIA back end of HIP 5.7, the newest that Debian packages. It stands
// in front of HIP's header of this name, and gives it the few declarations that CUDA 13 changed or
// removed. Use it with -Itests/nvidia.
#pragma once

#include <cuda.h>
#include <cuda_runtime_api.h>

#if CUDART_VERSION >= 13000

struct Cuda12DeviceProp : cudaDeviceProp {
  int clockRate = 0;
  int memoryClockRate = 0;
  int computeMode = 0;
  int cooperativeMultiDeviceLaunch = 0;
  int kernelExecTimeoutEnabled = 0;
};

inline cudaMemLocation cuda12Location(int device) {
  return {device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
}

#define cudaDeviceProp Cuda12DeviceProp
#define cudaMemAdvise(memory, size, advice, device)                                                \
  cudaMemAdvise(memory, size, advice, cuda12Location(device))
#define cudaMemPrefetchAsync(memory, size, device, stream)                                         \
  cudaMemPrefetchAsync(memory, size, cuda12Location(device), 0, stream)
#define cuCtxCreate_v4(context, flags, device) cuCtxCreate_v4(context, nullptr, flags, device)
#define cudaDevAttrCooperativeMultiDeviceLaunch cudaDevAttrReserved96
#define cudaLaunchCooperativeKernelMultiDevice(...) cudaErrorNotSupported
// These gained an array of edge data before their count.
#define cudaGraphAddDependencies(graph, from, to, n)                                               \
  cudaGraphAddDependencies(graph, from, to, nullptr, n)
#define cudaGraphRemoveDependencies(graph, from, to, n)                                            \
  cudaGraphRemoveDependencies(graph, from, to, nullptr, n)
#define cudaGraphGetEdges(graph, from, to, n) cudaGraphGetEdges(graph, from, to, nullptr, n)
#define cudaGraphNodeGetDependencies(node, nodes, n)                                               \
  cudaGraphNodeGetDependencies(node, nodes, nullptr, n)
#define cudaGraphNodeGetDependentNodes(node, nodes, n)                                             \
  cudaGraphNodeGetDependentNodes(node, nodes, nullptr, n)
#define cudaStreamUpdateCaptureDependencies(stream, nodes, n, flags)                               \
  cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, n, flags)
#define cuStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, n)                             \
  cuStreamGetCaptureInfo(stream, status, id, graph, nodes, nullptr, n)
typedef struct cudaLaunchParams cudaLaunchParams;

#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>

#undef cudaDeviceProp
#undef cudaMemAdvise
#undef cudaMemPrefetchAsync
#undef cuCtxCreate_v4
#undef cudaGraphAddDependencies
#undef cudaGraphRemoveDependencies
#undef cudaGraphGetEdges
#undef cudaGraphNodeGetDependencies
#undef cudaGraphNodeGetDependentNodes
#undef cudaStreamUpdateCaptureDependencies

#else
#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>
#endif
