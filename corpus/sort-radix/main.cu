// A one-bit-a-pass radix sort in a block, ranked with ballots and __syncthreads_count.
#include <cstdio>

__global__ void radixSort(unsigned *keys, int bits) {
  __shared__ unsigned moved[128];
  __shared__ int zerosInWarp[4];
  const int t = threadIdx.x, lane = t & 31;
  unsigned key = keys[t];
  for (int bit = 0; bit < bits; bit++) {
    const bool zero = !(key >> bit & 1);
    const unsigned zeros = __ballot_sync(0xffffffff, zero);
    if (lane == 0) zerosInWarp[t / 32] = __popc(zeros);
    const int allZeros = __syncthreads_count(zero);
    int before = __popc(zeros & ((1u << lane) - 1));
    for (int w = 0; w < t / 32; w++) before += zerosInWarp[w];
    moved[zero ? before : allZeros + t - before] = key;
    __syncthreads();
    key = moved[t];
  }
  keys[t] = key;
}

int main() {
  unsigned keys[128], *device, state = 1, checksum = 0;
  for (unsigned &key : keys) key = (state = state * 1664525 + 1013904223) >> 22;
  cudaMalloc(&device, sizeof keys);
  cudaMemcpy(device, keys, sizeof keys, cudaMemcpyHostToDevice);
  radixSort<<<1, 128>>>(device, 10);
  cudaMemcpy(keys, device, sizeof keys, cudaMemcpyDeviceToHost);
  for (unsigned key : keys) checksum = checksum * 33 + key;
  printf("min %u median %u max %u checksum %u\n", keys[0], keys[64], keys[127], checksum);
}
