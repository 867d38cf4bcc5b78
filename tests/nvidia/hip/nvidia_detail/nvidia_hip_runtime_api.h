// Lets nvcc 13 compile the NVIDIA back end of HIP 5.7, the newest that Debian packages. It stands in
// front of HIP's header of this name, and gives it the few declarations that CUDA 13 changed or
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
typedef struct cudaLaunchParams cudaLaunchParams;

#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>

#undef cudaDeviceProp
#undef cudaMemAdvise
#undef cudaMemPrefetchAsync
#undef cuCtxCreate_v4

#else
#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>
#endif
