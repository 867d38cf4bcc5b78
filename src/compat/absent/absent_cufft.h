// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table cufft that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_CUFFT_H
#define CU2HIP_COMPAT_ABSENT_CUFFT_H

enum cu2hip_cufftCompatibility_t {
  cu2hip_CUFFT_COMPATIBILITY_DEFAULT = 1,
  cu2hip_CUFFT_COMPATIBILITY_FFTW_PADDING = 1,
};
typedef enum cu2hip_cufftCompatibility_t cu2hip_cufftCompatibility;
typedef enum cu2hip_cufftCompatibility_t cu2hip_cufftCompatibility_t;
#define cu2hip_CUFFT_LICENSE_ERROR ((hipfftResult)0x40000000)
#define cu2hip_CUFFT_MISSING_DEPENDENCY ((hipfftResult)0x40000001)
#define cu2hip_CUFFT_NVJITLINK_FAILURE ((hipfftResult)0x40000002)
#define cu2hip_CUFFT_NVRTC_FAILURE ((hipfftResult)0x40000003)
#define cu2hip_CUFFT_NVSHMEM_FAILURE ((hipfftResult)0x40000004)
enum cu2hip_cufftXtQueryType_t {
  cu2hip_CUFFT_QUERY_1D_FACTORS = 0,
  cu2hip_CUFFT_QUERY_UNDEFINED = 1,
};
typedef enum cu2hip_cufftXtQueryType_t cu2hip_cufftXtQueryType;
typedef enum cu2hip_cufftXtQueryType_t cu2hip_cufftXtQueryType_t;
enum cu2hip_cufftXtWorkAreaPolicy_t {
  cu2hip_CUFFT_WORKAREA_MINIMAL = 0,
  cu2hip_CUFFT_WORKAREA_PERFORMANCE = 2,
  cu2hip_CUFFT_WORKAREA_USER = 1,
};
typedef enum cu2hip_cufftXtWorkAreaPolicy_t cu2hip_cufftXtWorkAreaPolicy;
typedef enum cu2hip_cufftXtWorkAreaPolicy_t cu2hip_cufftXtWorkAreaPolicy_t;
#define cu2hip_CUFFT_XT_FORMAT_DISTRIBUTED_INPUT ((hipfftXtSubFormat)0x40000000)
#define cu2hip_CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT ((hipfftXtSubFormat)0x40000001)
enum cu2hip_cudaXtCopyType_t {
  cu2hip_LIB_XT_COPY_DEVICE_TO_DEVICE = 2,
  cu2hip_LIB_XT_COPY_DEVICE_TO_HOST = 1,
  cu2hip_LIB_XT_COPY_HOST_TO_DEVICE = 0,
};
typedef enum cu2hip_cudaXtCopyType_t cu2hip_cudaLibXtCopyType;
typedef enum cu2hip_cudaXtCopyType_t cu2hip_cudaXtCopyType_t;
enum cu2hip_cufftProperty_t {
  cu2hip_NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2,
  cu2hip_NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
};
typedef enum cu2hip_cufftProperty_t cu2hip_cufftProperty;
typedef enum cu2hip_cufftProperty_t cu2hip_cufftProperty_t;

#endif
