// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The everyday calls of the first cuBLAS API: no handle, scalars by value, options as letters, and
// one status that the program asks for afterwards.
#ifndef CU2HIP_COMPAT_BLAS_LEGACY_H
#define CU2HIP_COMPAT_BLAS_LEGACY_H

#include "blas.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)

// Weak, so that all the files of a program share them.
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) hipblasHandle_t cu2hip_blas_shared_handle = NULL;
__attribute__((weak)) hipblasStatus_t cu2hip_blas_last_status = HIPBLAS_STATUS_SUCCESS;
#ifdef __cplusplus
}
#endif

static inline hipblasStatus_t cu2hipBlasInit(void) {
  return cu2hip_blas_shared_handle ? HIPBLAS_STATUS_SUCCESS
                                   : hipblasCreate(&cu2hip_blas_shared_handle);
}

static inline hipblasStatus_t cu2hipBlasShutdown(void) {
  const hipblasHandle_t handle = cu2hip_blas_shared_handle;
  cu2hip_blas_shared_handle = NULL;
  return handle ? hipblasDestroy(handle) : HIPBLAS_STATUS_SUCCESS;
}

// If it cannot be made, the call that gets a null handle says so.
static inline hipblasHandle_t cu2hip_blas_handle(void) {
  (void)cu2hipBlasInit();
  return cu2hip_blas_shared_handle;
}

static inline hipblasStatus_t cu2hipBlasGetError(void) {
  const hipblasStatus_t status = cu2hip_blas_last_status;
  cu2hip_blas_last_status = HIPBLAS_STATUS_SUCCESS;
  return status;
}

static inline void cu2hip_blas_record(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS) {
    cu2hip_blas_last_status = status;
  }
}

