#include <hipblas/hipblas.h>
#include <hip/hip_runtime.h>
__global__ void kernel() {}
__device__ int total;
#define MULTIPLY(...) hipblasGemmEx(__VA_ARGS__)
#define gpuGemmEx hipblasGemmEx
#define gpuSgemm hipblasSgemm
#define PREFER(k) hipFuncSetCacheConfig((const void *)(k), hipFuncCachePreferL1)

void completed(int *host, int *mapped, hipGraphNode_t node) {
  hipFuncSetCacheConfig((const void *)kernel, hipFuncCachePreferL1);
  hipHostGetDevicePointer((void **)&mapped, host, 0);
  hipMemcpyToSymbol(HIP_SYMBOL(total), host, 4);
  hipMemcpyToSymbolAsync(HIP_SYMBOL(total), host, 4, 0, hipMemcpyHostToDevice);
  hipGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&total, host, 4, 0, hipMemcpyDefault);
}

// These stay.
void kept(void **p, const void *symbol, hipStream_t stream) {
  hipFuncSetCacheConfig((void *)kernel, hipFuncCachePreferL1);
  hipLaunchKernel(reinterpret_cast<const void *>(kernel), 1, 1, p, 0, stream);
  hipHostGetDevicePointer((void **)p, p, 0);
  hipMemcpyToSymbol(symbol, p, 4);
  hipStreamWaitEvent(stream, 0);
}
