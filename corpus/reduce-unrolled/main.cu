// A reduction templated on the block size, whose last warp uses volatile memory and __syncwarp.
#include <cstdio>

template <unsigned Threads> __global__ void largest(unsigned seed, unsigned *out) {
  __shared__ volatile unsigned best[Threads];
  const unsigned t = threadIdx.x;
  best[t] = (t + seed) * 2654435761u >> 12;
  __syncthreads();
#pragma unroll
  for (unsigned half = Threads / 2; half > 32; half /= 2) {
    if (t < half) best[t] = max(best[t], best[t + half]);
    __syncthreads();
  }
  if (t < 32) {
    unsigned mine = best[t];
#pragma unroll
    for (unsigned half = 32; half > 0; half /= 2) {
      mine = max(mine, best[t + half]);
      __syncwarp();
      best[t] = mine;
      __syncwarp();
    }
    if (t == 0) *out = mine;
  }
}

int main() {
  unsigned *device, found[2];
  cudaMalloc(&device, sizeof found);
  largest<64><<<1, 64>>>(7, device);
  largest<256><<<1, 256>>>(1000, device + 1);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  printf("%u %u\n", found[0], found[1]);
}
