// Only the host's side of these functions uses a stream, so no kernel is a parent.
#include <hip/hip_runtime.h>
#define FILL(to) fill<<<1, 1>>>(to)
__global__ void fill(int *to) { *to = 1; }
__host__ __device__ int size(int *count) {
#ifdef __HIP_DEVICE_COMPILE__
  return *count;
#else
  int copy = 0;
  FILL(count);
  hipMemcpyAsync(&copy, count, sizeof copy, hipMemcpyDeviceToHost, 0);
  return copy;
#endif
}
__host__ __device__ void reset(int *count) {
#ifndef __HIP_DEVICE_COMPILE__
  fill<<<1, 1>>>(count);
#endif
}
__global__ void read(int *count) {
  reset(count);
  count[1] = size(count);
}
void host(int *count) { read<<<1, 1>>>(count); }
