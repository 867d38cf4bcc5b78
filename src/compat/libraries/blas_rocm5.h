// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The mixed-precision cuBLAS calls on ROCm 5, whose hipBLAS has data types of its own and neither
// compute types nor math modes. With a later ROCm the same names are hipBLAS's.
#ifndef CU2HIP_COMPAT_BLAS_ROCM5_H
#define CU2HIP_COMPAT_BLAS_ROCM5_H

#include "blas.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)

#if CU2HIP_ROCM_SINCE(6, 0)
#define CU2HIP_BLAS_TYPE(type) (type)
#define CU2HIP_BLAS_COMPUTE(compute, c_type) cu2hip_blas_compute(compute)
#else
#define CU2HIP_BLAS_TYPE(type) cu2hip_blas_type(type)
#define CU2HIP_BLAS_COMPUTE(compute, c_type) cu2hip_blas_compute(compute, c_type)
#endif

// cuBLAS's numbers, which are apart from those of the data types that may stand in their place.
typedef enum cu2hipBlasComputeType_t {
  CU2HIP_BLAS_COMPUTE_16F = 64,
  CU2HIP_BLAS_COMPUTE_16F_PEDANTIC = 65,
  CU2HIP_BLAS_COMPUTE_32F = 68,
  CU2HIP_BLAS_COMPUTE_32F_PEDANTIC = 69,
  CU2HIP_BLAS_COMPUTE_64F = 70,
  CU2HIP_BLAS_COMPUTE_64F_PEDANTIC = 71,
  CU2HIP_BLAS_COMPUTE_32I = 72,
  CU2HIP_BLAS_COMPUTE_32I_PEDANTIC = 73,
  CU2HIP_BLAS_COMPUTE_32F_FAST_16F = 74,
  CU2HIP_BLAS_COMPUTE_32F_FAST_16BF = 75,
  CU2HIP_BLAS_COMPUTE_32F_FAST_TF32 = 77
} cu2hipBlasComputeType_t;

typedef enum cu2hipBlasMath_t {
  CU2HIP_BLAS_DEFAULT_MATH = 0,
  CU2HIP_BLAS_TENSOR_OP_MATH = 1,
  CU2HIP_BLAS_PEDANTIC_MATH = 2,
  CU2HIP_BLAS_TF32_TENSOR_OP_MATH = 3,
  CU2HIP_BLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} cu2hipBlasMath_t;

