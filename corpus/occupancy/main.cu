// Chooses a launch by occupancy, sets a kernel's attributes, and starts it with cudaLaunchKernel.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void countMultiples(int n, int *count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && (i % 3 == 0 || i % 5 == 0)) atomicAdd(count, 1);
}

int main() {
  int n = 10000, grid = 0, block = 0, resident = 0, count, *device;
  cudaFuncSetCacheConfig(countMultiples, cudaFuncCachePreferL1);
  cudaFuncSetAttribute(countMultiples, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, countMultiples);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, countMultiples, block, 0);
  cudaFuncAttributes attributes;
  cudaFuncGetAttributes(&attributes, countMultiples);
  cudaMalloc(&device, sizeof count);
  cudaMemset(device, 0, sizeof count);
  void *arguments[] = {&n, &device};
  cudaLaunchKernel(countMultiples, dim3((n + block - 1) / block), dim3(block), arguments);
  cudaMemcpy(&count, device, sizeof count, cudaMemcpyDeviceToHost);
  printf("count %d, block fits %d\n", count,
         resident > 0 && block <= attributes.maxThreadsPerBlock);
}
