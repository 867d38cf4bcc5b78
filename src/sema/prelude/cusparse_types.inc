// Written by scripts/derive-mappings. To change it, edit mappings/derive/cusparse.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum cusparseAction_t {
  CUSPARSE_ACTION_NUMERIC = 1,
  CUSPARSE_ACTION_SYMBOLIC = 0,
};
enum {
  CUSPARSE_ALG_MERGE_PATH = 1048576,
  CUSPARSE_COLOR_ALG0 = 1048577,
  CUSPARSE_COLOR_ALG1 = 1048578,
  CUSPARSE_SPMM_OP_ALG_DEFAULT = 1048579,
  CUSPARSE_SPSM_UPDATE_DIAGONAL = 1048580,
  CUSPARSE_SPSM_UPDATE_GENERAL = 1048581,
  CUSPARSE_SPSV_UPDATE_DIAGONAL = 1048582,
  CUSPARSE_SPSV_UPDATE_GENERAL = 1048583,
};
enum cusparseSpMMAlg_t {
  CUSPARSE_COOMM_ALG1 = 1,
  CUSPARSE_COOMM_ALG2 = 2,
  CUSPARSE_COOMM_ALG3 = 3,
  CUSPARSE_CSRMM_ALG1 = 4,
  CUSPARSE_MM_ALG_DEFAULT = 0,
  CUSPARSE_SPMM_ALG_DEFAULT = 1048581,
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  CUSPARSE_SPMM_BSR_ALG1 = 1048583,
  CUSPARSE_SPMM_COO_ALG1 = 1048584,
  CUSPARSE_SPMM_COO_ALG2 = 1048585,
  CUSPARSE_SPMM_COO_ALG3 = 1048586,
  CUSPARSE_SPMM_COO_ALG4 = 5,
  CUSPARSE_SPMM_CSR_ALG1 = 1048588,
  CUSPARSE_SPMM_CSR_ALG2 = 6,
  CUSPARSE_SPMM_CSR_ALG3 = 12,
};
enum cusparseSpMVAlg_t {
  CUSPARSE_COOMV_ALG = 1,
  CUSPARSE_CSRMV_ALG1 = 2,
  CUSPARSE_CSRMV_ALG2 = 3,
  CUSPARSE_MV_ALG_DEFAULT = 0,
  CUSPARSE_SPMV_ALG_DEFAULT = 1048580,
  CUSPARSE_SPMV_BSR_ALG1 = 1048581,
  CUSPARSE_SPMV_COO_ALG1 = 1048582,
  CUSPARSE_SPMV_COO_ALG2 = 4,
  CUSPARSE_SPMV_CSR_ALG1 = 1048584,
  CUSPARSE_SPMV_CSR_ALG2 = 1048585,
  CUSPARSE_SPMV_SELL_ALG1 = 1048586,
};
enum cusparseCsr2CscAlg_t {
  CUSPARSE_CSR2CSC_ALG1 = 1,
  CUSPARSE_CSR2CSC_ALG2 = 2,
  CUSPARSE_CSR2CSC_ALG_DEFAULT = 0,
};
enum cusparseDenseToSparseAlg_t {
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
};
enum cusparseDiagType_t {
  CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
  CUSPARSE_DIAG_TYPE_UNIT = 1,
};
enum cusparseDirection_t {
  CUSPARSE_DIRECTION_COLUMN = 1,
  CUSPARSE_DIRECTION_ROW = 0,
};
enum cusparseFillMode_t {
  CUSPARSE_FILL_MODE_LOWER = 0,
  CUSPARSE_FILL_MODE_UPPER = 1,
};
enum cusparseFormat_t {
  CUSPARSE_FORMAT_BLOCKED_ELL = 5,
  CUSPARSE_FORMAT_BSR = 1048577,
  CUSPARSE_FORMAT_COO = 3,
  CUSPARSE_FORMAT_COO_AOS = 4,
  CUSPARSE_FORMAT_CSC = 2,
  CUSPARSE_FORMAT_CSR = 1,
  CUSPARSE_FORMAT_SLICED_ELLPACK = 1048582,
};
enum cusparseHybPartition_t {
  CUSPARSE_HYB_PARTITION_AUTO = 0,
  CUSPARSE_HYB_PARTITION_MAX = 2,
  CUSPARSE_HYB_PARTITION_USER = 1,
};
enum cusparseIndexType_t {
  CUSPARSE_INDEX_16U = 1,
  CUSPARSE_INDEX_32I = 2,
  CUSPARSE_INDEX_64I = 3,
};
enum cusparseIndexBase_t {
  CUSPARSE_INDEX_BASE_ONE = 1,
  CUSPARSE_INDEX_BASE_ZERO = 0,
};
enum cusparseMatrixType_t {
  CUSPARSE_MATRIX_TYPE_GENERAL = 0,
  CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
};
enum cusparseOperation_t {
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
  CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
  CUSPARSE_OPERATION_TRANSPOSE = 1,
};
enum cusparseOrder_t {
  CUSPARSE_ORDER_COL = 1,
  CUSPARSE_ORDER_ROW = 2,
};
enum cusparsePointerMode_t {
  CUSPARSE_POINTER_MODE_DEVICE = 1,
  CUSPARSE_POINTER_MODE_HOST = 0,
};
enum cusparseSDDMMAlg_t {
  CUSPARSE_SDDMM_ALG_DEFAULT = 0,
};
enum cusparseSideMode_t {
  CUSPARSE_SIDE_LEFT = 0,
  CUSPARSE_SIDE_RIGHT = 1,
};
enum cusparseSolvePolicy_t {
  CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
};
enum cusparseSparseToDenseAlg_t {
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
};
enum cusparseSpGEMMAlg_t {
  CUSPARSE_SPGEMM_ALG1 = 3,
  CUSPARSE_SPGEMM_ALG2 = 4,
  CUSPARSE_SPGEMM_ALG3 = 5,
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  CUSPARSE_SPGEMM_DEFAULT = 0,
};
enum cusparseSpMatAttribute_t {
  CUSPARSE_SPMAT_DIAG_TYPE = 1,
  CUSPARSE_SPMAT_FILL_MODE = 0,
};
enum cusparseSpSMAlg_t {
  CUSPARSE_SPSM_ALG_DEFAULT = 0,
};
enum cusparseSpSVAlg_t {
  CUSPARSE_SPSV_ALG_DEFAULT = 0,
};
enum cusparseStatus_t {
  CUSPARSE_STATUS_ALLOC_FAILED = 2,
  CUSPARSE_STATUS_ARCH_MISMATCH = 4,
  CUSPARSE_STATUS_EXECUTION_FAILED = 6,
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
  CUSPARSE_STATUS_INTERNAL_ERROR = 7,
  CUSPARSE_STATUS_INVALID_VALUE = 3,
  CUSPARSE_STATUS_MAPPING_ERROR = 5,
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSPARSE_STATUS_NOT_INITIALIZED = 1,
  CUSPARSE_STATUS_NOT_SUPPORTED = 10,
  CUSPARSE_STATUS_SUCCESS = 0,
  CUSPARSE_STATUS_ZERO_PIVOT = 9,
};
typedef struct bsric02Info bsric02Info;
typedef struct bsrilu02Info bsrilu02Info;
typedef struct bsrsm2Info bsrsm2Info;
typedef struct bsrsv2Info bsrsv2Info;
typedef struct csrgemm2Info csrgemm2Info;
typedef struct csric02Info csric02Info;
typedef struct csrilu02Info csrilu02Info;
typedef struct csrsm2Info csrsm2Info;
typedef struct csrsv2Info csrsv2Info;
typedef struct csru2csrInfo csru2csrInfo;
typedef cu2hip_unknown cusparseAlgMode_t;
typedef cu2hip_unknown cusparseColorAlg_t;
struct cusparseContext;
typedef cu2hip_unknown cusparseLoggerCallback_t;
typedef cu2hip_unknown cusparseSolveAnalysisInfo_t;
typedef struct cusparseSpGEMMDescr cusparseSpGEMMDescr;
typedef cu2hip_unknown cusparseSpMMOpAlg_t;
typedef cu2hip_unknown cusparseSpMMOpPlan;
typedef cu2hip_unknown cusparseSpMMOpPlan_t;
typedef struct cusparseSpSMDescr cusparseSpSMDescr;
typedef cu2hip_unknown cusparseSpSMUpdate_t;
typedef struct cusparseSpSVDescr cusparseSpSVDescr;
typedef cu2hip_unknown cusparseSpSVUpdate_t;
typedef struct pruneInfo pruneInfo;
typedef struct cusparseContext *cusparseHandle_t;
typedef struct cusparseHybMat_t_st *cusparseHybMat_t;
typedef struct cusparseColorInfo cusparseColorInfo;
typedef struct cusparseColorInfo *cusparseColorInfo_t;
typedef bsrsv2Info *bsrsv2Info_t;
typedef bsrsm2Info *bsrsm2Info_t;
typedef bsrilu02Info *bsrilu02Info_t;
typedef bsric02Info *bsric02Info_t;
typedef csrsv2Info *csrsv2Info_t;
typedef csrsm2Info *csrsm2Info_t;
typedef csrilu02Info *csrilu02Info_t;
typedef csric02Info *csric02Info_t;
typedef csrgemm2Info *csrgemm2Info_t;
typedef pruneInfo *pruneInfo_t;
typedef csru2csrInfo *csru2csrInfo_t;
typedef enum cusparseStatus_t cusparseStatus_t;
typedef enum cusparsePointerMode_t cusparsePointerMode_t;
typedef enum cusparseAction_t cusparseAction_t;
typedef enum cusparseMatrixType_t cusparseMatrixType_t;
typedef enum cusparseFillMode_t cusparseFillMode_t;
typedef enum cusparseDiagType_t cusparseDiagType_t;
typedef enum cusparseIndexBase_t cusparseIndexBase_t;
typedef enum cusparseOperation_t cusparseOperation_t;
typedef enum cusparseHybPartition_t cusparseHybPartition_t;
typedef enum cusparseSolvePolicy_t cusparseSolvePolicy_t;
typedef enum cusparseSideMode_t cusparseSideMode_t;
typedef enum cusparseDirection_t cusparseDirection_t;
typedef enum cusparseCsr2CscAlg_t cusparseCsr2CscAlg_t;
typedef struct cusparseSpVecDescr cusparseSpVecDescr;
typedef struct cusparseSpVecDescr *cusparseSpVecDescr_t;
typedef struct cusparseDnVecDescr cusparseDnVecDescr;
typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef struct cusparseSpMatDescr cusparseSpMatDescr;
typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef struct cusparseDnMatDescr cusparseDnMatDescr;
typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;
typedef cusparseSpSVDescr *cusparseSpSVDescr_t;
typedef cusparseSpSMDescr *cusparseSpSMDescr_t;
typedef enum cusparseFormat_t cusparseFormat_t;
typedef enum cusparseOrder_t cusparseOrder_t;
typedef enum cusparseIndexType_t cusparseIndexType_t;
typedef enum cusparseSpMVAlg_t cusparseSpMVAlg_t;
typedef enum cusparseSpMMAlg_t cusparseSpMMAlg_t;
typedef enum cusparseSparseToDenseAlg_t cusparseSparseToDenseAlg_t;
typedef enum cusparseDenseToSparseAlg_t cusparseDenseToSparseAlg_t;
typedef enum cusparseSDDMMAlg_t cusparseSDDMMAlg_t;
typedef enum cusparseSpSVAlg_t cusparseSpSVAlg_t;
typedef enum cusparseSpSMAlg_t cusparseSpSMAlg_t;
typedef enum cusparseSpMatAttribute_t cusparseSpMatAttribute_t;
typedef enum cusparseSpGEMMAlg_t cusparseSpGEMMAlg_t;
typedef struct cusparseMatDescr cusparseMatDescr;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
#endif
