// Stream-ordered allocation from the default pool, on a priority stream with a host callback.
#include <cuda_runtime.h>
#include <cstdint>
#include <cstdio>

__global__ void triangle(int *out, int n) { *out = n * (n + 1) / 2; }

static void CUDART_CB show(void *value) {
  printf("callback sees %d\n", *static_cast<int *>(value));
}

int main() {
  cudaMemPool_t pool;
  uint64_t keep = 1 << 20;
  cudaDeviceGetDefaultMemPool(&pool, 0);
  cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep);
  int least, greatest, *host;
  cudaStream_t stream;
  cudaDeviceGetStreamPriorityRange(&least, &greatest);
  cudaStreamCreateWithPriority(&stream, cudaStreamDefault, greatest);
  cudaMallocHost((void **)&host, sizeof *host);
  for (int n : {10, 100, 1000}) {
    int *scratch;
    cudaMallocAsync(&scratch, sizeof *scratch, stream);
    triangle<<<1, 1, 0, stream>>>(scratch, n);
    cudaMemcpyAsync(host, scratch, sizeof *host, cudaMemcpyDeviceToHost, stream);
    cudaFreeAsync(scratch, stream);
    cudaLaunchHostFunc(stream, show, host);
  }
  cudaStreamSynchronize(stream);
  return cudaStreamQuery(stream) != cudaSuccess;
}
