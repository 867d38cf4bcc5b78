// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table cusparse that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_CUSPARSE_H
#define CU2HIP_COMPAT_ABSENT_CUSPARSE_H

enum cu2hip_cusparseAlgMode_t {
  cu2hip_CUSPARSE_ALG_MERGE_PATH = 0,
};
typedef enum cu2hip_cusparseAlgMode_t cu2hip_cusparseAlgMode_t;
enum cu2hip_cusparseColorAlg_t {
  cu2hip_CUSPARSE_COLOR_ALG0 = 0,
  cu2hip_CUSPARSE_COLOR_ALG1 = 1,
};
typedef enum cu2hip_cusparseColorAlg_t cu2hip_cusparseColorAlg_t;
#define cu2hip_CUSPARSE_FORMAT_BSR ((hipsparseFormat_t)0x40000000)
#define cu2hip_CUSPARSE_FORMAT_SLICED_ELLPACK ((hipsparseFormat_t)0x40000001)
#define cu2hip_CUSPARSE_SPMM_BSR_ALG1 ((hipsparseSpMMAlg_t)0x40000000)
enum cu2hip_cusparseSpMMOpAlg_t {
  cu2hip_CUSPARSE_SPMM_OP_ALG_DEFAULT = 0,
};
typedef enum cu2hip_cusparseSpMMOpAlg_t cu2hip_cusparseSpMMOpAlg_t;
#define cu2hip_CUSPARSE_SPMV_BSR_ALG1 ((hipsparseSpMVAlg_t)0x40000000)
#define cu2hip_CUSPARSE_SPMV_SELL_ALG1 ((hipsparseSpMVAlg_t)0x40000001)
enum cu2hip_cusparseSpSMUpdate_t {
  cu2hip_CUSPARSE_SPSM_UPDATE_DIAGONAL = 1,
  cu2hip_CUSPARSE_SPSM_UPDATE_GENERAL = 0,
};
typedef enum cu2hip_cusparseSpSMUpdate_t cu2hip_cusparseSpSMUpdate_t;
enum cu2hip_cusparseSpSVUpdate_t {
  cu2hip_CUSPARSE_SPSV_UPDATE_DIAGONAL = 1,
  cu2hip_CUSPARSE_SPSV_UPDATE_GENERAL = 0,
};
typedef enum cu2hip_cusparseSpSVUpdate_t cu2hip_cusparseSpSVUpdate_t;
typedef struct cu2hip_absent_cusparseSpMMOpPlan *cu2hip_cusparseSpMMOpPlan_t;

#endif