static inline hipblasStatus_t cu2hipBlasGetMathMode(hipblasHandle_t handle,
                                                    cu2hipBlasMath_t *mode) {
  *mode = CU2HIP_BLAS_DEFAULT_MATH;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

// Data types go by number, since not every release and back end names them all.
enum {
  CU2HIP_R_32F = 0,
  CU2HIP_R_64F = 1,
  CU2HIP_R_16F = 2,
  CU2HIP_C_32F = 4,
  CU2HIP_C_64F = 5,
  CU2HIP_R_32I = 10
};

// The data type that a compute type works in. A data type stays as it is.
static inline int cu2hip_blas_precision(int compute) {
  switch (compute) {
  case CU2HIP_BLAS_COMPUTE_16F:
  case CU2HIP_BLAS_COMPUTE_16F_PEDANTIC:
    return CU2HIP_R_16F;
  case CU2HIP_BLAS_COMPUTE_64F:
  case CU2HIP_BLAS_COMPUTE_64F_PEDANTIC:
    return CU2HIP_R_64F;
  case CU2HIP_BLAS_COMPUTE_32I:
  case CU2HIP_BLAS_COMPUTE_32I_PEDANTIC:
    return CU2HIP_R_32I;
  default:
    return compute < CU2HIP_BLAS_COMPUTE_16F ? compute : CU2HIP_R_32F;
  }
}

#if CU2HIP_ROCM_SINCE(6, 0)
static inline hipblasComputeType_t cu2hip_blas_compute(int compute) {
  const int type = cu2hip_blas_precision(compute);
  return type == CU2HIP_R_16F                           ? HIPBLAS_COMPUTE_16F
         : type == CU2HIP_R_32I                         ? HIPBLAS_COMPUTE_32I
         : type == CU2HIP_R_64F || type == CU2HIP_C_64F ? HIPBLAS_COMPUTE_64F
                                                        : HIPBLAS_COMPUTE_32F;
}
#else
static inline hipblasDatatype_t cu2hip_blas_type(int type) {
  static const hipblasDatatype_t by_number[] = {
      HIPBLAS_R_32F, HIPBLAS_R_64F, HIPBLAS_R_16F, HIPBLAS_R_8I, HIPBLAS_C_32F, HIPBLAS_C_64F,
      HIPBLAS_C_16F, HIPBLAS_C_8I,  HIPBLAS_R_8U,  HIPBLAS_C_8U, HIPBLAS_R_32I, HIPBLAS_C_32I,
      HIPBLAS_R_32U, HIPBLAS_C_32U, HIPBLAS_R_16B, HIPBLAS_C_16B};
  return (size_t)type < sizeof by_number / sizeof *by_number ? by_number[type]
                                                             : HIPBLAS_DATATYPE_INVALID;
}

// A complex product is computed in a complex type.
static inline hipblasDatatype_t cu2hip_blas_compute(int compute, int c_type) {
  const int is_complex = c_type == CU2HIP_C_32F || c_type == CU2HIP_C_64F;
  return cu2hip_blas_type(is_complex ? c_type : cu2hip_blas_precision(compute));
}

#define cu2hipBlasSgemmEx(...)                                                                     \
  cu2hipBlasGemmEx(__VA_ARGS__, CU2HIP_BLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)
#endif

static inline hipblasStatus_t cu2hipBlasGemmEx(hipblasHandle_t handle, hipblasOperation_t op_a,
                                               hipblasOperation_t op_b, int m, int n, int k,
                                               const void *alpha, const void *a, hipDataType a_type,
                                               int lda, const void *b, hipDataType b_type, int ldb,
                                               const void *beta, void *c, hipDataType c_type,
                                               int ldc, int compute, hipblasGemmAlgo_t algorithm) {
  return CU2HIP_BLAS_TYPED(GemmEx)(handle, op_a, op_b, m, n, k, alpha, a, CU2HIP_BLAS_TYPE(a_type),
                                   lda, b, CU2HIP_BLAS_TYPE(b_type), ldb, beta, c,
                                   CU2HIP_BLAS_TYPE(c_type), ldc,
                                   CU2HIP_BLAS_COMPUTE(compute, c_type), algorithm);
}

static inline hipblasStatus_t
cu2hipBlasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
                        int m, int n, int k, const void *alpha, const void *const a[],
                        hipDataType a_type, int lda, const void *const b[], hipDataType b_type,
                        int ldb, const void *beta, void *const c[], hipDataType c_type, int ldc,
                        int count, int compute, hipblasGemmAlgo_t algorithm) {
  return CU2HIP_BLAS_TYPED(GemmBatchedEx)(
      handle, op_a, op_b, m, n, k, alpha, (const void **)a, CU2HIP_BLAS_TYPE(a_type), lda,
      (const void **)b, CU2HIP_BLAS_TYPE(b_type), ldb, beta, (void **)c, CU2HIP_BLAS_TYPE(c_type),
      ldc, count, CU2HIP_BLAS_COMPUTE(compute, c_type), algorithm);
}

