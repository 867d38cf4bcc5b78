// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The cuSOLVER calls that hipSOLVER lacks or only refuses: the 64-bit calls, through the routine
// that is named for the element type, the settings that choose among algorithms, and solving with
// no pivots.
#ifndef CU2HIP_COMPAT_SOLVER_H
#define CU2HIP_COMPAT_SOLVER_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipsolver/hipsolver.h>)
#if CU2HIP_ROCM_SINCE(6, 2)
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hipsolver/hipsolver.h>
#include <limits.h>
#include <stdlib.h>

// hipSOLVER has one algorithm for each of these.
static inline hipsolverStatus_t cu2hipSolverDnSetAdvOptions(hipsolverDnParams_t params,
                                                            hipsolverDnFunction_t function,
                                                            hipsolverAlgMode_t algorithm) {
  (void)function, (void)algorithm;
  return params ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

// Succeeds for what hipSOLVER does anyway, and refuses what would change the result.
static inline hipsolverStatus_t cu2hip_solver_setting(hipsolverRfHandle_t handle, int holds) {
  return !handle ? HIPSOLVER_STATUS_NOT_INITIALIZED
         : holds ? HIPSOLVER_STATUS_SUCCESS
                 : HIPSOLVER_STATUS_NOT_SUPPORTED;
}

static inline hipsolverStatus_t cu2hipSolverRfSetAlgs(hipsolverRfHandle_t handle,
                                                      hipsolverRfFactorization_t factoring,
                                                      hipsolverRfTriangularSolve_t solving) {
  (void)factoring, (void)solving;
  return cu2hip_solver_setting(handle, 1);
}

static inline hipsolverStatus_t
cu2hipSolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle,
                                     hipsolverRfResetValuesFastMode_t mode) {
  (void)mode;
  return cu2hip_solver_setting(handle, 1);
}

static inline hipsolverStatus_t cu2hipSolverRfSetNumericProperties(hipsolverRfHandle_t handle,
                                                                   double zero, double boost) {
  return cu2hip_solver_setting(handle, zero == 0 && boost == 0);
}

// rocSOLVER takes L's diagonal for ones, whether it is stored or not.
static inline hipsolverStatus_t cu2hipSolverRfSetMatrixFormat(hipsolverRfHandle_t handle,
                                                              hipsolverRfMatrixFormat_t format,
                                                              hipsolverRfUnitDiagonal_t diagonal) {
  return cu2hip_solver_setting(handle, format == HIPSOLVERRF_MATRIX_FORMAT_CSR &&
                                           (diagonal == HIPSOLVERRF_UNIT_DIAGONAL_STORED_L ||
                                            diagonal == HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L));
}

// Pivots that exchange no rows, in device memory; NULL if there is no room. `width` is 4 or 8.
static inline void *cu2hip_solver_unit_pivots(int64_t n, size_t width) {
  void *const host = malloc((size_t)n * width);
  void *device = NULL;
  for (int64_t row = 0; host && row < n; row++) {
    width == sizeof(int) ? (void)(((int *)host)[row] = (int)row + 1)
                         : (void)(((int64_t *)host)[row] = row + 1);
  }
  if (host && hipMalloc(&device, (size_t)n * width) == hipSuccess &&
      hipMemcpy(device, host, (size_t)n * width, hipMemcpyHostToDevice) != hipSuccess) {
    (void)hipFree(device);
    device = NULL;
  }
  free(host);
  return device;
}

// After a factorisation with no pivoting, getrs is given no pivots, which hipSOLVER refuses before
// ROCm 10.2. hipFree waits for the solve.
#define CU2HIP_SOLVER_WITH_PIVOTS(Pivot, solve)                                                    \
  if (pivots || n <= 0) {                                                                          \
    return solve;                                                                                  \
  }                                                                                                \
  void *const made = cu2hip_solver_unit_pivots(n, sizeof(Pivot));                                  \
  pivots = (const Pivot *)made;                                                                    \
  const hipsolverStatus_t status = made ? solve : HIPSOLVER_STATUS_ALLOC_FAILED;                   \
  (void)hipFree(made);                                                                             \
  return status

