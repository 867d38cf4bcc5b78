// Adds two vectors: allocation, copies, one launch and error checks.
#include <cuda_runtime.h>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(status));
    exit(1);
  }
}

__global__ void add(const float *a, const float *b, float *sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) sum[i] = a[i] + b[i];
}

int main() {
  const int n = 1000;
  const size_t bytes = n * sizeof(float);
  std::vector<float> a(n), b(n), sum(n);
  for (int i = 0; i < n; i++) {
    a[i] = i;
    b[i] = 2 * i;
  }

  float *dA, *dB, *dSum;
  check(cudaMalloc(&dA, bytes));
  check(cudaMalloc(&dB, bytes));
  check(cudaMalloc(&dSum, bytes));
  check(cudaMemcpy(dA, a.data(), bytes, cudaMemcpyHostToDevice));
  check(cudaMemcpy(dB, b.data(), bytes, cudaMemcpyHostToDevice));
  add<<<(n + 255) / 256, 256>>>(dA, dB, dSum, n);
  check(cudaGetLastError());
  check(cudaMemcpy(sum.data(), dSum, bytes, cudaMemcpyDeviceToHost));
  printf("sum[1] = %.0f, sum[%d] = %.0f\n", sum[1], n - 1, sum[n - 1]);
  check(cudaFree(dA));
  check(cudaFree(dB));
  check(cudaFree(dSum));
}
