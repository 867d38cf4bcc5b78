// A block reduction from warp shuffles, with a mask macro and one shared slot for each warp.
#include <cstdio>
#define FULL_MASK 0xffffffffu
#define WARP 32

__inline__ __device__ int warpSum(int value) {
  for (int offset = WARP / 2; offset > 0; offset /= 2)
    value += __shfl_down_sync(FULL_MASK, value, offset);
  return value;
}

__global__ void sumOfSquares(int *blockSums) {
  __shared__ int warpSums[WARP];
  int i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % WARP,
      warp = threadIdx.x / WARP;
  int value = warpSum(i * i);
  if (lane == 0) warpSums[warp] = value;
  __syncthreads();
  if (warp == 0) {
    value = warpSum(lane < blockDim.x / WARP ? warpSums[lane] : 0);
    if (lane == 0) blockSums[blockIdx.x] = value;
  }
}

int main() {
  int *device, sums[3];
  cudaMalloc(&device, sizeof sums);
  sumOfSquares<<<3, 160>>>(device);
  cudaMemcpy(sums, device, sizeof sums, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", sums[0], sums[1], sums[2]);
}
