// An inclusive block scan from __shfl_up_sync and a scan of the warps' totals.
#include <cstdio>

__device__ __forceinline__ int warpScan(int value) {
  const int lane = threadIdx.x & 31;
#pragma unroll
  for (int distance = 1; distance < 32; distance <<= 1) {
    int below = __shfl_up_sync(0xffffffff, value, distance);
    if (lane >= distance) value += below;
  }
  return value;
}

__global__ void blockScan(int *out) {
  __shared__ int totals[32];
  const int warp = threadIdx.x >> 5;
  int value = warpScan(threadIdx.x % 11);
  if ((threadIdx.x & 31) == 31) totals[warp] = value;
  __syncthreads();
  if (warp == 0)
    totals[threadIdx.x] = warpScan(threadIdx.x < blockDim.x / 32 ? totals[threadIdx.x] : 0);
  __syncthreads();
  out[threadIdx.x] = value + (warp ? totals[warp - 1] : 0);
}

int main() {
  int sums[224], *device;
  cudaMalloc(&device, sizeof sums);
  blockScan<<<1, 224>>>(device);
  cudaMemcpy(sums, device, sizeof sums, cudaMemcpyDeviceToHost);
  for (int i : {5, 31, 32, 63, 64, 100, 223}) printf("%d: %d\n", i, sums[i]);
}
