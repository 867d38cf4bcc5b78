// SAXPY in a grid-stride loop, with restrict pointers and read-only loads.
#include <cstdio>
#include <numeric>
#include <vector>

__global__ void fill(float *x, float *y, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    x[i] = i % 17;
    y[i] = i % 5;
  }
}

__global__ void saxpy(int n, float a, const float *__restrict__ x, float *__restrict__ y) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    y[i] = fmaf(a, __ldg(x + i), y[i]);
}

int main() {
  const int n = 5000;
  float *x, *y;
  cudaMalloc((void **)&x, n * sizeof *x);
  cudaMalloc((void **)&y, n * sizeof *y);
  fill<<<3, 96>>>(x, y, n);
  saxpy<<<4, 128>>>(n, 2.5f, x, y);
  std::vector<float> result(n);
  cudaMemcpy(result.data(), y, n * sizeof *y, cudaMemcpyDeviceToHost);
  printf("last %.1f total %.1f\n", result.back(),
         std::accumulate(result.begin(), result.end(), 0.0));
}
