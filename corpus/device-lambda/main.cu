// A parallel-for over extended device lambdas, on managed memory.
#include <cstdio>

template <typename Body> __global__ void forEachKernel(int n, Body body) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) body(i);
}

template <typename Body> void forEach(int n, Body body) {
  forEachKernel<<<(n + 63) / 64, 64>>>(n, body);
}

int main() {
  const int n = 200;
  int *divisors;
  cudaMallocManaged(&divisors, n * sizeof(int));
  forEach(n, [=] __device__(int i) { divisors[i] = 0; });
  forEach(n, [=] __host__ __device__(int i) {
    for (int d = 1; d <= i; d++) divisors[i] += i % d == 0;
  });
  cudaDeviceSynchronize();
  printf("%d %d %d\n", divisors[97], divisors[120], divisors[180]);
  cudaFree(divisors);
}
