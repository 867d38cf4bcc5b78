// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The cuSPARSE calls whose hipSPARSE counterparts take other arguments.
#ifndef CU2HIP_COMPAT_SPARSE_H
#define CU2HIP_COMPAT_SPARSE_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#include <limits.h>
#include <stdlib.h>

#if CU2HIP_ROCM_SINCE(6, 0)
#define CU2HIP_READ(Kind) hipsparseConst##Kind##Descr_t
#else
#define CU2HIP_READ(Kind) hipsparse##Kind##Descr_t
#endif
#define CU2HIP_LIST(...) __VA_ARGS__

// A triangular solve. hipSPARSE wants the buffer of the analysis again when it solves, so the
// descriptor keeps it.
#define CU2HIP_SPARSE_SOLVER(Name, parameters, ...)                                                \
  typedef struct cu2hipSparse##Name##Descr {                                                       \
    hipsparse##Name##Descr_t hip;                                                                  \
    void *buffer;                                                                                  \
  } *cu2hipSparse##Name##Descr_t;                                                                  \
  static inline hipsparseStatus_t cu2hipSparse##Name##_createDescr(                                \
      cu2hipSparse##Name##Descr_t *made) {                                                         \
    *made = (cu2hipSparse##Name##Descr_t)calloc(1, sizeof **made);                                 \
    const hipsparseStatus_t status =                                                               \
        *made ? hipsparse##Name##_createDescr(&(*made)->hip) : HIPSPARSE_STATUS_ALLOC_FAILED;      \
    if (status != HIPSPARSE_STATUS_SUCCESS) {                                                      \
      free(*made);                                                                                 \
      *made = NULL;                                                                                \
    }                                                                                              \
    return status;                                                                                 \
  }                                                                                                \
  static inline hipsparseStatus_t cu2hipSparse##Name##_destroyDescr(                               \
      cu2hipSparse##Name##Descr_t solver) {                                                        \
    const hipsparseStatus_t status = hipsparse##Name##_destroyDescr(solver ? solver->hip : NULL);  \
    free(solver);                                                                                  \
    return status;                                                                                 \
  }                                                                                                \
  static inline hipsparseStatus_t cu2hipSparse##Name##_bufferSize(                                 \
      CU2HIP_LIST parameters, cu2hipSparse##Name##Descr_t solver, size_t *bytes) {                 \
    return hipsparse##Name##_bufferSize(__VA_ARGS__, solver->hip, bytes);                          \
  }                                                                                                \
  static inline hipsparseStatus_t cu2hipSparse##Name##_analysis(                                   \
      CU2HIP_LIST parameters, cu2hipSparse##Name##Descr_t solver, void *buffer) {                  \
    solver->buffer = buffer;                                                                       \
    return hipsparse##Name##_analysis(__VA_ARGS__, solver->hip, buffer);                           \
  }                                                                                                \
  static inline hipsparseStatus_t cu2hipSparse##Name##_solve(CU2HIP_LIST parameters,               \
                                                             cu2hipSparse##Name##Descr_t solver) { \
    return hipsparse##Name##_solve(__VA_ARGS__, solver->hip CU2HIP_BUFFER_##Name);                 \
  }

#define CU2HIP_BUFFER_SpSM , solver->buffer
#if CU2HIP_ROCM_SINCE(6, 0)
#define CU2HIP_BUFFER_SpSV
#else
#define CU2HIP_BUFFER_SpSV , solver->buffer
#endif

CU2HIP_SPARSE_SOLVER(SpSM,
                     (hipsparseHandle_t handle, hipsparseOperation_t op_a,
                      hipsparseOperation_t op_b, const void *alpha, CU2HIP_READ(SpMat) a,
                      CU2HIP_READ(DnMat) b, hipsparseDnMatDescr_t c, hipDataType type,
                      hipsparseSpSMAlg_t algorithm),
                     handle, op_a, op_b, alpha, a, b, c, type, algorithm)
