// Finds the nearest 64-bit fingerprint, with the 64-bit bit intrinsics and a packed atomicMin.
#include <cstdio>
typedef unsigned long long u64;

__host__ __device__ u64 fingerprint(u64 i) {
  i *= 0xbf58476d1ce4e5b9ull;
  return i ^ i >> 29;
}

__global__ void nearest(u64 query, u64 *best) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicMin(best, (u64)__popcll(fingerprint(i) ^ query) << 32 | i);
}

__global__ void describe(u64 query, u64 *best) {
  const u64 changed = fingerprint((unsigned)*best) ^ query;
  printf("item %u differs in %u bits, from %d to %d, reversed %llx\n", (unsigned)*best,
         (unsigned)(*best >> 32), (int)__ffsll(changed) - 1, 63 - __clzll(changed),
         __brevll(changed));
}

int main() {
  u64 *best, query = fingerprint(321) ^ 0x0010040000800100ull;
  cudaMalloc(&best, sizeof *best);
  cudaMemset(best, 0xff, sizeof *best);
  nearest<<<4, 128>>>(query, best);
  describe<<<1, 1>>>(query, best);
  return cudaDeviceSynchronize() != cudaSuccess;
}