static inline hipblasStatus_t cu2hipBlasAlloc(int count, int element_bytes, void **memory) {
  if (count <= 0 || element_bytes <= 0) {
    return HIPBLAS_STATUS_INVALID_VALUE;
  }
  return hipMalloc(memory, (size_t)count * (size_t)element_bytes) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t cu2hipBlasFree(void *memory) {
  return hipFree(memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

static inline hipblasStatus_t cu2hipBlasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(cu2hip_blas_handle(), stream);
}

#define CU2HIP_IS(letter, lower) (((letter) | ' ') == (lower))
#define CU2HIP_OP(letter)                                                                          \
  (CU2HIP_IS(letter, 'n') ? HIPBLAS_OP_N : CU2HIP_IS(letter, 't') ? HIPBLAS_OP_T : HIPBLAS_OP_C)
#define CU2HIP_FILL(letter)                                                                        \
  (CU2HIP_IS(letter, 'u') ? HIPBLAS_FILL_MODE_UPPER : HIPBLAS_FILL_MODE_LOWER)
#define CU2HIP_SIDE(letter) (CU2HIP_IS(letter, 'l') ? HIPBLAS_SIDE_LEFT : HIPBLAS_SIDE_RIGHT)
#define CU2HIP_DIAG(letter) (CU2HIP_IS(letter, 'u') ? HIPBLAS_DIAG_UNIT : HIPBLAS_DIAG_NON_UNIT)
#define CU2HIP_CALL(function, ...) cu2hip_blas_record(function(cu2hip_blas_handle(), __VA_ARGS__))
#define CU2HIP_BLAS_PLAIN(name) hipblas##name

#define CU2HIP_BLAS_ANY(P, T, hip)                                                                 \
  static inline void cu2hipBlas##P##axpy(int n, T alpha, const T *x, int incx, T *y, int incy) {   \
    CU2HIP_CALL(hip(P##axpy), n, &alpha, x, incx, y, incy);                                        \
  }                                                                                                \
  static inline void cu2hipBlas##P##copy(int n, const T *x, int incx, T *y, int incy) {            \
    CU2HIP_CALL(hip(P##copy), n, x, incx, y, incy);                                                \
  }                                                                                                \
  static inline void cu2hipBlas##P##swap(int n, T *x, int incx, T *y, int incy) {                  \
    CU2HIP_CALL(hip(P##swap), n, x, incx, y, incy);                                                \
  }                                                                                                \
  static inline void cu2hipBlas##P##scal(int n, T alpha, T *x, int incx) {                         \
    CU2HIP_CALL(hip(P##scal), n, &alpha, x, incx);                                                 \
  }                                                                                                \
  static inline void cu2hipBlas##P##gemv(char op, int m, int n, T alpha, const T *a, int lda,      \
                                         const T *x, int incx, T beta, T *y, int incy) {           \
    CU2HIP_CALL(hip(P##gemv), CU2HIP_OP(op), m, n, &alpha, a, lda, x, incx, &beta, y, incy);       \
  }                                                                                                \
  static inline void cu2hipBlas##P##gemm(char op_a, char op_b, int m, int n, int k, T alpha,       \
                                         const T *a, int lda, const T *b, int ldb, T beta, T *c,   \
                                         int ldc) {                                                \
    CU2HIP_CALL(hip(P##gemm), CU2HIP_OP(op_a), CU2HIP_OP(op_b), m, n, k, &alpha, a, lda, b, ldb,   \
                &beta, c, ldc);                                                                    \
  }                                                                                                \
  static inline void cu2hipBlas##P##syrk(char fill, char op, int n, int k, T alpha, const T *a,    \
                                         int lda, T beta, T *c, int ldc) {                         \
    CU2HIP_CALL(hip(P##syrk), CU2HIP_FILL(fill), CU2HIP_OP(op), n, k, &alpha, a, lda, &beta, c,    \
                ldc);                                                                              \
  }                                                                                                \
  static inline void cu2hipBlas##P##trsm(char side, char fill, char op, char diagonal, int m,      \
                                         int n, T alpha, const T *a, int lda, T *b, int ldb) {     \
    CU2HIP_CALL(hip(P##trsm), CU2HIP_SIDE(side), CU2HIP_FILL(fill), CU2HIP_OP(op),                 \
                CU2HIP_DIAG(diagonal), m, n, &alpha, (T *)a, lda, b, ldb);                         \
  }

#define CU2HIP_BLAS_REDUCTION(name, Result, T)                                                     \
  static inline Result cu2hipBlas##name(int n, const T *x, int incx) {                             \
    Result result = 0;                                                                             \
    CU2HIP_CALL(hipblas##name, n, x, incx, &result);                                               \
    return result;                                                                                 \
  }

#define CU2HIP_BLAS_REAL(P, p, T)                                                                  \
  CU2HIP_BLAS_ANY(P, T, CU2HIP_BLAS_PLAIN)                                                         \
  CU2HIP_BLAS_REDUCTION(P##asum, T, T)                                                             \
  CU2HIP_BLAS_REDUCTION(P##nrm2, T, T)                                                             \
  CU2HIP_BLAS_REDUCTION(I##p##amax, int, T)                                                        \
  CU2HIP_BLAS_REDUCTION(I##p##amin, int, T)                                                        \
  static inline T cu2hipBlas##P##dot(int n, const T *x, int incx, const T *y, int incy) {          \
    T result = 0;                                                                                  \
    CU2HIP_CALL(hipblas##P##dot, n, x, incx, y, incy, &result);                                    \
    return result;                                                                                 \
  }                                                                                                \
  static inline void cu2hipBlas##P##ger(int m, int n, T alpha, const T *x, int incx, const T *y,   \
                                        int incy, T *a, int lda) {                                 \
    CU2HIP_CALL(hipblas##P##ger, m, n, &alpha, x, incx, y, incy, a, lda);                          \
  }

CU2HIP_BLAS_REAL(S, s, float)
CU2HIP_BLAS_REAL(D, d, double)
CU2HIP_BLAS_ANY(C, hipFloatComplex, CU2HIP_BLAS_TYPED)
CU2HIP_BLAS_ANY(Z, hipDoubleComplex, CU2HIP_BLAS_TYPED)

#undef CU2HIP_BLAS_REAL
#undef CU2HIP_BLAS_REDUCTION
#undef CU2HIP_BLAS_ANY
#undef CU2HIP_BLAS_PLAIN
#undef CU2HIP_CALL
#undef CU2HIP_DIAG
#undef CU2HIP_SIDE
#undef CU2HIP_FILL
#undef CU2HIP_OP
#undef CU2HIP_IS

#endif

#endif