CU2HIP_SPARSE_SOLVER(SpSV,
                     (hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                      CU2HIP_READ(SpMat) a, CU2HIP_READ(DnVec) x, hipsparseDnVecDescr_t y,
                      hipDataType type, hipsparseSpSVAlg_t algorithm),
                     handle, op, alpha, a, x, y, type, algorithm)

// cuSPARSE gives these two buffer sizes as an int.
static inline hipsparseStatus_t cu2hip_sparse_narrow(hipsparseStatus_t status, const size_t *wide,
                                                     int *bytes) {
  *bytes = (int)*wide;
  return status == HIPSPARSE_STATUS_SUCCESS && *wide > INT_MAX ? HIPSPARSE_STATUS_INTERNAL_ERROR
                                                               : status;
}

#define CU2HIP_SPARSE_SIZES(P, T)                                                                  \
  static inline hipsparseStatus_t cu2hipSparse##P##csr2gebsr_bufferSize(                           \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,                      \
      hipsparseMatDescr_t a, const T *values, const int *rows, const int *columns, int block_rows, \
      int block_columns, int *bytes) {                                                             \
    size_t wide = 0;                                                                               \
    return cu2hip_sparse_narrow(                                                                   \
        hipsparse##P##csr2gebsr_bufferSize(handle, direction, m, n, a, values, rows, columns,      \
                                           block_rows, block_columns, &wide),                      \
        &wide, bytes);                                                                             \
  }                                                                                                \
  static inline hipsparseStatus_t cu2hipSparse##P##gebsr2gebsc_bufferSize(                         \
      hipsparseHandle_t handle, int m, int n, int blocks, const T *values, const int *rows,        \
      const int *columns, int block_rows, int block_columns, int *bytes) {                         \
    size_t wide = 0;                                                                               \
    return cu2hip_sparse_narrow(hipsparse##P##gebsr2gebsc_bufferSize(handle, m, n, blocks, values, \
                                                                     rows, columns, block_rows,    \
                                                                     block_columns, &wide),        \
                                &wide, bytes);                                                     \
  }

CU2HIP_SPARSE_SIZES(S, float)
CU2HIP_SPARSE_SIZES(D, double)
CU2HIP_SPARSE_SIZES(C, hipComplex)
CU2HIP_SPARSE_SIZES(Z, hipDoubleComplex)

static inline const char *cu2hipSparseGetErrorName(hipsparseStatus_t status) {
#if CU2HIP_ROCM_SINCE(6, 4)
  return hipsparseGetErrorName(status);
#else
#define CU2HIP_NAME(name)                                                                          \
  case name:                                                                                       \
    return #name
  switch (status) {
    CU2HIP_NAME(HIPSPARSE_STATUS_SUCCESS);
    CU2HIP_NAME(HIPSPARSE_STATUS_NOT_INITIALIZED);
    CU2HIP_NAME(HIPSPARSE_STATUS_ALLOC_FAILED);
    CU2HIP_NAME(HIPSPARSE_STATUS_INVALID_VALUE);
    CU2HIP_NAME(HIPSPARSE_STATUS_ARCH_MISMATCH);
    CU2HIP_NAME(HIPSPARSE_STATUS_MAPPING_ERROR);
    CU2HIP_NAME(HIPSPARSE_STATUS_EXECUTION_FAILED);
    CU2HIP_NAME(HIPSPARSE_STATUS_INTERNAL_ERROR);
    CU2HIP_NAME(HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
    CU2HIP_NAME(HIPSPARSE_STATUS_ZERO_PIVOT);
    CU2HIP_NAME(HIPSPARSE_STATUS_NOT_SUPPORTED);
  default:
    return "unrecognized error code";
  }
#undef CU2HIP_NAME
#endif
}

#undef CU2HIP_SPARSE_SIZES
#undef CU2HIP_BUFFER_SpSV
#undef CU2HIP_BUFFER_SpSM
#undef CU2HIP_SPARSE_SOLVER
#undef CU2HIP_LIST
#undef CU2HIP_READ

#endif

#endif
