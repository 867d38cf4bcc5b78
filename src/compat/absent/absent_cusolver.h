// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table cusolver that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_CUSOLVER_H
#define CU2HIP_COMPAT_ABSENT_CUSOLVER_H

enum cu2hip_cusolverDirectMode_t {
  cu2hip_CUBLAS_DIRECT_BACKWARD = 1,
  cu2hip_CUBLAS_DIRECT_FORWARD = 0,
};
typedef enum cu2hip_cusolverDirectMode_t cu2hip_cusolverDirectMode_t;
enum cu2hip_cusolverStorevMode_t {
  cu2hip_CUBLAS_STOREV_COLUMNWISE = 0,
  cu2hip_CUBLAS_STOREV_ROWWISE = 1,
};
typedef enum cu2hip_cusolverStorevMode_t cu2hip_cusolverStorevMode_t;
enum cu2hip_cusolverMgGridMapping_t {
  cu2hip_CUDALIBMG_GRID_MAPPING_COL_MAJOR = 0,
  cu2hip_CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1,
};
typedef enum cu2hip_cusolverMgGridMapping_t cu2hip_cusolverMgGridMapping_t;
#define cu2hip_CUSOLVERDN_POTRF ((hipsolverDnFunction_t)0x40000000)
#define cu2hip_CUSOLVERDN_SYEVBATCHED ((hipsolverDnFunction_t)0x40000001)
#define cu2hip_CUSOLVER_ALG_2 ((hipsolverAlgMode_t)0x40000000)
enum cu2hip_cusolverMathMode_t {
  cu2hip_CUSOLVER_DEFAULT_MATH = 1,
  cu2hip_CUSOLVER_FP32_EMULATED_BF16X9_MATH = 2,
  cu2hip_CUSOLVER_FP32_FP64_EMULATED_MATH = 6,
  cu2hip_CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 4,
};
typedef enum cu2hip_cusolverMathMode_t cu2hip_cusolverMathMode_t;
enum cu2hip_cusolverNorm_t {
  cu2hip_CUSOLVER_FRO_NORM = 107,
  cu2hip_CUSOLVER_INF_NORM = 104,
  cu2hip_CUSOLVER_MAX_NORM = 105,
  cu2hip_CUSOLVER_ONE_NORM = 106,
};
typedef enum cu2hip_cusolverNorm_t cu2hip_cusolverNorm_t;
#define cu2hip_CUSOLVER_STATUS_INVALID_LICENSE ((hipsolverStatus_t)0x40000000)
#define cu2hip_CUSOLVER_STATUS_INVALID_WORKSPACE ((hipsolverStatus_t)0x40000001)
#define cu2hip_CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED ((hipsolverStatus_t)0x40000002)
#define cu2hip_CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED ((hipsolverStatus_t)0x40000003)
#define cu2hip_CUSOLVER_STATUS_IRS_INTERNAL_ERROR ((hipsolverStatus_t)0x40000004)
#define cu2hip_CUSOLVER_STATUS_IRS_MATRIX_SINGULAR ((hipsolverStatus_t)0x40000005)
#define cu2hip_CUSOLVER_STATUS_IRS_NOT_SUPPORTED ((hipsolverStatus_t)0x40000006)
#define cu2hip_CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES ((hipsolverStatus_t)0x40000007)
#define cu2hip_CUSOLVER_STATUS_IRS_OUT_OF_RANGE ((hipsolverStatus_t)0x40000008)
#define cu2hip_CUSOLVER_STATUS_IRS_PARAMS_INVALID ((hipsolverStatus_t)0x40000009)
#define cu2hip_CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER ((hipsolverStatus_t)0x4000000a)
#define cu2hip_CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC ((hipsolverStatus_t)0x4000000b)
#define cu2hip_CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE ((hipsolverStatus_t)0x4000000c)
#define cu2hip_CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED ((hipsolverStatus_t)0x4000000d)
typedef struct cu2hip_absent_csrcholInfoHost *cu2hip_csrcholInfoHost_t;
typedef struct cu2hip_absent_csrcholInfo *cu2hip_csrcholInfo_t;
typedef struct cu2hip_absent_csrluInfoHost *cu2hip_csrluInfoHost_t;
typedef struct cu2hip_absent_csrqrInfoHost *cu2hip_csrqrInfoHost_t;
typedef struct cu2hip_absent_csrqrInfo *cu2hip_csrqrInfo_t;
typedef struct cu2hip_absent_cusolverDnIRSInfos *cu2hip_cusolverDnIRSInfos_t;
typedef struct cu2hip_absent_cusolverDnIRSParams *cu2hip_cusolverDnIRSParams_t;
typedef struct cu2hip_absent_cusolverMgContext *cu2hip_cusolverMgHandle_t;

#endif
