// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table cublas that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_CUBLAS_H
#define CU2HIP_COMPAT_ABSENT_CUBLAS_H

enum cu2hip_cublasXtOpType_t {
  cu2hip_CUBLASXT_COMPLEX = 2,
  cu2hip_CUBLASXT_DOUBLE = 1,
  cu2hip_CUBLASXT_DOUBLECOMPLEX = 3,
  cu2hip_CUBLASXT_FLOAT = 0,
};
typedef enum cu2hip_cublasXtOpType_t cu2hip_cublasXtOpType_t;
enum cu2hip_cublasXtBlasOp_t {
  cu2hip_CUBLASXT_GEMM = 0,
  cu2hip_CUBLASXT_HEMM = 4,
  cu2hip_CUBLASXT_HER2K = 7,
  cu2hip_CUBLASXT_HERK = 2,
  cu2hip_CUBLASXT_HERKX = 10,
  cu2hip_CUBLASXT_ROUTINE_MAX = 12,
  cu2hip_CUBLASXT_SPMM = 8,
  cu2hip_CUBLASXT_SYMM = 3,
  cu2hip_CUBLASXT_SYR2K = 6,
  cu2hip_CUBLASXT_SYRK = 1,
  cu2hip_CUBLASXT_SYRKX = 9,
  cu2hip_CUBLASXT_TRMM = 11,
  cu2hip_CUBLASXT_TRSM = 5,
};
typedef enum cu2hip_cublasXtBlasOp_t cu2hip_cublasXtBlasOp_t;
enum cu2hip_cublasXtPinnedMemMode_t {
  cu2hip_CUBLASXT_PINNING_DISABLED = 0,
  cu2hip_CUBLASXT_PINNING_ENABLED = 1,
};
typedef enum cu2hip_cublasXtPinnedMemMode_t cu2hip_cublasXtPinnedMemMode_t;
#define cu2hip_CUBLAS_OP_CONJG ((hipblasOperation_t)0x40000000)

#endif
