// Chunks move through two streams: pinned memory, asynchronous copies and an event between streams.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void square(int *chunk) { chunk[threadIdx.x] *= chunk[threadIdx.x]; }

__global__ void addUp(const int *values, int *total) {
  atomicAdd(total, values[blockIdx.x * blockDim.x + threadIdx.x]);
}

int main() {
  const int chunks = 4, size = 100, n = chunks * size;
  int *host, *device;
  cudaMallocHost(&host, (n + 1) * sizeof(int));
  cudaMalloc(&device, (n + 1) * sizeof(int));
  for (int i = 0; i < n; i++) host[i] = i;
  cudaStream_t streams[2];
  for (cudaStream_t &stream : streams) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  for (int c = 0; c < chunks; c++) {
    cudaMemcpyAsync(device + c * size, host + c * size, size * sizeof(int), cudaMemcpyHostToDevice,
                    streams[c % 2]);
    square<<<1, size, 0, streams[c % 2]>>>(device + c * size);
  }
  cudaEvent_t otherDone;
  cudaEventCreateWithFlags(&otherDone, cudaEventDisableTiming);
  cudaEventRecord(otherDone, streams[1]);
  cudaStreamWaitEvent(streams[0], otherDone, 0);
  cudaMemsetAsync(device + n, 0, sizeof(int), streams[0]);
  addUp<<<chunks, size, 0, streams[0]>>>(device, device + n);
  cudaMemcpyAsync(host, device, (n + 1) * sizeof(int), cudaMemcpyDeviceToHost, streams[0]);
  cudaStreamSynchronize(streams[0]);
  printf("last %d total %d\n", host[n - 1], host[n]);
  cudaEventDestroy(otherDone);
  for (cudaStream_t stream : streams) cudaStreamDestroy(stream);
  cudaFreeHost(host);
  cudaFree(device);
}
