// Neighbouring warps take different branches, and each shuffles within its own.
#include <cstdio>

__global__ void statistics(int *out) {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  int value = (lane * 29 + blockIdx.x * 5) % 47 + 3;
  switch (warp) {
  case 0:
    for (int mask = 16; mask; mask /= 2) value += __shfl_xor_sync(0xffffffff, value, mask);
    break;
  case 1:
    for (int mask = 1; mask < 32; mask *= 2)
      value = max(value, __shfl_xor_sync(0xffffffff, value, mask));
    break;
  default:
    value = __popc(__ballot_sync(0xffffffff, value % 2));
  }
  if (lane == 0) out[blockIdx.x * 3 + warp] = value;
}

int main() {
  int found[2][3], *device;
  cudaMalloc(&device, sizeof found);
  statistics<<<2, 96>>>(device);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  for (auto &block : found) printf("sum %d max %d odd %d\n", block[0], block[1], block[2]);
}
