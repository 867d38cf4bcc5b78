// Blends and compares RGBA pixels with the SIMD-in-a-word intrinsics and __byte_perm.
#include <cstdio>

__global__ void blend(unsigned *pixels, unsigned *difference) {
  const unsigned a = threadIdx.x * 0x03050709u, b = ~threadIdx.x * 0x0b0d1113u;
  const unsigned brighter = __vaddus4(__vavgu4(a, b), 0x20202000);
  pixels[threadIdx.x] = __byte_perm(brighter, __vmaxu4(a, b), 0x7012);
  atomicAdd(difference, __vsadu4(a, b));
}

int main() {
  unsigned host[65], *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  blend<<<1, 64>>>(device, device + 64);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  printf("%08x %08x %08x difference %u\n", host[0], host[29], host[63], host[64]);
}
