// A linear layer with cuBLASLt: a heuristic picks the algorithm, and the epilogue adds bias and ReLU.
#include <cublasLt.h>
#include <cuda_runtime.h>
#include <cstdio>

int main() {
  const int n = 16;
  const float alpha = 1, beta = 0;
  const size_t workspaceSize = 1 << 20;
  float host[n * n], *a, *d;
  void *workspace;
  for (int i = 0; i < n * n; i++) host[i] = i % 7 - 3;
  cudaMalloc(&a, sizeof host);
  cudaMalloc(&d, sizeof host);
  cudaMalloc(&workspace, workspaceSize);
  cudaMemcpy(a, host, sizeof host, cudaMemcpyHostToDevice);

  cublasLtHandle_t handle;
  cublasLtMatmulDesc_t operation;
  cublasLtMatrixLayout_t square;
  cublasLtMatmulPreference_t preference;
  const cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_RELU_BIAS;
  cublasLtCreate(&handle);
  cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue,
                                 sizeof epilogue);
  cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &a, sizeof a);
  cublasLtMatrixLayoutCreate(&square, CUDA_R_32F, n, n, n);
  cublasLtMatmulPreferenceCreate(&preference);
  cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                       &workspaceSize, sizeof workspaceSize);
  cublasLtMatmulHeuristicResult_t choice;
  int found = 0;
  cublasLtMatmulAlgoGetHeuristic(handle, operation, square, square, square, square, preference, 1,
                                 &choice, &found);
  if (!found ||
      cublasLtMatmul(handle, operation, &alpha, a, square, a, square, &beta, d, square, d, square,
                     &choice.algo, workspace, workspaceSize, nullptr) != CUBLAS_STATUS_SUCCESS)
    return 1;
  cudaMemcpy(host, d, sizeof host, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 7; i++) printf("%.0f%c", host[i], i < 6 ? ' ' : '\n');
  cublasLtDestroy(handle);
}
