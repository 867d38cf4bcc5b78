#pragma once

extern __device__ unsigned crcTable[256];

__global__ void fillCrcTable();
__device__ unsigned crc32(const char *bytes, int length);
