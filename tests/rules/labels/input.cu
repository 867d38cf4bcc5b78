#include <cublas_v2.h>
int merged(cublasGemmAlgo_t algorithm) {
  switch (algorithm) {
  case CUBLAS_GEMM_ALGO0: return 0;
  case CUBLAS_GEMM_DEFAULT: return 1;
  }
  return 2;
}

struct { cudaError_t status; const char *name; } names[] = {{cudaErrorInvalidPc, "pc"}};
cudaError_t impossible(cudaError_t status) {
  switch (status) { case cudaSuccess: case cudaErrorInvalidPc: break; }
  if (status == cudaErrorInvalidPc) return status;
  return cudaErrorInvalidPc;
}
