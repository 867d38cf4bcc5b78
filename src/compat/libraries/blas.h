// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What hipBLAS spells differently from cuBLAS: half pointers, compute types and math modes.
#ifndef CU2HIP_COMPAT_BLAS_H
#define CU2HIP_COMPAT_BLAS_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)

// ROCm 5 has complex types of its own unless it is told otherwise.
#if !CU2HIP_ROCM_SINCE(6, 0) && !defined(ROCM_MATHLIBS_API_USE_HIP_COMPLEX)
#define ROCM_MATHLIBS_API_USE_HIP_COMPLEX
#endif

// In ROCm 6 the functions that take HIP's complex and data types end in _v2.
#if CU2HIP_ROCM_SINCE(6, 0) && !CU2HIP_ROCM_SINCE(7, 0)
#define CU2HIP_BLAS_TYPED(name) hipblas##name##_v2
#else
#define CU2HIP_BLAS_TYPED(name) hipblas##name
#endif

#include <hip/library_types.h>
#include <hipblas/hipblas.h>

#ifdef __cplusplus
#include <hip/hip_fp16.h>

// For 32-bit and for 64-bit sizes.
#define CU2HIP_BLAS_HGEMM(suffix, Size)                                                            \
  static inline hipblasStatus_t cu2hipBlasHgemm##suffix(                                           \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n,    \
      Size k, const __half *alpha, const __half *a, Size lda, const __half *b, Size ldb,           \
      const __half *beta, __half *c, Size ldc) {                                                   \
    return hipblasHgemm##suffix(handle, op_a, op_b, m, n, k, (const hipblasHalf *)alpha,           \
                                (const hipblasHalf *)a, lda, (const hipblasHalf *)b, ldb,          \
                                (const hipblasHalf *)beta, (hipblasHalf *)c, ldc);                 \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipBlasHgemmBatched##suffix(                                    \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n,    \
      Size k, const __half *alpha, const __half *const a[], Size lda, const __half *const b[],     \
      Size ldb, const __half *beta, __half *const c[], Size ldc, Size count) {                     \
    return hipblasHgemmBatched##suffix(                                                            \
        handle, op_a, op_b, m, n, k, (const hipblasHalf *)alpha, (const hipblasHalf *const *)a,    \
        lda, (const hipblasHalf *const *)b, ldb, (const hipblasHalf *)beta,                        \
        (hipblasHalf *const *)c, ldc, count);                                                      \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipBlasHgemmStridedBatched##suffix(                             \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n,    \
      Size k, const __half *alpha, const __half *a, Size lda, long long stride_a, const __half *b, \
      Size ldb, long long stride_b, const __half *beta, __half *c, Size ldc, long long stride_c,   \
      Size count) {                                                                                \
    return hipblasHgemmStridedBatched##suffix(                                                     \
        handle, op_a, op_b, m, n, k, (const hipblasHalf *)alpha, (const hipblasHalf *)a, lda,      \
        stride_a, (const hipblasHalf *)b, ldb, stride_b, (const hipblasHalf *)beta,                \
        (hipblasHalf *)c, ldc, stride_c, count);                                                   \
  }

CU2HIP_BLAS_HGEMM(, int)
#if CU2HIP_ROCM_SINCE(6, 4)
CU2HIP_BLAS_HGEMM(_64, int64_t)
#endif
#undef CU2HIP_BLAS_HGEMM
#endif

#if CU2HIP_ROCM_SINCE(6, 0)

// The modes and types that permit emulation. Each is a value that its enumeration has room for.
#define CU2HIP_BLAS_FP32_EMULATED_BF16X9_MATH ((hipblasMath_t)6)
#define CU2HIP_BLAS_FP64_EMULATED_FIXEDPOINT_MATH ((hipblasMath_t)7)
#define CU2HIP_BLAS_COMPUTE_32F_EMULATED_16BFX9 ((hipblasComputeType_t)14)
#define CU2HIP_BLAS_COMPUTE_64F_EMULATED_FIXEDPOINT ((hipblasComputeType_t)15)

// On AMD GPUs hipBLAS takes only the plain compute types. Each is at least as exact as its fast,
// emulated and pedantic variants.
static inline hipblasComputeType_t cu2hipBlasComputeType(hipblasComputeType_t type) {
  switch ((int)type) {
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return HIPBLAS_COMPUTE_16F;
  case CU2HIP_BLAS_COMPUTE_32F_EMULATED_16BFX9:
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
  case HIPBLAS_COMPUTE_32F_FAST_16F:
  case HIPBLAS_COMPUTE_32F_FAST_16BF:
  case HIPBLAS_COMPUTE_32F_FAST_TF32:
    return HIPBLAS_COMPUTE_32F;
  case CU2HIP_BLAS_COMPUTE_64F_EMULATED_FIXEDPOINT:
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return HIPBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_COMPUTE_32I;
  default:
    return type;
  }
}

#ifdef __cplusplus
// cuBLAS still takes a data type here, as it did before version 11.
static inline hipblasComputeType_t cu2hipBlasComputeType(hipDataType type) {
  return type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
         : type == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I
         : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F
                                                  : HIPBLAS_COMPUTE_32F;
}
#endif

static inline hipblasStatus_t cu2hipBlasSgemmEx(hipblasHandle_t handle, hipblasOperation_t op_a,
                                                hipblasOperation_t op_b, int m, int n, int k,
                                                const float *alpha, const void *a,
                                                hipDataType a_type, int lda, const void *b,
                                                hipDataType b_type, int ldb, const float *beta,
                                                void *c, hipDataType c_type, int ldc) {
  return CU2HIP_BLAS_TYPED(GemmEx)(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type,
                                   ldb, beta, c, c_type, ldc, HIPBLAS_COMPUTE_32F,
                                   HIPBLAS_GEMM_DEFAULT);
}

#endif

// A math mode permits or forbids less exact arithmetic. On AMD GPUs hipBLAS refuses all but the
// default, which is the exact one.
static inline hipblasStatus_t cu2hipBlasSetMathMode(hipblasHandle_t handle, int mode) {
#if CU2HIP_ROCM_SINCE(6, 0)
  return hipblasSetMathMode(handle, CU2HIP_AMD ? HIPBLAS_DEFAULT_MATH : (hipblasMath_t)mode);
#else
  (void)mode;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
#endif
}

// Before 7.0 hipBLAS always allocates its own.
static inline hipblasStatus_t cu2hipBlasSetWorkspace(hipblasHandle_t handle, void *workspace,
                                                     size_t bytes) {
#if CU2HIP_ROCM_SINCE(7, 0)
  return hipblasSetWorkspace(handle, workspace, bytes);
#else
  (void)workspace, (void)bytes;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
#endif
}

static inline hipblasStatus_t cu2hipBlasGetVersion(hipblasHandle_t handle, int *version) {
  (void)handle;
  *version = hipblasVersionMajor * 10000 + hipblasVersionMinor * 100 + hipblasVersionPatch;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipBlasGetProperty(hipLibraryPropertyType part, int *value) {
  *value = part == HIP_LIBRARY_MAJOR_VERSION   ? hipblasVersionMajor
           : part == HIP_LIBRARY_MINOR_VERSION ? hipblasVersionMinor
                                               : hipblasVersionPatch;
  return HIPBLAS_STATUS_SUCCESS;
}

#endif

#endif
