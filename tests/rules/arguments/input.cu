#include <cublas_v2.h>
__global__ void kernel() {}
__device__ int total;
#define MULTIPLY(...) cublasGemmEx(__VA_ARGS__)
#define gpuGemmEx cublasGemmEx
#define gpuSgemm cublasSgemm
#define PREFER(k) cudaFuncSetCacheConfig(k, cudaFuncCachePreferL1)

void completed(int *host, int *mapped, cudaGraphNode_t node) {
  cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferL1);
  cudaHostGetDevicePointer(&mapped, host, 0);
  cudaMemcpyToSymbol(total, host, 4);
  cudaMemcpyToSymbolAsync(total, host, 4);
  cudaGraphMemcpyNodeSetParamsToSymbol(node, total, host, 4, 0, cudaMemcpyDefault);
}

// These stay.
void kept(void **p, const void *symbol, cudaStream_t stream) {
  cudaFuncSetCacheConfig((void *)kernel, cudaFuncCachePreferL1);
  cudaLaunchKernel(reinterpret_cast<const void *>(kernel), 1, 1, p, 0, stream);
  cudaHostGetDevicePointer((void **)p, p, 0);
  cudaMemcpyToSymbol(symbol, p, 4);
  cudaStreamWaitEvent(stream, 0);
}
