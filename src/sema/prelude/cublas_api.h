// cuBLAS, with its interface for several GPUs.
#ifndef CUBLAS_API_H_
#define CUBLAS_API_H_

#include "cuComplex.h"
#include "cuda_bf16.h"
#include "cuda_runtime.h"

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 8
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VER_BUILD 0
#define CUBLAS_VERSION 120800

#include "cublas_types.inc"

#include "cublas_calls.inc"

#ifdef __cplusplus
// C++ may still give the compute type as a cudaDataType.
cublasStatus_t cublasGemmEx(...), cublasGemmStridedBatchedEx(...);
#endif

#endif
