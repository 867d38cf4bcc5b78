// Separate compilation: a kernel calls a device function and reads a table from another file.
#include "crc.cuh"
#include <cstdio>

__global__ void checksums(unsigned *out) {
  out[threadIdx.x] = threadIdx.x ? crc32("123456789", 3 * threadIdx.x) : crcTable[1];
}

int main() {
  unsigned sums[4], *device;
  cudaMalloc(&device, sizeof sums);
  fillCrcTable<<<1, 256>>>();
  checksums<<<1, 4>>>(device);
  cudaMemcpy(sums, device, sizeof sums, cudaMemcpyDeviceToHost);
  printf("%08x %08x %08x %08x\n", sums[0], sums[1], sums[2], sums[3]);
}
