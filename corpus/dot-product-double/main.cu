// A double-precision dot product, with the usual atomicAdd fallback for old architectures.
#include <cstdio>
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *address, double value) {
  unsigned long long *bits = (unsigned long long *)address, seen = *bits, assumed;
  do {
    assumed = seen;
    seen = atomicCAS(bits, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
  } while (seen != assumed);
  return __longlong_as_double(seen);
}
#endif
__global__ void dot(const double *a, const double *b, int n, double *result) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  double product = i < n ? a[i] * b[i] : 0;
  for (int offset = 16; offset; offset /= 2)
    product += __shfl_down_sync(0xffffffff, product, offset);
  if (threadIdx.x % 32 == 0) atomicAdd(result, product);
}

int main() {
  const int n = 300;
  double host[2 * n + 1] = {}, *device;
  for (int i = 0; i < n; i++) {
    host[i] = i * 0.25;
    host[n + i] = i % 9 - 3.5;
  }
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  dot<<<3, 128>>>(device, device + n, n, device + 2 * n);
  cudaMemcpy(host, device + 2 * n, sizeof(double), cudaMemcpyDeviceToHost);
  printf("dot %.3f\n", host[0]);
}
