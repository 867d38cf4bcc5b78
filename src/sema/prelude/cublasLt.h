// cuBLASLt.
#ifndef CU2HIP_CUBLASLT_H
#define CU2HIP_CUBLASLT_H

#include "cublas_api.h"

#include "cublaslt_types.inc"

struct cublasLtMatmulAlgo_t {
  uint64_t data[8];
};

#include "cublaslt_calls.inc"

#endif
