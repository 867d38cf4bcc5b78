#include "vectors.cuh"
static __device__ double product;

__global__ void combine(double a, const double *x, double b, double *y) {
  y[threadIdx.x] = a * x[threadIdx.x] + b * y[threadIdx.x];
}

static __global__ void dotKernel(const double *x, const double *y) {
  double sum = 0;
  for (int i = threadIdx.x; i < GRID_POINTS; i += 32) sum += x[i] * y[i];
  for (int offset = 16; offset; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x == 0) product = sum;
}

double dot(const double *x, const double *y) {
  double result;
  dotKernel<<<1, 32>>>(x, y);
  cudaMemcpyFromSymbol(&result, product, sizeof result);
  return result;
}
