// Probes peer access and copies to the last GPU and back. With one GPU that is the same device.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void scale(int *values, int factor) { values[threadIdx.x] *= factor; }

int main() {
  int count = 0, reachable = 0, values[64], *near, *far;
  cudaGetDeviceCount(&count);
  const int last = count - 1;
  cudaDeviceCanAccessPeer(&reachable, 0, last);
  if (reachable && cudaDeviceEnablePeerAccess(last, 0) != cudaSuccess) return 1;
  printf("this machine: %d GPUs, direct access %d\n", count, reachable);

  for (int i = 0; i < 64; i++) values[i] = i + 1;
  cudaMalloc(&near, sizeof values);
  cudaMemcpy(near, values, sizeof values, cudaMemcpyHostToDevice);
  cudaSetDevice(last);
  cudaMalloc(&far, sizeof values);
  cudaMemcpyPeer(far, last, near, 0, sizeof values);
  scale<<<1, 64>>>(far, 3);
  cudaMemcpyPeerAsync(near, 0, far, last, sizeof values);
  cudaDeviceSynchronize();
  cudaSetDevice(0);
  cudaMemcpy(values, near, sizeof values, cudaMemcpyDeviceToHost);
  printf("%d %d\n", values[0], values[63]);
  if (reachable) cudaDeviceDisablePeerAccess(last);
}
