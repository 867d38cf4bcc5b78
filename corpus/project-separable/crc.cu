#include "crc.cuh"

__device__ unsigned crcTable[256];

__global__ void fillCrcTable() {
  unsigned entry = threadIdx.x;
  for (int bit = 0; bit < 8; bit++) entry = entry >> 1 ^ (entry & 1 ? 0xedb88320 : 0);
  crcTable[threadIdx.x] = entry;
}

__device__ unsigned crc32(const char *bytes, int length) {
  unsigned crc = ~0u;
  for (int i = 0; i < length; i++) crc = crc >> 8 ^ crcTable[(crc ^ bytes[i]) & 0xff];
  return ~crc;
}
