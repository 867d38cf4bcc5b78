// Only the host's side of these functions uses a stream, so no kernel is a parent.
#define FILL(to) fill<<<1, 1>>>(to)
__global__ void fill(int *to) { *to = 1; }
__host__ __device__ int size(int *count) {
#ifdef __CUDA_ARCH__
  return *count;
#else
  int copy = 0;
  FILL(count);
  cudaMemcpyAsync(&copy, count, sizeof copy, cudaMemcpyDeviceToHost, 0);
  return copy;
#endif
}
__host__ __device__ void reset(int *count) {
#ifndef __CUDA_ARCH__
  fill<<<1, 1>>>(count);
#endif
}
__global__ void read(int *count) {
  reset(count);
  count[1] = size(count);
}
void host(int *count) { read<<<1, 1>>>(count); }
