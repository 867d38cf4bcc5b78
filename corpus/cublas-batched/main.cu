// A batch of half-precision products summed in float, with cublasGemmStridedBatchedEx on a stream.
#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <cstdio>

int main() {
  const int n = 8, batch = 3;
  const float alpha = 2, beta = 0;
  __half inputs[batch * n * n], *a;
  float products[batch][n * n], *c;
  for (int i = 0; i < batch * n * n; i++) inputs[i] = __float2half(i % 13 * 0.5f);
  cudaMalloc(&a, sizeof inputs);
  cudaMalloc(&c, sizeof products);
  cudaMemcpy(a, inputs, sizeof inputs, cudaMemcpyHostToDevice);
  cublasHandle_t handle;
  cudaStream_t stream;
  cublasCreate(&handle);
  cudaStreamCreate(&stream);
  cublasSetStream(handle, stream);
  const cublasStatus_t status = cublasGemmStridedBatchedEx(
      handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, &alpha, a, CUDA_R_16F, n, n * n, a, CUDA_R_16F, n,
      n * n, &beta, c, CUDA_R_32F, n, n * n, batch, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  if (status != CUBLAS_STATUS_SUCCESS) {
    fprintf(stderr, "%s\n", cublasGetStatusString(status));
    return 1;
  }
  cudaStreamSynchronize(stream);
  cudaMemcpy(products, c, sizeof products, cudaMemcpyDeviceToHost);
  for (auto &product : products) printf("%.1f %.1f\n", product[0], product[n * n - 2]);
  cublasDestroy(handle);
}
