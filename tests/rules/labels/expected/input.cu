#include "cu2hip_compat/absent_runtime.h"
#include <hipblas/hipblas.h>
#include <hip/hip_runtime.h>
int merged(hipblasGemmAlgo_t algorithm) {
  switch (algorithm) {
  /* case CUBLAS_GEMM_ALGO0: */ return 0;
  case HIPBLAS_GEMM_DEFAULT: return 1;
  }
  return 2;
}

struct { hipError_t status; const char *name; } names[] = {{hipErrorTbd, "pc"}};
hipError_t impossible(hipError_t status) {
  switch (status) { case hipSuccess: /* case cudaErrorInvalidPc: */ break; }
  if (status == hipErrorTbd) return status;
  return cu2hip_cudaErrorInvalidPc;
}
