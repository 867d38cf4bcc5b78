// A reduction written with warpSize throughout, whose result is the same at any warp width.
#include <cstdio>

__global__ void sumOfRemainders(int n, int *total) {
  int sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    sum += i % 23;
  for (int offset = warpSize >> 1; offset; offset >>= 1) sum += __shfl_xor_sync(~0u, sum, offset);
  if ((threadIdx.x & (warpSize - 1)) == 0) atomicAdd(total, sum);
}

int main() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  int *device, total;
  cudaMalloc(&device, sizeof total);
  cudaMemset(device, 0, sizeof total);
  sumOfRemainders<<<2, 4 * properties.warpSize>>>(3001, device);
  cudaMemcpy(&total, device, sizeof total, cudaMemcpyDeviceToHost);
  printf("total %d\n", total);
}
