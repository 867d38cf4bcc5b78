// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The cuBLAS routines that hipBLAS lacks, made from those that it has.
#ifndef CU2HIP_COMPAT_BLAS_EXTENSIONS_H
#define CU2HIP_COMPAT_BLAS_EXTENSIONS_H

#include "blas.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)

// Copies a triangle between a whole matrix and its packed form, a column at a time.
#define CU2HIP_BLAS_PACKING(P, T, copy)                                                            \
  static inline hipblasStatus_t cu2hip_blas_pack_##P(hipblasHandle_t handle,                       \
                                                     hipblasFillMode_t fill, int n, const T *from, \
                                                     T *to, int leading, int is_packing) {         \
    const int is_lower = fill == HIPBLAS_FILL_MODE_LOWER;                                          \
    if (n < 0 || leading < n || (!is_lower && fill != HIPBLAS_FILL_MODE_UPPER)) {                  \
      return HIPBLAS_STATUS_INVALID_VALUE;                                                         \
    }                                                                                              \
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;                                               \
    size_t packed = 0;                                                                             \
    for (int column = 0; column < n && status == HIPBLAS_STATUS_SUCCESS; column++) {               \
      const size_t whole = (size_t)column * leading + (is_lower ? column : 0);                     \
      const int length = is_lower ? n - column : column + 1;                                       \
      status = copy(handle, length, from + (is_packing ? whole : packed), 1,                       \
                    to + (is_packing ? packed : whole), 1);                                        \
      packed += length;                                                                            \
    }                                                                                              \
    return status;                                                                                 \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipBlas##P##trttp(hipblasHandle_t handle,                       \
                                                     hipblasFillMode_t fill, int n,                \
                                                     const T *whole, int leading, T *packed) {     \
    return cu2hip_blas_pack_##P(handle, fill, n, whole, packed, leading, 1);                       \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipBlas##P##tpttr(hipblasHandle_t handle,                       \
                                                     hipblasFillMode_t fill, int n,                \
                                                     const T *packed, T *whole, int leading) {     \
    return cu2hip_blas_pack_##P(handle, fill, n, packed, whole, leading, 0);                       \
  }
CU2HIP_BLAS_PACKING(S, float, hipblasScopy)
CU2HIP_BLAS_PACKING(D, double, hipblasDcopy)
CU2HIP_BLAS_PACKING(C, hipComplex, CU2HIP_BLAS_TYPED(Ccopy))
CU2HIP_BLAS_PACKING(Z, hipDoubleComplex, CU2HIP_BLAS_TYPED(Zcopy))
#undef CU2HIP_BLAS_PACKING

// hipBLAS has no complex numbers of bytes, which cuBLAS also takes for A.
#define CU2HIP_BLAS_RANK_UPDATE(name, Factor)                                                      \
  static inline hipblasStatus_t cu2hipBlas##name##Ex(                                              \
      hipblasHandle_t handle, hipblasFillMode_t fill, hipblasOperation_t op, int n, int k,         \
      const Factor *alpha, const void *a, hipDataType a_type, int lda, const Factor *beta,         \
      void *c, hipDataType c_type, int ldc) {                                                      \
    return a_type != HIP_C_32F || c_type != HIP_C_32F                                              \
               ? HIPBLAS_STATUS_NOT_SUPPORTED                                                      \
               : CU2HIP_BLAS_TYPED(name)(handle, fill, op, n, k, alpha, (const hipComplex *)a,     \
                                         lda, beta, (hipComplex *)c, ldc);                         \
  }
CU2HIP_BLAS_RANK_UPDATE(Cherk, float)
CU2HIP_BLAS_RANK_UPDATE(Csyrk, hipComplex)
#undef CU2HIP_BLAS_RANK_UPDATE

#if CU2HIP_ROCM_SINCE(6, 0)

// Each group is one batched product. The lists of matrices run on from group to group.
static inline hipblasStatus_t cu2hipBlasGemmGroupedBatchedEx(
    hipblasHandle_t handle, const hipblasOperation_t op_a[], const hipblasOperation_t op_b[],
    const int m[], const int n[], const int k[], const void *alphas, const void *const a[],
    hipDataType a_type, const int lda[], const void *const b[], hipDataType b_type, const int ldb[],
    const void *betas, void *const c[], hipDataType c_type, const int ldc[], int group_count,
    const int group_sizes[], hipblasComputeType_t compute) {
  const hipblasComputeType_t plain = cu2hipBlasComputeType(compute);
  const size_t parts = c_type == HIP_C_32F || c_type == HIP_C_64F ? 2 : 1;
  const size_t factor_size = parts * (plain == HIPBLAS_COMPUTE_64F   ? 8
                                      : plain == HIPBLAS_COMPUTE_16F ? 2
                                                                     : 4);
  hipblasStatus_t status = group_count < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
  size_t first = 0;
  for (int i = 0; i < group_count && status == HIPBLAS_STATUS_SUCCESS; i++) {
    status = CU2HIP_BLAS_TYPED(GemmBatchedEx)(
        handle, op_a[i], op_b[i], m[i], n[i], k[i], (const char *)alphas + i * factor_size,
        (const void **)a + first, a_type, lda[i], (const void **)b + first, b_type, ldb[i],
        (const char *)betas + i * factor_size, (void **)c + first, c_type, ldc[i], group_sizes[i],
        plain, HIPBLAS_GEMM_DEFAULT);
    first += group_sizes[i];
  }
  return status;
}

#define CU2HIP_BLAS_GROUPED(P, T, bits)                                                            \
  static inline hipblasStatus_t cu2hipBlas##P##gemmGroupedBatched(                                 \
      hipblasHandle_t handle, const hipblasOperation_t op_a[], const hipblasOperation_t op_b[],    \
      const int m[], const int n[], const int k[], const T alphas[], const T *const a[],           \
      const int lda[], const T *const b[], const int ldb[], const T betas[], T *const c[],         \
      const int ldc[], int group_count, const int group_sizes[]) {                                 \
    return cu2hipBlasGemmGroupedBatchedEx(                                                         \
        handle, op_a, op_b, m, n, k, alphas, (const void *const *)a, HIP_R_##bits, lda,            \
        (const void *const *)b, HIP_R_##bits, ldb, betas, (void *const *)c, HIP_R_##bits, ldc,     \
        group_count, group_sizes, HIPBLAS_COMPUTE_##bits);                                         \
  }
CU2HIP_BLAS_GROUPED(S, float, 32F)
CU2HIP_BLAS_GROUPED(D, double, 64F)
#undef CU2HIP_BLAS_GROUPED

#endif

#endif

#endif
