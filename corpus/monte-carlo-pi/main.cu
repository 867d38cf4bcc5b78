// Estimates pi with a counter-based generator on __umulhi, counting hits with ballots.
#include <cstdio>

__device__ uint2 scramble(uint2 counter, unsigned key) {
  for (int round = 0; round < 8; round++, key += 0x9e3779b9u)
    counter =
        make_uint2(__umulhi(counter.x, 0xd256d193u) ^ key ^ counter.y, counter.x * 0xd256d193u);
  return counter;
}

__global__ void throwDarts(unsigned *hits) {
  unsigned inWarp = 0;
  for (unsigned dart = 0; dart < 16; dart++) {
    const uint2 r = scramble(make_uint2(blockIdx.x * blockDim.x + threadIdx.x, dart), 42);
    const unsigned x = r.x >> 17, y = r.y >> 17;
    inWarp += __popc(__ballot_sync(0xffffffff, x * x + y * y < 1u << 30));
  }
  if (threadIdx.x % 32 == 0) atomicAdd(hits, inWarp);
}

int main() {
  unsigned hits, *device;
  cudaMalloc(&device, sizeof hits);
  cudaMemset(device, 0, sizeof hits);
  throwDarts<<<4, 128>>>(device);
  cudaMemcpy(&hits, device, sizeof hits, cudaMemcpyDeviceToHost);
  printf("%u hits, pi is near %.3f\n", hits, 4.0 * hits / (4 * 128 * 16));
}