#define CU2HIP_SOLVER_GETRS(P, T)                                                                  \
  static inline hipsolverStatus_t cu2hipSolverDn##P##getrs(                                        \
      hipsolverHandle_t handle, hipblasOperation_t op, int n, int columns, const T *a, int lda,    \
      const int *pivots, T *b, int ldb, int *info) {                                               \
    CU2HIP_SOLVER_WITH_PIVOTS(                                                                     \
        int, hipsolverDn##P##getrs(handle, op, n, columns, a, lda, pivots, b, ldb, info));         \
  }
CU2HIP_SOLVER_GETRS(S, float)
CU2HIP_SOLVER_GETRS(D, double)
CU2HIP_SOLVER_GETRS(C, hipFloatComplex)
CU2HIP_SOLVER_GETRS(Z, hipDoubleComplex)
#undef CU2HIP_SOLVER_GETRS

static inline hipsolverStatus_t
cu2hipSolverDnXgetrs(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasOperation_t op,
                     int64_t n, int64_t columns, hipDataType a_type, const void *a, int64_t lda,
                     const int64_t *pivots, hipDataType b_type, void *b, int64_t ldb, int *info) {
  CU2HIP_SOLVER_WITH_PIVOTS(int64_t, hipsolverDnXgetrs(handle, params, op, n, columns, a_type, a,
                                                       lda, pivots, b_type, b, ldb, info));
}
#undef CU2HIP_SOLVER_WITH_PIVOTS

static inline size_t cu2hip_solver_element_size(hipDataType type) {
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}

static inline int cu2hip_solver_work(size_t bytes, hipDataType type) {
  const size_t count = bytes / cu2hip_solver_element_size(type);
  return count > INT_MAX ? INT_MAX : (int)count;
}

// Sets `status` by CALL(the SVD's letter, the eigensolver's start, the element, its real type).
// `sizes` is all the sizes, joined by |. Each must fit an int, and the types must agree.
#define CU2HIP_SOLVER_BY_TYPE(sizes, CALL)                                                         \
  hipsolverStatus_t status = HIPSOLVER_STATUS_NOT_SUPPORTED;                                       \
  (void)params;                                                                                    \
  if ((sizes) < 0 || compute != type ||                                                            \
      real_type != (type == HIP_R_32F || type == HIP_C_32F ? HIP_R_32F : HIP_R_64F)) {             \
    status = HIPSOLVER_STATUS_INVALID_VALUE;                                                       \
  } else if ((sizes) <= INT_MAX) {                                                                 \
    status = type == HIP_R_32F   ? CALL(S, Ssy, float, float)                                      \
             : type == HIP_R_64F ? CALL(D, Dsy, double, double)                                    \
             : type == HIP_C_32F ? CALL(C, Che, hipFloatComplex, float)                            \
             : type == HIP_C_64F ? CALL(Z, Zhe, hipDoubleComplex, double)                          \
                                 : status;                                                         \
  }

// The same for a function that gives the workspace's size. CALL puts its elements in `count`.
#define CU2HIP_SOLVER_SIZES(sizes, CALL)                                                           \
  int count = 0;                                                                                   \
  CU2HIP_SOLVER_BY_TYPE(sizes, CALL)                                                               \
  *device_bytes = (size_t)count * cu2hip_solver_element_size(type);                                \
  *host_bytes = 0

static inline hipsolverStatus_t
cu2hipSolverDnXsyevd_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params,
                                hipsolverEigMode_t job, hipblasFillMode_t fill, int64_t n,
                                hipDataType type, const void *a, int64_t lda, hipDataType real_type,
                                const void *values, hipDataType compute, size_t *device_bytes,
                                size_t *host_bytes) {
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##E##evd_bufferSize(handle, job, fill, (int)n, (const T *)a, (int)lda,                \
                                 (const R *)values, &count)
  CU2HIP_SOLVER_SIZES(n | lda, CU2HIP_CALL);
#undef CU2HIP_CALL
  return status;
}

static inline hipsolverStatus_t
cu2hipSolverDnXsyevd(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                     hipblasFillMode_t fill, int64_t n, hipDataType type, void *a, int64_t lda,
                     hipDataType real_type, void *values, hipDataType compute, void *work,
                     size_t bytes, void *host_work, size_t host_bytes, int *info) {
  (void)host_work, (void)host_bytes;
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##E##evd(handle, job, fill, (int)n, (T *)a, (int)lda, (R *)values, (T *)work,         \
                      cu2hip_solver_work(bytes, type), info)
  CU2HIP_SOLVER_BY_TYPE(n | lda, CU2HIP_CALL)
