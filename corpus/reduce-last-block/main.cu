// A one-pass reduction: __threadfence and an atomic ticket let the last block add the partial sums.
#include <cstdio>
__device__ unsigned tickets = 0;
__device__ long long total;

__global__ void sumOfCubes(volatile long long *partial) {
  __shared__ unsigned long long blockSum;
  if (threadIdx.x == 0) blockSum = 0;
  __syncthreads();
  unsigned long long i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&blockSum, i * i * i);
  __syncthreads();
  if (threadIdx.x != 0) return;
  partial[blockIdx.x] = blockSum;
  __threadfence();
  if (atomicInc(&tickets, gridDim.x - 1) == gridDim.x - 1) {
    total = 0;
    for (unsigned block = 0; block < gridDim.x; block++) total += partial[block];
  }
}

int main() {
  long long *partial, result;
  cudaMalloc(&partial, 9 * sizeof *partial);
  for (int blocks : {4, 9}) {
    sumOfCubes<<<blocks, 64>>>(partial);
    cudaMemcpyFromSymbol(&result, total, sizeof result);
    printf("%d blocks: %lld\n", blocks, result);
  }
}
