// A Makefile project: conjugate gradients in two CUDA files, called from plain C++.
#include "solver.h"
#include <cstdio>
#include <vector>

int main() {
  std::vector<double> host(GRID_POINTS, 1.0);
  const size_t bytes = host.size() * sizeof(double);
  void *rhs, *solution;
  cudaMalloc(&rhs, bytes);
  cudaMalloc(&solution, bytes);
  cudaMemcpy(rhs, host.data(), bytes, cudaMemcpyHostToDevice);
  int iterations = 0;
  if (solvePoisson(static_cast<double *>(rhs), static_cast<double *>(solution), &iterations) !=
      cudaSuccess)
    return 1;
  cudaMemcpy(host.data(), solution, bytes, cudaMemcpyDeviceToHost);
  printf("%d iterations: edge %.3f middle %.3f\n", iterations, host[0], host[GRID_POINTS / 2]);
}