#undef CU2HIP_CALL
  return status;
}

// The matrices are solved one after the other, in one workspace.
static inline hipsolverStatus_t cu2hipSolverDnXsyevBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType type, const void *a, int64_t lda,
    hipDataType real_type, const void *values, hipDataType compute, size_t *device_bytes,
    size_t *host_bytes, int64_t batch_size) {
  (void)batch_size;
  return cu2hipSolverDnXsyevd_bufferSize(handle, params, job, fill, n, type, a, lda, real_type,
                                         values, compute, device_bytes, host_bytes);
}

static inline hipsolverStatus_t
cu2hipSolverDnXsyevBatched(hipsolverHandle_t handle, hipsolverDnParams_t params,
                           hipsolverEigMode_t job, hipblasFillMode_t fill, int64_t n,
                           hipDataType type, void *a, int64_t lda, hipDataType real_type,
                           void *values, hipDataType compute, void *work, size_t bytes,
                           void *host_work, size_t host_bytes, int *infos, int64_t batch_size) {
  hipsolverStatus_t status = HIPSOLVER_STATUS_SUCCESS;
  for (int64_t i = 0; i < batch_size && status == HIPSOLVER_STATUS_SUCCESS; i++) {
    status = cu2hipSolverDnXsyevd(handle, params, job, fill, n, type,
                                  (char *)a + i * n * lda * cu2hip_solver_element_size(type), lda,
                                  real_type,
                                  (char *)values + i * n * cu2hip_solver_element_size(real_type),
                                  compute, work, bytes, host_work, host_bytes, infos + i);
  }
  return status;
}

// The bounds are on the host, and are read only where they choose the eigenvalues.
#define CU2HIP_SOLVER_RANGE(R)                                                                     \
  range == HIPSOLVER_EIG_RANGE_V ? *(const R *)low : 0,                                            \
      range == HIPSOLVER_EIG_RANGE_V ? *(const R *)high : 0, (int)first, (int)last, &found

static inline hipsolverStatus_t cu2hipSolverDnXsyevdx_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n, hipDataType type, const void *a,
    int64_t lda, void *low, void *high, int64_t first, int64_t last, const int64_t *value_count,
    hipDataType real_type, const void *values, hipDataType compute, size_t *device_bytes,
    size_t *host_bytes) {
  int found = 0;
  (void)value_count;
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##E##evdx_bufferSize(handle, job, range, fill, (int)n, (const T *)a, (int)lda,        \
                                  CU2HIP_SOLVER_RANGE(R), (const R *)values, &count)
  CU2HIP_SOLVER_SIZES(n | lda, CU2HIP_CALL);
#undef CU2HIP_CALL
  return status;
}

static inline hipsolverStatus_t
cu2hipSolverDnXsyevdx(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                      hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n,
                      hipDataType type, void *a, int64_t lda, void *low, void *high, int64_t first,
                      int64_t last, int64_t *value_count, hipDataType real_type, void *values,
                      hipDataType compute, void *work, size_t bytes, void *host_work,
                      size_t host_bytes, int *info) {
  int found = 0;
  (void)host_work, (void)host_bytes;
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##E##evdx(handle, job, range, fill, (int)n, (T *)a, (int)lda, CU2HIP_SOLVER_RANGE(R), \
                       (R *)values, (T *)work, cu2hip_solver_work(bytes, type), info)
  CU2HIP_SOLVER_BY_TYPE(n | lda, CU2HIP_CALL)
#undef CU2HIP_CALL
  *value_count = found;
  return status;
}

static inline hipsolverStatus_t cu2hipSolverDnXgesvd_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char job_u, signed char job_v,
    int64_t m, int64_t n, hipDataType type, const void *a, int64_t lda, hipDataType real_type,
    const void *values, hipDataType u_type, const void *u, int64_t ldu, hipDataType v_type,
    const void *v, int64_t ldv, hipDataType compute, size_t *device_bytes, size_t *host_bytes) {
  (void)job_u, (void)job_v, (void)a, (void)values, (void)u_type, (void)u, (void)v_type, (void)v;
#define CU2HIP_CALL(P, E, T, R) hipsolverDn##P##gesvd_bufferSize(handle, (int)m, (int)n, &count)
  CU2HIP_SOLVER_SIZES(m | n | lda | ldu | ldv, CU2HIP_CALL);
#undef CU2HIP_CALL
  return status;
}

