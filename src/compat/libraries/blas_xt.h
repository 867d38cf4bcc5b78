// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuBLASXt's matrix product, whose matrices may be in host memory. It runs on one GPU, the first
// of those selected, which must have room for all three.
#ifndef CU2HIP_COMPAT_BLAS_XT_H
#define CU2HIP_COMPAT_BLAS_XT_H

#include "blas.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)
#include <limits.h>
#include <stdlib.h>

typedef struct cu2hipBlasXtContext {
  int device;
} *cu2hipBlasXtHandle_t;

static inline hipblasStatus_t cu2hipBlasXtCreate(cu2hipBlasXtHandle_t *handle) {
  *handle = (cu2hipBlasXtHandle_t)calloc(1, sizeof **handle);
  return *handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t cu2hipBlasXtDestroy(cu2hipBlasXtHandle_t handle) {
  free(handle);
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipBlasXtDeviceSelect(cu2hipBlasXtHandle_t handle, int count,
                                                       const int devices[]) {
  if (count < 1) {
    return HIPBLAS_STATUS_INVALID_VALUE;
  }
  handle->device = devices[0];
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipBlasXtSetBlockDim(cu2hipBlasXtHandle_t handle, int size) {
  return handle && size > 0 ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

// A packed copy of a matrix on the current device, or NULL. Widths and pitches are in bytes.
static inline void *cu2hip_xt_upload(const void *matrix, size_t pitch, size_t width,
                                     size_t columns) {
  void *copy = NULL;
  if (hipMalloc(&copy, width * columns + 1) != hipSuccess) {
    return NULL;
  }
  if (width && columns &&
      hipMemcpy2D(copy, width, matrix, pitch, width, columns, hipMemcpyDefault) != hipSuccess) {
    (void)hipFree(copy);
    return NULL;
  }
  return copy;
}

#define CU2HIP_XT_GEMM(P, T, gemm_on_device)                                                       \
  static inline hipblasStatus_t cu2hipBlasXt##P##gemm(                                             \
      cu2hipBlasXtHandle_t xt, hipblasOperation_t op_a, hipblasOperation_t op_b, size_t m,         \
      size_t n, size_t k, const T *alpha, const T *a, size_t lda, const T *b, size_t ldb,          \
      const T *beta, T *c, size_t ldc) {                                                           \
    const size_t a_rows = op_a == HIPBLAS_OP_N ? m : k, b_rows = op_b == HIPBLAS_OP_N ? k : n;     \
    int current = 0;                                                                               \
    if ((m | n | k) > INT_MAX || hipGetDevice(&current) != hipSuccess ||                           \
        hipSetDevice(xt->device) != hipSuccess) {                                                  \
      return HIPBLAS_STATUS_INVALID_VALUE;                                                         \
    }                                                                                              \
    T *const on_a = (T *)cu2hip_xt_upload(a, lda * sizeof(T), a_rows * sizeof(T), m + k - a_rows); \
    T *const on_b = (T *)cu2hip_xt_upload(b, ldb * sizeof(T), b_rows * sizeof(T), k + n - b_rows); \
    T *const on_c = (T *)cu2hip_xt_upload(c, ldc * sizeof(T), m * sizeof(T), n);                   \
    hipblasHandle_t handle = NULL;                                                                 \
    hipblasStatus_t status =                                                                       \
        on_a && on_b && on_c ? hipblasCreate(&handle) : HIPBLAS_STATUS_ALLOC_FAILED;               \
    if (status == HIPBLAS_STATUS_SUCCESS && m && n) {                                              \
      status =                                                                                     \
          gemm_on_device(handle, op_a, op_b, (int)m, (int)n, (int)k, alpha, on_a,                  \
                         (int)a_rows + !a_rows, on_b, (int)b_rows + !b_rows, beta, on_c, (int)m);  \
      if (status == HIPBLAS_STATUS_SUCCESS &&                                                      \
          hipMemcpy2D(c, ldc * sizeof(T), on_c, m * sizeof(T), m * sizeof(T), n,                   \
                      hipMemcpyDefault) != hipSuccess) {                                           \
        status = HIPBLAS_STATUS_MAPPING_ERROR;                                                     \
      }                                                                                            \
    }                                                                                              \
    if (handle) {                                                                                  \
      (void)hipblasDestroy(handle);                                                                \
    }                                                                                              \
    (void)hipFree(on_a), (void)hipFree(on_b), (void)hipFree(on_c), (void)hipSetDevice(current);    \
    return status;                                                                                 \
  }

CU2HIP_XT_GEMM(S, float, hipblasSgemm)
CU2HIP_XT_GEMM(D, double, hipblasDgemm)
CU2HIP_XT_GEMM(C, hipFloatComplex, CU2HIP_BLAS_TYPED(Cgemm))
CU2HIP_XT_GEMM(Z, hipDoubleComplex, CU2HIP_BLAS_TYPED(Zgemm))
#undef CU2HIP_XT_GEMM

#endif

#endif
