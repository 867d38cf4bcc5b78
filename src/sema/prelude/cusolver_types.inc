// Written by scripts/derive-mappings. To change it, edit mappings/derive/cusolver.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum {
  CUBLAS_DIRECT_BACKWARD = 1048576,
  CUBLAS_DIRECT_FORWARD = 1048577,
  CUBLAS_STOREV_COLUMNWISE = 1048578,
  CUBLAS_STOREV_ROWWISE = 1048579,
  CUDALIBMG_GRID_MAPPING_COL_MAJOR = 1048580,
  CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1048581,
  CUSOLVER_C_16BF = 1048582,
  CUSOLVER_C_16F = 1048583,
  CUSOLVER_C_32F = 1048584,
  CUSOLVER_C_64F = 1048585,
  CUSOLVER_C_8I = 1048586,
  CUSOLVER_C_8U = 1048587,
  CUSOLVER_C_AP = 1048588,
  CUSOLVER_C_TF32 = 1048589,
  CUSOLVER_DEFAULT_MATH = 1048590,
  CUSOLVER_FP32_EMULATED_BF16X9_MATH = 1048591,
  CUSOLVER_FP32_FP64_EMULATED_MATH = 1048592,
  CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 1048593,
  CUSOLVER_FRO_NORM = 1048594,
  CUSOLVER_INF_NORM = 1048595,
  CUSOLVER_IRS_REFINE_CLASSICAL = 1048596,
  CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1048597,
  CUSOLVER_IRS_REFINE_GMRES = 1048598,
  CUSOLVER_IRS_REFINE_GMRES_GMRES = 1048599,
  CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1048600,
  CUSOLVER_IRS_REFINE_NONE = 1048601,
  CUSOLVER_IRS_REFINE_NOT_SET = 1048602,
  CUSOLVER_MAX_NORM = 1048603,
  CUSOLVER_ONE_NORM = 1048604,
  CUSOLVER_PREC_DD = 1048605,
  CUSOLVER_PREC_SHT = 1048606,
  CUSOLVER_PREC_SS = 1048607,
  CUSOLVER_R_16BF = 1048608,
  CUSOLVER_R_16F = 1048609,
  CUSOLVER_R_32F = 1048610,
  CUSOLVER_R_64F = 1048611,
  CUSOLVER_R_8I = 1048612,
  CUSOLVER_R_8U = 1048613,
  CUSOLVER_R_AP = 1048614,
  CUSOLVER_R_TF32 = 1048615,
};
enum cusolverDnFunction_t {
  CUSOLVERDN_GETRF = 0,
  CUSOLVERDN_POTRF = 1048577,
  CUSOLVERDN_SYEVBATCHED = 1048578,
};
enum cusolverRfFactorization_t {
  CUSOLVERRF_FACTORIZATION_ALG0 = 0,
  CUSOLVERRF_FACTORIZATION_ALG1 = 1,
  CUSOLVERRF_FACTORIZATION_ALG2 = 2,
};
enum cusolverRfMatrixFormat_t {
  CUSOLVERRF_MATRIX_FORMAT_CSC = 1,
  CUSOLVERRF_MATRIX_FORMAT_CSR = 0,
};
enum cusolverRfNumericBoostReport_t {
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
  CUSOLVERRF_NUMERIC_BOOST_USED = 1,
};
enum cusolverRfResetValuesFastMode_t {
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1,
};
enum cusolverRfTriangularSolve_t {
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3,
};
enum cusolverRfUnitDiagonal_t {
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3,
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
};
enum cusolverAlgMode_t {
  CUSOLVER_ALG_0 = 231,
  CUSOLVER_ALG_1 = 232,
  CUSOLVER_ALG_2 = 1048578,
};
enum cusolverDeterministicMode_t {
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 242,
  CUSOLVER_DETERMINISTIC_RESULTS = 241,
};
enum cusolverEigMode_t {
  CUSOLVER_EIG_MODE_NOVECTOR = 201,
  CUSOLVER_EIG_MODE_VECTOR = 202,
};
enum cusolverEigRange_t {
  CUSOLVER_EIG_RANGE_ALL = 221,
  CUSOLVER_EIG_RANGE_I = 223,
  CUSOLVER_EIG_RANGE_V = 222,
};
enum cusolverEigType_t {
  CUSOLVER_EIG_TYPE_1 = 211,
  CUSOLVER_EIG_TYPE_2 = 212,
  CUSOLVER_EIG_TYPE_3 = 213,
};
enum cusolverStatus_t {
  CUSOLVER_STATUS_ALLOC_FAILED = 2,
  CUSOLVER_STATUS_ARCH_MISMATCH = 8,
  CUSOLVER_STATUS_EXECUTION_FAILED = 5,
  CUSOLVER_STATUS_INTERNAL_ERROR = 6,
  CUSOLVER_STATUS_INVALID_LICENSE = 1048580,
  CUSOLVER_STATUS_INVALID_VALUE = 3,
  CUSOLVER_STATUS_INVALID_WORKSPACE = 1048582,
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 1048583,
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 1048584,
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 1048585,
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 1048586,
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 1048587,
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 1048588,
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 1048589,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID = 1048590,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 1048591,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 1048592,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 1048593,
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 1048594,
  CUSOLVER_STATUS_MAPPING_ERROR = 4,
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 13,
  CUSOLVER_STATUS_NOT_INITIALIZED = 1,
  CUSOLVER_STATUS_NOT_SUPPORTED = 7,
  CUSOLVER_STATUS_SUCCESS = 0,
  CUSOLVER_STATUS_ZERO_PIVOT = 12,
};
typedef cu2hip_unknown csrcholInfo;
typedef cu2hip_unknown csrcholInfoHost;
typedef cu2hip_unknown csrcholInfoHost_t;
typedef cu2hip_unknown csrcholInfo_t;
typedef cu2hip_unknown csrluInfoHost;
typedef cu2hip_unknown csrluInfoHost_t;
typedef cu2hip_unknown csrqrInfo;
typedef cu2hip_unknown csrqrInfoHost;
typedef cu2hip_unknown csrqrInfoHost_t;
typedef cu2hip_unknown csrqrInfo_t;
typedef cu2hip_unknown cudaLibMgGrid_t;
typedef cu2hip_unknown cudaLibMgMatrixDesc_t;
typedef cu2hip_unknown cusolverDirectMode_t;
struct cusolverDnContext;
typedef cu2hip_unknown cusolverDnIRSInfos;
typedef cu2hip_unknown cusolverDnIRSInfos_t;
typedef cu2hip_unknown cusolverDnIRSParams;
typedef cu2hip_unknown cusolverDnIRSParams_t;
typedef cu2hip_unknown cusolverDnLoggerCallback_t;
typedef cu2hip_unknown cusolverIRSRefinement_t;
typedef cu2hip_unknown cusolverMathMode_t;
struct cusolverMgContext;
typedef cu2hip_unknown cusolverMgGridMapping_t;
typedef cu2hip_unknown cusolverMgHandle_t;
typedef cu2hip_unknown cusolverNorm_t;
typedef cu2hip_unknown cusolverPrecType_t;
typedef cu2hip_unknown cusolverRfCommon;
struct cusolverSpContext;
typedef cu2hip_unknown cusolverStorevMode_t;
typedef struct gesvdjInfo gesvdjInfo;
typedef struct syevjInfo syevjInfo;
typedef struct gesvdjInfo *gesvdjInfo_t;
typedef struct syevjInfo *syevjInfo_t;
typedef enum cusolverStatus_t cusolverStatus_t;
typedef enum cusolverEigMode_t cusolverEigMode_t;
typedef enum cusolverEigType_t cusolverEigType_t;
typedef enum cusolverEigRange_t cusolverEigRange_t;
typedef enum cusolverDeterministicMode_t cusolverDeterministicMode_t;
typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverDnParams cusolverDnParams;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef enum cusolverAlgMode_t cusolverAlgMode_t;
typedef enum cusolverDnFunction_t cusolverDnFunction_t;
typedef struct cusolverRfHandle_t_st *cusolverRfHandle_t;
typedef enum cusolverRfFactorization_t cusolverRfFactorization_t;
typedef enum cusolverRfMatrixFormat_t cusolverRfMatrixFormat_t;
typedef enum cusolverRfNumericBoostReport_t cusolverRfNumericBoostReport_t;
typedef enum cusolverRfResetValuesFastMode_t cusolverRfResetValuesFastMode_t;
typedef enum cusolverRfTriangularSolve_t cusolverRfTriangularSolve_t;
typedef enum cusolverRfUnitDiagonal_t cusolverRfUnitDiagonal_t;
typedef struct cusolverSpContext *cusolverSpHandle_t;
#define CUSOLVER_DEPRECATED_ CU2HIP_UNKNOWN
#endif
