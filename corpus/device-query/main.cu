// Queries the device. Lines that describe one GPU are left out of the comparison.
#include <cuda_runtime.h>
#include <cstdio>

int main() {
  int count = 0, runtime = 0, driver = 0;
  if (cudaGetDeviceCount(&count) != cudaSuccess || count == 0) return 1;
  cudaRuntimeGetVersion(&runtime);
  cudaDriverGetVersion(&driver);
  cudaDeviceProp p;
  cudaSetDevice(0);
  cudaGetDeviceProperties(&p, 0);
  int clock = 0, threads = 0;
  cudaDeviceGetAttribute(&clock, cudaDevAttrClockRate, 0);
  cudaDeviceGetAttribute(&threads, cudaDevAttrMaxThreadsPerBlock, 0);
  size_t available = 0, total = 0;
  cudaMemGetInfo(&available, &total);
  printf("this GPU: %s, runtime %d, driver %d\n", p.name, runtime, driver);
  printf("this GPU: %d multiprocessors at %d MHz, warps of %d\n", p.multiProcessorCount,
         clock / 1000, p.warpSize);
  printf("this GPU: %zu MiB, %zu KiB shared a block, %d KiB of L2\n", p.totalGlobalMem >> 20,
         p.sharedMemPerBlock >> 10, p.l2CacheSize >> 10);
  printf("threads a block: %d by property, %d by attribute\n", p.maxThreadsPerBlock, threads);
  printf("free memory within total: %d\n", available > 0 && available <= total);
  printf("device past the last is refused: %d\n", cudaSetDevice(count) == cudaErrorInvalidDevice);
}
