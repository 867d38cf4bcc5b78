#include "solver.h"
#include "vectors.cuh"

static __global__ void applyLaplacian(const double *x, double *y) {
  const int i = threadIdx.x;
  y[i] = 2 * x[i] - (i > 0 ? x[i - 1] : 0) - (i < GRID_POINTS - 1 ? x[i + 1] : 0);
}

cudaError_t solvePoisson(double *residual, double *solution, int *iterations) {
  const size_t bytes = GRID_POINTS * sizeof(double);
  double *direction, *image;
  cudaMalloc(&direction, bytes);
  cudaMalloc(&image, bytes);
  cudaMemset(solution, 0, bytes);
  cudaMemcpy(direction, residual, bytes, cudaMemcpyDeviceToDevice);
  for (double error = dot(residual, residual); error > 1e-12 && *iterations < 200; ++*iterations) {
    applyLaplacian<<<1, GRID_POINTS>>>(direction, image);
    const double step = error / dot(direction, image), previous = error;
    combine<<<1, GRID_POINTS>>>(step, direction, 1, solution);
    combine<<<1, GRID_POINTS>>>(-step, image, 1, residual);
    error = dot(residual, residual);
    combine<<<1, GRID_POINTS>>>(1, residual, error / previous, direction);
  }
  cudaFree(direction);
  cudaFree(image);
  return cudaGetLastError();
}
