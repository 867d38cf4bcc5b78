// Warp-aggregated appends inside a divergent branch: __activemask, a leader and a broadcast.
#include <algorithm>
#include <cstdio>

__device__ int reserve(int *counter) {
  const unsigned active = __activemask();
  const int lane = threadIdx.x & 31, leader = __ffs(active) - 1;
  int first = 0;
  if (lane == leader) first = atomicAdd(counter, __popc(active));
  return __shfl_sync(active, first, leader) + __popc(active & ((1u << lane) - 1));
}

__global__ void filter(int *kept, int *count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i % 3 == 1 || i % 7 == 0) kept[reserve(count)] = i;
}

int main() {
  int host[257], *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  filter<<<2, 128>>>(device + 1, device);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  std::sort(host + 1, host + 1 + host[0]);
  unsigned checksum = 0;
  for (int i = 1; i <= host[0]; i++) checksum = checksum * 31 + host[i];
  printf("kept %d checksum %u\n", host[0], checksum);
}