static inline hipsolverStatus_t
cu2hipSolverDnXgesvd(hipsolverHandle_t handle, hipsolverDnParams_t params, signed char job_u,
                     signed char job_v, int64_t m, int64_t n, hipDataType type, void *a,
                     int64_t lda, hipDataType real_type, void *values, hipDataType u_type, void *u,
                     int64_t ldu, hipDataType v_type, void *v, int64_t ldv, hipDataType compute,
                     void *work, size_t bytes, void *host_work, size_t host_bytes, int *info) {
  (void)u_type, (void)v_type, (void)host_work, (void)host_bytes;
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##P##gesvd(handle, job_u, job_v, (int)m, (int)n, (T *)a, (int)lda, (R *)values,       \
                        (T *)u, (int)ldu, (T *)v, (int)ldv, (T *)work,                             \
                        cu2hip_solver_work(bytes, type), NULL, info)
  CU2HIP_SOLVER_BY_TYPE(m | n | lda | ldu | ldv, CU2HIP_CALL)
#undef CU2HIP_CALL
  return status;
}

// The SVD by polar decomposition gives what Jacobi's does, and that perturbs no matrix.
static inline hipsolverStatus_t cu2hipSolverDnXgesvdp_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job, int is_thin,
    int64_t m, int64_t n, hipDataType type, const void *a, int64_t lda, hipDataType real_type,
    const void *values, hipDataType u_type, const void *u, int64_t ldu, hipDataType v_type,
    const void *v, int64_t ldv, hipDataType compute, size_t *device_bytes, size_t *host_bytes) {
  hipsolverGesvdjInfo_t jacobi = NULL;
  (void)u_type, (void)v_type;
  if (hipsolverDnCreateGesvdjInfo(&jacobi) != HIPSOLVER_STATUS_SUCCESS) {
    return HIPSOLVER_STATUS_ALLOC_FAILED;
  }
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##P##gesvdj_bufferSize(handle, job, is_thin, (int)m, (int)n, (const T *)a, (int)lda,  \
                                    (const R *)values, (const T *)u, (int)ldu, (const T *)v,       \
                                    (int)ldv, &count, jacobi)
  CU2HIP_SOLVER_SIZES(m | n | lda | ldu | ldv, CU2HIP_CALL);
#undef CU2HIP_CALL
  (void)hipsolverDnDestroyGesvdjInfo(jacobi);
  return status;
}

static inline hipsolverStatus_t
cu2hipSolverDnXgesvdp(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                      int is_thin, int64_t m, int64_t n, hipDataType type, void *a, int64_t lda,
                      hipDataType real_type, void *values, hipDataType u_type, void *u, int64_t ldu,
                      hipDataType v_type, void *v, int64_t ldv, hipDataType compute, void *work,
                      size_t bytes, void *host_work, size_t host_bytes, int *info,
                      double *perturbation) {
  hipsolverGesvdjInfo_t jacobi = NULL;
  (void)u_type, (void)v_type, (void)host_work, (void)host_bytes;
  if (hipsolverDnCreateGesvdjInfo(&jacobi) != HIPSOLVER_STATUS_SUCCESS) {
    return HIPSOLVER_STATUS_ALLOC_FAILED;
  }
#define CU2HIP_CALL(P, E, T, R)                                                                    \
  hipsolverDn##P##gesvdj(handle, job, is_thin, (int)m, (int)n, (T *)a, (int)lda, (R *)values,      \
                         (T *)u, (int)ldu, (T *)v, (int)ldv, (T *)work,                            \
                         cu2hip_solver_work(bytes, type), info, jacobi)
  CU2HIP_SOLVER_BY_TYPE(m | n | lda | ldu | ldv, CU2HIP_CALL)
#undef CU2HIP_CALL
  (void)hipsolverDnDestroyGesvdjInfo(jacobi);
  *perturbation = 0;
  return status;
}

#undef CU2HIP_SOLVER_RANGE
#undef CU2HIP_SOLVER_SIZES
#undef CU2HIP_SOLVER_BY_TYPE

#endif
#endif

#endif
