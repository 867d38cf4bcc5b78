// Written by scripts/derive-mappings. To change it, edit mappings/derive/nccl.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum ncclRedOp_t {
  ncclAvg = 4,
  ncclMax = 2,
  ncclMaxRedOp = 2147483647,
  ncclMin = 3,
  ncclNumOps = 5,
  ncclProd = 1,
  ncclSum = 0,
};
enum ncclDataType_t {
  ncclBfloat16 = 9,
  ncclChar = 0,
  ncclDouble = 8,
  ncclFloat = 7,
  ncclFloat16 = 6,
  ncclFloat32 = 1048581,
  ncclFloat64 = 1048582,
  ncclFloat8e4m3 = 10,
  ncclFloat8e5m2 = 11,
  ncclHalf = 1048585,
  ncclInt = 2,
  ncclInt32 = 1048587,
  ncclInt64 = 4,
  ncclInt8 = 1048589,
  ncclNumTypes = 12,
  ncclUint32 = 3,
  ncclUint64 = 5,
  ncclUint8 = 1,
};
enum ncclResult_t {
  ncclInProgress = 7,
  ncclInternalError = 3,
  ncclInvalidArgument = 4,
  ncclInvalidUsage = 5,
  ncclNumResults = 8,
  ncclRemoteError = 6,
  ncclSuccess = 0,
  ncclSystemError = 2,
  ncclUnhandledCudaError = 1,
};
enum ncclRedOp_dummy_t {
  ncclNumOps_dummy = 5,
};
enum ncclScalarResidence_t {
  ncclScalarDevice = 0,
  ncclScalarHostImmediate = 1,
};
typedef struct ncclComm ncclComm;
typedef cu2hip_unknown ncclWaitSignalDesc_t;
typedef struct ncclWindow_vidmem ncclWindow_vidmem;
typedef ncclComm *ncclComm_t;
typedef ncclWindow_vidmem *ncclWindow_t;
typedef struct ncclUniqueId ncclUniqueId;
typedef enum ncclResult_t ncclResult_t;
typedef struct ncclConfig_t ncclConfig_t;
typedef struct ncclConfig_t ncclConfig_v22800;
typedef struct ncclSimInfo_t ncclSimInfo_t;
typedef struct ncclSimInfo_t ncclSimInfo_v22200;
typedef enum ncclRedOp_dummy_t ncclRedOp_dummy_t;
typedef enum ncclRedOp_t ncclRedOp_t;
typedef enum ncclDataType_t ncclDataType_t;
typedef enum ncclScalarResidence_t ncclScalarResidence_t;
#define NCCL_API_MAGIC CU2HIP_UNKNOWN
#define NCCL_CONFIG_UNDEF_INT (-2147483647-1)
#define NCCL_CTA_POLICY_DEFAULT 0x00
#define NCCL_CTA_POLICY_EFFICIENCY 0x01
#define NCCL_CTA_POLICY_ZERO CU2HIP_UNKNOWN
#define NCCL_MAJOR 2
#define NCCL_MINOR 27
#define NCCL_PATCH 7
#define NCCL_REVOKE_DEFAULT CU2HIP_UNKNOWN
#define NCCL_SHRINK_ABORT 0x01
#define NCCL_SHRINK_DEFAULT 0x00
#define NCCL_SPLIT_NOCOLOR -1
#define NCCL_SUFFIX ""
#define NCCL_UNDEF_FLOAT -1.0f
#define NCCL_UNIQUE_ID_BYTES 128
#define NCCL_VERSION_CODE 22707
#define NCCL_WIN_COLL_SYMMETRIC 0x01
#define NCCL_WIN_DEFAULT 0x00
#define NCCL_WIN_REQUIRED_ALIGNMENT CU2HIP_UNKNOWN
#endif
