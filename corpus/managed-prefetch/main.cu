// Managed memory with advice and prefetches, in the forms before and since CUDA 13.
#include <cuda_runtime.h>
#include <cstdio>
__managed__ unsigned long long total;

__global__ void addUp(const int *values, int n) {
  unsigned long long sum = 0;
  for (int i = threadIdx.x; i < n; i += blockDim.x) sum += values[i];
  atomicAdd(&total, sum);
}

int main() {
  const int n = 1 << 18;
  const size_t bytes = n * sizeof(int);
  int *values, device;
  cudaGetDevice(&device);
  cudaMallocManaged(&values, bytes, cudaMemAttachGlobal);
  for (int i = 0; i < n; i++) values[i] = i % 1000;
#if CUDART_VERSION >= 13000
  cudaMemLocation gpu = {cudaMemLocationTypeDevice, device};
  cudaMemAdvise(values, bytes, cudaMemAdviseSetReadMostly, gpu);
  cudaMemPrefetchAsync(values, bytes, gpu, 0, nullptr);
#else
  cudaMemAdvise(values, bytes, cudaMemAdviseSetReadMostly, device);
  cudaMemPrefetchAsync(values, bytes, device, nullptr);
#endif
  addUp<<<1, 256>>>(values, n);
  cudaDeviceSynchronize();
  printf("total %llu\n", total);
  cudaFree(values);
}
