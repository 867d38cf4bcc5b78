// Rounds of add, rotate and xor across groups of four lanes: funnel shifts and narrow shuffles.
#include <cstdio>

__device__ void mix(unsigned &a, unsigned b, unsigned &d, int bits) {
  a += b;
  d ^= a;
  d = __funnelshift_l(d, d, bits);
}

__global__ void permute(uint4 *out) {
  const int column = threadIdx.x % 4;
  unsigned a = 0x61707865 + column, b = threadIdx.x, c = threadIdx.x / 4, d = 1;
  for (int round = 0; round < 8; round++) {
    mix(a, b, d, 16);
    mix(c, d, b, 12);
    mix(a, b, d, 8);
    mix(c, d, b, 7);
    const int turn = round % 2 ? 3 : 1;
    b = __shfl_sync(0xffffffff, b, column + turn, 4);
    c = __shfl_sync(0xffffffff, c, column + 2, 4);
    d = __shfl_sync(0xffffffff, d, column + 4 - turn, 4);
  }
  out[threadIdx.x] = make_uint4(a, b, c, d);
}

int main() {
  uint4 state[64], *device;
  cudaMalloc(&device, sizeof state);
  permute<<<1, 64>>>(device);
  cudaMemcpy(state, device, sizeof state, cudaMemcpyDeviceToHost);
  for (int i : {0, 34, 63})
    printf("%08x %08x %08x %08x\n", state[i].x, state[i].y, state[i].z, state[i].w);
}