static inline hipblasStatus_t cu2hipBlasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, int m, int n, int k,
    const void *alpha, const void *a, hipDataType a_type, int lda, long long stride_a,
    const void *b, hipDataType b_type, int ldb, long long stride_b, const void *beta, void *c,
    hipDataType c_type, int ldc, long long stride_c, int count, int compute,
    hipblasGemmAlgo_t algorithm) {
  return CU2HIP_BLAS_TYPED(GemmStridedBatchedEx)(
      handle, op_a, op_b, m, n, k, alpha, a, CU2HIP_BLAS_TYPE(a_type), lda, stride_a, b,
      CU2HIP_BLAS_TYPE(b_type), ldb, stride_b, beta, c, CU2HIP_BLAS_TYPE(c_type), ldc, stride_c,
      count, CU2HIP_BLAS_COMPUTE(compute, c_type), algorithm);
}

static inline hipblasStatus_t cu2hipBlasAxpyEx(hipblasHandle_t handle, int n, const void *alpha,
                                               hipDataType alpha_type, const void *x,
                                               hipDataType x_type, int incx, void *y,
                                               hipDataType y_type, int incy,
                                               hipDataType precision) {
  return CU2HIP_BLAS_TYPED(AxpyEx)(handle, n, alpha, CU2HIP_BLAS_TYPE(alpha_type), x,
                                   CU2HIP_BLAS_TYPE(x_type), incx, y, CU2HIP_BLAS_TYPE(y_type),
                                   incy, CU2HIP_BLAS_TYPE(precision));
}

#define CU2HIP_BLAS_DOT(name)                                                                      \
  static inline hipblasStatus_t cu2hipBlas##name(hipblasHandle_t handle, int n, const void *x,     \
                                                 hipDataType x_type, int incx, const void *y,      \
                                                 hipDataType y_type, int incy, void *result,       \
                                                 hipDataType result_type, hipDataType precision) { \
    return CU2HIP_BLAS_TYPED(name)(handle, n, x, CU2HIP_BLAS_TYPE(x_type), incx, y,                \
                                   CU2HIP_BLAS_TYPE(y_type), incy, result,                         \
                                   CU2HIP_BLAS_TYPE(result_type), CU2HIP_BLAS_TYPE(precision));    \
  }
CU2HIP_BLAS_DOT(DotEx)
CU2HIP_BLAS_DOT(DotcEx)
#undef CU2HIP_BLAS_DOT

static inline hipblasStatus_t cu2hipBlasNrm2Ex(hipblasHandle_t handle, int n, const void *x,
                                               hipDataType x_type, int incx, void *result,
                                               hipDataType result_type, hipDataType precision) {
  return CU2HIP_BLAS_TYPED(Nrm2Ex)(handle, n, x, CU2HIP_BLAS_TYPE(x_type), incx, result,
                                   CU2HIP_BLAS_TYPE(result_type), CU2HIP_BLAS_TYPE(precision));
}

static inline hipblasStatus_t cu2hipBlasRotEx(hipblasHandle_t handle, int n, void *x,
                                              hipDataType x_type, int incx, void *y,
                                              hipDataType y_type, int incy, const void *cosine,
                                              const void *sine, hipDataType angle_type,
                                              hipDataType precision) {
  return CU2HIP_BLAS_TYPED(RotEx)(handle, n, x, CU2HIP_BLAS_TYPE(x_type), incx, y,
                                  CU2HIP_BLAS_TYPE(y_type), incy, cosine, sine,
                                  CU2HIP_BLAS_TYPE(angle_type), CU2HIP_BLAS_TYPE(precision));
}

static inline hipblasStatus_t cu2hipBlasScalEx(hipblasHandle_t handle, int n, const void *alpha,
                                               hipDataType alpha_type, void *x, hipDataType x_type,
                                               int incx, hipDataType precision) {
  return CU2HIP_BLAS_TYPED(ScalEx)(handle, n, alpha, CU2HIP_BLAS_TYPE(alpha_type), x,
                                   CU2HIP_BLAS_TYPE(x_type), incx, CU2HIP_BLAS_TYPE(precision));
}

#undef CU2HIP_BLAS_COMPUTE
#undef CU2HIP_BLAS_TYPE

#endif

#endif
