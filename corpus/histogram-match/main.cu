// A histogram in which __match_any_sync elects one lane for each distinct key of a warp.
#include <cstdio>

__global__ void count(int *bins, int *atomicsUsed) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x, key = i * i % 11;
  const unsigned peers = __match_any_sync(0xffffffff, key);
  if (threadIdx.x % 32 == __ffs(peers) - 1) {
    atomicAdd(bins + key, __popc(peers));
    atomicAdd(atomicsUsed, 1);
  }
}

int main() {
  int host[12], *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  count<<<2, 128>>>(device, device + 11);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  for (int key = 0; key < 11; key++) printf("%d ", host[key]);
  printf("with %d atomics\n", host[11]);
}
