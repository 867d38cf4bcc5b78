// The four largest scores of each warp, by repeated __reduce_max_sync with a shuffle fallback.
#include <cstdio>

__device__ unsigned warpMax(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(0xffffffff, value);
#else
  for (int mask = 16; mask; mask /= 2) value = max(value, __shfl_xor_sync(0xffffffff, value, mask));
  return value;
#endif
}

__global__ void topFour(unsigned *out) {
  unsigned score = (threadIdx.x + 1) * 613 % 997;
  for (int k = 0; k < 4; k++) {
    const unsigned best = warpMax(score);
    if (score == best) {
      out[threadIdx.x / 32 * 4 + k] = best;
      score = 0;
    }
  }
}

int main() {
  unsigned top[4][4], *device;
  cudaMalloc(&device, sizeof top);
  topFour<<<1, 128>>>(device);
  cudaMemcpy(top, device, sizeof top, cudaMemcpyDeviceToHost);
  for (auto &row : top) printf("%u %u %u %u\n", row[0], row[1], row[2], row[3]);
}
