// Written by scripts/derive-mappings. To change it, edit mappings/derive/cufft.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum cufftResult_t {
  CUFFT_ALLOC_FAILED = 2,
  CUFFT_EXEC_FAILED = 6,
  CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
  CUFFT_INTERNAL_ERROR = 5,
  CUFFT_INVALID_DEVICE = 11,
  CUFFT_INVALID_PLAN = 1,
  CUFFT_INVALID_SIZE = 8,
  CUFFT_INVALID_TYPE = 3,
  CUFFT_INVALID_VALUE = 4,
  CUFFT_LICENSE_ERROR = 1048585,
  CUFFT_MISSING_DEPENDENCY = 1048586,
  CUFFT_NOT_IMPLEMENTED = 14,
  CUFFT_NOT_SUPPORTED = 16,
  CUFFT_NO_WORKSPACE = 13,
  CUFFT_NVJITLINK_FAILURE = 1048590,
  CUFFT_NVRTC_FAILURE = 1048591,
  CUFFT_NVSHMEM_FAILURE = 1048592,
  CUFFT_PARSE_ERROR = 12,
  CUFFT_SETUP_FAILED = 7,
  CUFFT_SUCCESS = 0,
  CUFFT_UNALIGNED_DATA = 9,
};
enum cufftType_t {
  CUFFT_C2C = 41,
  CUFFT_C2R = 44,
  CUFFT_D2Z = 106,
  CUFFT_R2C = 42,
  CUFFT_Z2D = 108,
  CUFFT_Z2Z = 105,
};
enum cufftXtCallbackType_t {
  CUFFT_CB_LD_COMPLEX = 0,
  CUFFT_CB_LD_COMPLEX_DOUBLE = 1,
  CUFFT_CB_LD_REAL = 2,
  CUFFT_CB_LD_REAL_DOUBLE = 3,
  CUFFT_CB_ST_COMPLEX = 4,
  CUFFT_CB_ST_COMPLEX_DOUBLE = 5,
  CUFFT_CB_ST_REAL = 6,
  CUFFT_CB_ST_REAL_DOUBLE = 7,
  CUFFT_CB_UNDEFINED = 8,
};
enum {
  CUFFT_COMPATIBILITY_DEFAULT = 1048576,
  CUFFT_COMPATIBILITY_FFTW_PADDING = 1048577,
  CUFFT_QUERY_1D_FACTORS = 1048578,
  CUFFT_QUERY_UNDEFINED = 1048579,
  CUFFT_WORKAREA_MINIMAL = 1048580,
  CUFFT_WORKAREA_PERFORMANCE = 1048581,
  CUFFT_WORKAREA_USER = 1048582,
  LIB_XT_COPY_DEVICE_TO_DEVICE = 1048583,
  LIB_XT_COPY_DEVICE_TO_HOST = 1048584,
  LIB_XT_COPY_HOST_TO_DEVICE = 1048585,
  NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 1048586,
  NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1048587,
};
enum cufftXtCopyType_t {
  CUFFT_COPY_DEVICE_TO_DEVICE = 2,
  CUFFT_COPY_DEVICE_TO_HOST = 1,
  CUFFT_COPY_HOST_TO_DEVICE = 0,
  CUFFT_COPY_UNDEFINED = 3,
};
enum cufftXtSubFormat_t {
  CUFFT_FORMAT_UNDEFINED = 5,
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4,
  CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 1048578,
  CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 1048579,
  CUFFT_XT_FORMAT_INPLACE = 2,
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
  CUFFT_XT_FORMAT_INPUT = 0,
  CUFFT_XT_FORMAT_OUTPUT = 1,
};
enum libFormat_t {
  LIB_FORMAT_CUFFT = 0,
  LIB_FORMAT_UNDEFINED = 1,
};
typedef cu2hip_unknown cudaLibXtCopyType;
typedef cu2hip_unknown cudaXtCopyType_t;
typedef cu2hip_unknown cufftBox3d;
typedef cu2hip_unknown cufftBox3d_t;
typedef cu2hip_unknown cufftCompatibility;
typedef cu2hip_unknown cufftCompatibility_t;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef cu2hip_unknown cufftJITCallbackLoadC;
typedef cu2hip_unknown cufftJITCallbackLoadD;
typedef cu2hip_unknown cufftJITCallbackLoadR;
typedef cu2hip_unknown cufftJITCallbackLoadZ;
typedef cu2hip_unknown cufftJITCallbackStoreC;
typedef cu2hip_unknown cufftJITCallbackStoreD;
typedef cu2hip_unknown cufftJITCallbackStoreR;
typedef cu2hip_unknown cufftJITCallbackStoreZ;
typedef cu2hip_unknown cufftProperty;
typedef cu2hip_unknown cufftProperty_t;
typedef cu2hip_unknown cufftXt1dFactors;
typedef cu2hip_unknown cufftXt1dFactors_t;
typedef cu2hip_unknown cufftXtQueryType;
typedef cu2hip_unknown cufftXtQueryType_t;
typedef cu2hip_unknown cufftXtWorkAreaPolicy;
typedef cu2hip_unknown cufftXtWorkAreaPolicy_t;
typedef enum cufftResult_t cufftResult;
typedef enum cufftResult_t cufftResult_t;
typedef enum cufftType_t cufftType;
typedef enum cufftType_t cufftType_t;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef struct cudaXtDesc_t cudaXtDesc;
typedef struct cudaXtDesc_t cudaXtDesc_t;
typedef enum libFormat_t libFormat;
typedef enum libFormat_t libFormat_t;
typedef struct cudaLibXtDesc_t cudaLibXtDesc;
typedef struct cudaLibXtDesc_t cudaLibXtDesc_t;
typedef enum cufftXtCopyType_t cufftXtCopyType;
typedef enum cufftXtCopyType_t cufftXtCopyType_t;
typedef enum cufftXtCallbackType_t cufftXtCallbackType;
typedef enum cufftXtCallbackType_t cufftXtCallbackType_t;
typedef cufftComplex (*cufftCallbackLoadC)(void *, size_t, void *, void *);
typedef cufftDoubleComplex (*cufftCallbackLoadZ)(void *, size_t, void *, void *);
typedef cufftReal (*cufftCallbackLoadR)(void *, size_t, void *, void *);
typedef cufftDoubleReal (*cufftCallbackLoadD)(void *, size_t, void *, void *);
typedef void (*cufftCallbackStoreC)(void *, size_t, cufftComplex, void *, void *);
typedef void (*cufftCallbackStoreZ)(void *, size_t, cufftDoubleComplex, void *, void *);
typedef void (*cufftCallbackStoreR)(void *, size_t, cufftReal, void *, void *);
typedef void (*cufftCallbackStoreD)(void *, size_t, cufftDoubleReal, void *, void *);
typedef enum cufftXtSubFormat_t cufftXtSubFormat;
typedef enum cufftXtSubFormat_t cufftXtSubFormat_t;
#define CUDA_XT_DESCRIPTOR_VERSION CU2HIP_UNKNOWN
#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1
#define MAX_CUDA_DESCRIPTOR_GPUS 64
#define MAX_CUFFT_ERROR CU2HIP_UNKNOWN
#endif
