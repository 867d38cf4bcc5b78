// Solves a dense linear system with cuSOLVER's LU factorisation.
#include <cuda_runtime.h>
#include <cusolverDn.h>
#include <cstdio>

int main() {
  const int n = 3;
  const double matrix[n * n] = {2, 4, -2, 1, -6, 7, 1, 0, 2};
  double x[n] = {5, -2, 9}, *a, *b, *work;
  int *pivots, *dInfo, info, workSize;
  cudaMalloc(&a, sizeof matrix);
  cudaMalloc(&b, sizeof x);
  cudaMalloc(&pivots, n * sizeof(int));
  cudaMalloc(&dInfo, sizeof info);
  cudaMemcpy(a, matrix, sizeof matrix, cudaMemcpyHostToDevice);
  cudaMemcpy(b, x, sizeof x, cudaMemcpyHostToDevice);
  cusolverDnHandle_t handle;
  if (cusolverDnCreate(&handle) != CUSOLVER_STATUS_SUCCESS) return 1;
  cusolverDnDgetrf_bufferSize(handle, n, n, a, n, &workSize);
  cudaMalloc(&work, workSize * sizeof(double));
  cusolverDnDgetrf(handle, n, n, a, n, work, pivots, dInfo);
  cusolverDnDgetrs(handle, CUBLAS_OP_N, n, 1, a, n, pivots, b, n, dInfo);
  cudaMemcpy(x, b, sizeof x, cudaMemcpyDeviceToHost);
  cudaMemcpy(&info, dInfo, sizeof info, cudaMemcpyDeviceToHost);
  printf("x = %.4f %.4f %.4f, info %d\n", x[0], x[1], x[2], info);
  cusolverDnDestroy(handle);
}
