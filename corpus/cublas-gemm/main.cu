// cuBLAS levels 1 to 3 in single precision, with its own copy helpers.
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cstdio>

int main() {
  const int n = 6;
  const float one = 1, zero = 0, half = 0.5f;
  float host[n * n], *a, *c, *y, dot;
  for (int i = 0; i < n * n; i++) host[i] = i * i % 11 - 4;
  cublasHandle_t handle;
  if (cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) return 1;
  cudaMalloc(&a, sizeof host);
  cudaMalloc(&c, sizeof host);
  cudaMalloc(&y, n * sizeof(float));
  cublasSetMatrix(n, n, sizeof(float), host, n, a, n);
  cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, n, n, n, &one, a, n, a, n, &zero, c, n);
  cublasSgemv(handle, CUBLAS_OP_N, n, n, &one, c, n, a, 1, &zero, y, 1);
  cublasSaxpy(handle, n, &half, a, 1, y, 1);
  int largest;
  cublasSdot(handle, n, y, 1, a, 1, &dot);
  cublasIsamax(handle, n, y, 1, &largest);
  cublasGetVector(n, sizeof(float), y, 1, host, 1);
  printf("y[0] %.1f dot %.1f largest at %d\n", host[0], dot, largest);
  cublasDestroy(handle);
}
