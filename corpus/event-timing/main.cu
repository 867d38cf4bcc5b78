// Times a Collatz search with events. The time goes to standard error, which is not compared.
#include <cstdio>

__global__ void longestChain(unsigned *best) {
  const unsigned start = blockIdx.x * blockDim.x + threadIdx.x + 1;
  unsigned steps = 0;
  for (unsigned long long n = start; n != 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
  atomicMax(best, steps << 16 | start);
}

int main() {
  unsigned best, *device;
  cudaMalloc(&device, sizeof best);
  cudaMemset(device, 0, sizeof best);
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventRecord(start);
  longestChain<<<8, 125>>>(device);
  cudaEventRecord(stop);
  cudaEventSynchronize(stop);
  float milliseconds = -1;
  cudaEventElapsedTime(&milliseconds, start, stop);
  cudaMemcpy(&best, device, sizeof best, cudaMemcpyDeviceToHost);
  printf("%u takes %u steps\n", best & 0xffff, best >> 16);
  fprintf(stderr, "%.3f ms\n", milliseconds);
  return milliseconds < 0;
}
