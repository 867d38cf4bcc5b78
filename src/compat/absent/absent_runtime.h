// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table runtime that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_RUNTIME_H
#define CU2HIP_COMPAT_ABSENT_RUNTIME_H

enum cu2hip_cudaOccError_enum {
  cu2hip_CUDA_OCC_ERROR_INVALID_INPUT = 1,
  cu2hip_CUDA_OCC_ERROR_UNKNOWN_DEVICE = 2,
  cu2hip_CUDA_OCC_SUCCESS = 0,
};
typedef enum cu2hip_cudaOccError_enum cu2hip_cudaOccError;
typedef enum cu2hip_cudaOccError_enum cu2hip_cudaOccError_enum;
#define cu2hip_CUDA_R_8F_UE4M3 ((hipDataType)0x40000000)
typedef struct cu2hip_absent_cudaAsyncCallbackEntry *cu2hip_cudaAsyncCallbackHandle_t;
enum cu2hip_cudaAsyncNotificationType_enum {
  cu2hip_cudaAsyncNotificationTypeOverBudget = 1,
};
typedef enum cu2hip_cudaAsyncNotificationType_enum cu2hip_cudaAsyncNotificationType;
typedef enum cu2hip_cudaAsyncNotificationType_enum cu2hip_cudaAsyncNotificationType_enum;
enum cu2hip_cudaAtomicOperationCapability {
  cu2hip_cudaAtomicCapabilityReduction = 4,
  cu2hip_cudaAtomicCapabilityScalar128 = 32,
  cu2hip_cudaAtomicCapabilityScalar32 = 8,
  cu2hip_cudaAtomicCapabilityScalar64 = 16,
  cu2hip_cudaAtomicCapabilitySigned = 1,
  cu2hip_cudaAtomicCapabilityUnsigned = 2,
  cu2hip_cudaAtomicCapabilityVector32x4 = 64,
};
typedef enum cu2hip_cudaAtomicOperationCapability cu2hip_cudaAtomicOperationCapability;
enum cu2hip_cudaAtomicOperation {
  cu2hip_cudaAtomicOperationAnd = 5,
  cu2hip_cudaAtomicOperationCAS = 9,
  cu2hip_cudaAtomicOperationExchange = 8,
  cu2hip_cudaAtomicOperationFloatAdd = 10,
  cu2hip_cudaAtomicOperationFloatMax = 12,
  cu2hip_cudaAtomicOperationFloatMin = 11,
  cu2hip_cudaAtomicOperationIntegerAdd = 0,
  cu2hip_cudaAtomicOperationIntegerDecrement = 4,
  cu2hip_cudaAtomicOperationIntegerIncrement = 3,
  cu2hip_cudaAtomicOperationIntegerMax = 2,
  cu2hip_cudaAtomicOperationIntegerMin = 1,
  cu2hip_cudaAtomicOperationOr = 6,
  cu2hip_cudaAtomicOperationXOR = 7,
};
typedef enum cu2hip_cudaAtomicOperation cu2hip_cudaAtomicOperation;
enum cu2hip_cudaCGScope {
  cu2hip_cudaCGScopeGrid = 1,
  cu2hip_cudaCGScopeInvalid = 0,
  cu2hip_cudaCGScopeMultiGrid = 2,
  cu2hip_cudaCGScopeReserved = 2,
};
typedef enum cu2hip_cudaCGScope cu2hip_cudaCGScope;
enum cu2hip_cudaOutputMode {
  cu2hip_cudaCSV = 1,
  cu2hip_cudaKeyValuePair = 0,
};
typedef enum cu2hip_cudaOutputMode cu2hip_cudaOutputMode;
typedef enum cu2hip_cudaOutputMode cu2hip_cudaOutputMode_t;
#define cu2hip_cudaChannelFormatKindNV12 ((hipChannelFormatKind)0x40000000)
#define cu2hip_cudaChannelFormatKindSignedBlockCompressed4 ((hipChannelFormatKind)0x40000001)
#define cu2hip_cudaChannelFormatKindSignedBlockCompressed5 ((hipChannelFormatKind)0x40000002)
#define cu2hip_cudaChannelFormatKindSignedBlockCompressed6H ((hipChannelFormatKind)0x40000003)
#define cu2hip_cudaChannelFormatKindSignedNormalized16X1 ((hipChannelFormatKind)0x40000004)
#define cu2hip_cudaChannelFormatKindSignedNormalized16X2 ((hipChannelFormatKind)0x40000005)
#define cu2hip_cudaChannelFormatKindSignedNormalized16X4 ((hipChannelFormatKind)0x40000006)
#define cu2hip_cudaChannelFormatKindSignedNormalized8X1 ((hipChannelFormatKind)0x40000007)
#define cu2hip_cudaChannelFormatKindSignedNormalized8X2 ((hipChannelFormatKind)0x40000008)
#define cu2hip_cudaChannelFormatKindSignedNormalized8X4 ((hipChannelFormatKind)0x40000009)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed1 ((hipChannelFormatKind)0x4000000a)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed1SRGB ((hipChannelFormatKind)0x4000000b)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed2 ((hipChannelFormatKind)0x4000000c)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed2SRGB ((hipChannelFormatKind)0x4000000d)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed3 ((hipChannelFormatKind)0x4000000e)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed3SRGB ((hipChannelFormatKind)0x4000000f)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed4 ((hipChannelFormatKind)0x40000010)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed5 ((hipChannelFormatKind)0x40000011)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed6H ((hipChannelFormatKind)0x40000012)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed7 ((hipChannelFormatKind)0x40000013)
#define cu2hip_cudaChannelFormatKindUnsignedBlockCompressed7SRGB ((hipChannelFormatKind)0x40000014)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized1010102 ((hipChannelFormatKind)0x40000015)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized16X1 ((hipChannelFormatKind)0x40000016)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized16X2 ((hipChannelFormatKind)0x40000017)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized16X4 ((hipChannelFormatKind)0x40000018)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized8X1 ((hipChannelFormatKind)0x40000019)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized8X2 ((hipChannelFormatKind)0x4000001a)
#define cu2hip_cudaChannelFormatKindUnsignedNormalized8X4 ((hipChannelFormatKind)0x4000001b)
enum cu2hip_cudaClusterSchedulingPolicy {
  cu2hip_cudaClusterSchedulingPolicyDefault = 0,
  cu2hip_cudaClusterSchedulingPolicyLoadBalancing = 2,
  cu2hip_cudaClusterSchedulingPolicySpread = 1,
};
typedef enum cu2hip_cudaClusterSchedulingPolicy cu2hip_cudaClusterSchedulingPolicy;
#define cu2hip_cudaDevAttrCanFlushRemoteWrites ((hipDeviceAttribute_t)0x40000000)
#define cu2hip_cudaDevAttrClusterLaunch ((hipDeviceAttribute_t)0x40000001)
#define cu2hip_cudaDevAttrD3D12CigSupported ((hipDeviceAttribute_t)0x40000002)
#define cu2hip_cudaDevAttrDeferredMappingCudaArraySupported ((hipDeviceAttribute_t)0x40000003)
#define cu2hip_cudaDevAttrGPUDirectRDMAFlushWritesOptions ((hipDeviceAttribute_t)0x40000004)
#define cu2hip_cudaDevAttrGPUDirectRDMASupported ((hipDeviceAttribute_t)0x40000005)
#define cu2hip_cudaDevAttrGPUDirectRDMAWritesOrdering ((hipDeviceAttribute_t)0x40000006)
#define cu2hip_cudaDevAttrGpuPciDeviceId ((hipDeviceAttribute_t)0x40000007)
#define cu2hip_cudaDevAttrGpuPciSubsystemId ((hipDeviceAttribute_t)0x40000008)
#define cu2hip_cudaDevAttrHostMemoryPoolsSupported ((hipDeviceAttribute_t)0x40000009)
#define cu2hip_cudaDevAttrHostNumaMemoryPoolsSupported ((hipDeviceAttribute_t)0x4000000a)
#define cu2hip_cudaDevAttrHostNumaMultinodeIpcSupported ((hipDeviceAttribute_t)0x4000000b)
#define cu2hip_cudaDevAttrHostRegisterReadOnlySupported ((hipDeviceAttribute_t)0x4000000c)
#define cu2hip_cudaDevAttrIpcEventSupport ((hipDeviceAttribute_t)0x4000000d)
#define cu2hip_cudaDevAttrMax ((hipDeviceAttribute_t)0x4000000e)
#define cu2hip_cudaDevAttrMaxTimelineSemaphoreInteropSupported ((hipDeviceAttribute_t)0x4000000f)
#define cu2hip_cudaDevAttrMemSyncDomainCount ((hipDeviceAttribute_t)0x40000010)
#define cu2hip_cudaDevAttrMpsEnabled ((hipDeviceAttribute_t)0x40000011)
#define cu2hip_cudaDevAttrNumaConfig ((hipDeviceAttribute_t)0x40000012)
#define cu2hip_cudaDevAttrNumaId ((hipDeviceAttribute_t)0x40000013)
#define cu2hip_cudaDevAttrOnlyPartialHostNativeAtomicSupported ((hipDeviceAttribute_t)0x40000014)
#define cu2hip_cudaDevAttrReserved122 ((hipDeviceAttribute_t)0x40000015)
#define cu2hip_cudaDevAttrReserved123 ((hipDeviceAttribute_t)0x40000016)
#define cu2hip_cudaDevAttrReserved124 ((hipDeviceAttribute_t)0x40000017)
#define cu2hip_cudaDevAttrReserved127 ((hipDeviceAttribute_t)0x40000018)
#define cu2hip_cudaDevAttrReserved128 ((hipDeviceAttribute_t)0x40000019)
#define cu2hip_cudaDevAttrReserved129 ((hipDeviceAttribute_t)0x4000001a)
#define cu2hip_cudaDevAttrReserved132 ((hipDeviceAttribute_t)0x4000001b)
#define cu2hip_cudaDevAttrReserved141 ((hipDeviceAttribute_t)0x4000001c)
#define cu2hip_cudaDevAttrReserved145 ((hipDeviceAttribute_t)0x4000001d)
#define cu2hip_cudaDevAttrReserved92 ((hipDeviceAttribute_t)0x4000001e)
#define cu2hip_cudaDevAttrReserved93 ((hipDeviceAttribute_t)0x4000001f)
#define cu2hip_cudaDevAttrReserved94 ((hipDeviceAttribute_t)0x40000020)
#define cu2hip_cudaDevAttrReserved96 ((hipDeviceAttribute_t)0x40000021)
#define cu2hip_cudaDevAttrSparseCudaArraySupported ((hipDeviceAttribute_t)0x40000022)
#define cu2hip_cudaDevAttrTimelineSemaphoreInteropSupported ((hipDeviceAttribute_t)0x40000023)
#define cu2hip_cudaDevAttrVulkanCigSupported ((hipDeviceAttribute_t)0x40000024)
#define cu2hip_cudaDevP2PAttrOnlyPartialNativeAtomicSupported ((hipDeviceP2PAttr)0x40000000)
typedef struct cu2hip_absent_CUdevResourceDesc_st *cu2hip_cudaDevResourceDesc_t;
enum cu2hip_cudaDevResourceType {
  cu2hip_cudaDevResourceTypeInvalid = 0,
  cu2hip_cudaDevResourceTypeSm = 1,
  cu2hip_cudaDevResourceTypeWorkqueue = 10000,
  cu2hip_cudaDevResourceTypeWorkqueueConfig = 1000,
};
typedef enum cu2hip_cudaDevResourceType cu2hip_cudaDevResourceType;
enum cu2hip_cudaDevSmResourceGroup_flags {
  cu2hip_cudaDevSmResourceGroupBackfill = 1,
  cu2hip_cudaDevSmResourceGroupDefault = 0,
};
typedef enum cu2hip_cudaDevSmResourceGroup_flags cu2hip_cudaDevSmResourceGroup_flags;
enum cu2hip_cudaDevSmResourceSplitByCount_flags {
  cu2hip_cudaDevSmResourceSplitIgnoreSmCoscheduling = 1,
  cu2hip_cudaDevSmResourceSplitMaxPotentialClusterSize = 2,
};
typedef enum cu2hip_cudaDevSmResourceSplitByCount_flags cu2hip_cudaDevSmResourceSplitByCount_flags;
enum cu2hip_cudaDevWorkqueueConfigScope {
  cu2hip_cudaDevWorkqueueConfigScopeDeviceCtx = 0,
  cu2hip_cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1,
};
typedef enum cu2hip_cudaDevWorkqueueConfigScope cu2hip_cudaDevWorkqueueConfigScope;
enum cu2hip_cudaDeviceNumaConfig {
  cu2hip_cudaDeviceNumaConfigNone = 0,
  cu2hip_cudaDeviceNumaConfigNumaNode = 1,
};
typedef enum cu2hip_cudaDeviceNumaConfig cu2hip_cudaDeviceNumaConfig;
enum cu2hip_cudaEglColorFormat_enum {
  cu2hip_cudaEglColorFormatA = 16,
  cu2hip_cudaEglColorFormatABGR = 14,
  cu2hip_cudaEglColorFormatARGB = 6,
  cu2hip_cudaEglColorFormatAYUV = 18,
  cu2hip_cudaEglColorFormatAYUV_ER = 32,
  cu2hip_cudaEglColorFormatBGRA = 15,
  cu2hip_cudaEglColorFormatBayer10BGGR = 50,
  cu2hip_cudaEglColorFormatBayer10CCCC = 76,
  cu2hip_cudaEglColorFormatBayer10GBRG = 52,
  cu2hip_cudaEglColorFormatBayer10GRBG = 51,
  cu2hip_cudaEglColorFormatBayer10RGGB = 49,
  cu2hip_cudaEglColorFormatBayer12BCCR = 77,
  cu2hip_cudaEglColorFormatBayer12BGGR = 54,
  cu2hip_cudaEglColorFormatBayer12CBRC = 80,
  cu2hip_cudaEglColorFormatBayer12CCCC = 81,
  cu2hip_cudaEglColorFormatBayer12CRBC = 79,
  cu2hip_cudaEglColorFormatBayer12GBRG = 56,
  cu2hip_cudaEglColorFormatBayer12GRBG = 55,
  cu2hip_cudaEglColorFormatBayer12RCCB = 78,
  cu2hip_cudaEglColorFormatBayer12RGGB = 53,
  cu2hip_cudaEglColorFormatBayer14BGGR = 58,
  cu2hip_cudaEglColorFormatBayer14GBRG = 60,
  cu2hip_cudaEglColorFormatBayer14GRBG = 59,
  cu2hip_cudaEglColorFormatBayer14RGGB = 57,
  cu2hip_cudaEglColorFormatBayer20BGGR = 62,
  cu2hip_cudaEglColorFormatBayer20GBRG = 64,
  cu2hip_cudaEglColorFormatBayer20GRBG = 63,
  cu2hip_cudaEglColorFormatBayer20RGGB = 61,
  cu2hip_cudaEglColorFormatBayerBCCR = 72,
  cu2hip_cudaEglColorFormatBayerBGGR = 46,
  cu2hip_cudaEglColorFormatBayerCBRC = 75,
  cu2hip_cudaEglColorFormatBayerCRBC = 74,
  cu2hip_cudaEglColorFormatBayerGBRG = 48,
  cu2hip_cudaEglColorFormatBayerGRBG = 47,
  cu2hip_cudaEglColorFormatBayerIspBGGR = 69,
  cu2hip_cudaEglColorFormatBayerIspGBRG = 71,
  cu2hip_cudaEglColorFormatBayerIspGRBG = 70,
  cu2hip_cudaEglColorFormatBayerIspRGGB = 68,
  cu2hip_cudaEglColorFormatBayerRCCB = 73,
  cu2hip_cudaEglColorFormatBayerRGGB = 45,
  cu2hip_cudaEglColorFormatL = 8,
  cu2hip_cudaEglColorFormatR = 9,
  cu2hip_cudaEglColorFormatRG = 17,
  cu2hip_cudaEglColorFormatRGBA = 7,
  cu2hip_cudaEglColorFormatUYVY2020 = 116,
  cu2hip_cudaEglColorFormatUYVY422 = 13,
  cu2hip_cudaEglColorFormatUYVY709 = 114,
  cu2hip_cudaEglColorFormatUYVY709_ER = 115,
  cu2hip_cudaEglColorFormatUYVY_ER = 27,
  cu2hip_cudaEglColorFormatVYUY = 105,
  cu2hip_cudaEglColorFormatVYUY_ER = 26,
  cu2hip_cudaEglColorFormatY = 82,
  cu2hip_cudaEglColorFormatY10V10U10_420SemiPlanar = 23,
  cu2hip_cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 92,
  cu2hip_cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 91,
  cu2hip_cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 107,
  cu2hip_cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 106,
  cu2hip_cudaEglColorFormatY10V10U10_422SemiPlanar = 94,
  cu2hip_cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 93,
  cu2hip_cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 95,
  cu2hip_cudaEglColorFormatY10V10U10_444SemiPlanar = 22,
  cu2hip_cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 109,
  cu2hip_cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 108,
  cu2hip_cudaEglColorFormatY10_709_ER = 99,
  cu2hip_cudaEglColorFormatY10_ER = 98,
  cu2hip_cudaEglColorFormatY12V12U12_420SemiPlanar = 25,
  cu2hip_cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 111,
  cu2hip_cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 110,
  cu2hip_cudaEglColorFormatY12V12U12_444SemiPlanar = 24,
  cu2hip_cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 113,
  cu2hip_cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 112,
  cu2hip_cudaEglColorFormatY12_709_ER = 101,
  cu2hip_cudaEglColorFormatY12_ER = 100,
  cu2hip_cudaEglColorFormatYUV420Planar = 0,
  cu2hip_cudaEglColorFormatYUV420Planar_2020 = 85,
  cu2hip_cudaEglColorFormatYUV420Planar_709 = 89,
  cu2hip_cudaEglColorFormatYUV420Planar_ER = 35,
  cu2hip_cudaEglColorFormatYUV420SemiPlanar = 1,
  cu2hip_cudaEglColorFormatYUV420SemiPlanar_2020 = 83,
  cu2hip_cudaEglColorFormatYUV420SemiPlanar_709 = 87,
  cu2hip_cudaEglColorFormatYUV420SemiPlanar_ER = 38,
  cu2hip_cudaEglColorFormatYUV422Planar = 2,
  cu2hip_cudaEglColorFormatYUV422Planar_ER = 34,
  cu2hip_cudaEglColorFormatYUV422SemiPlanar = 3,
  cu2hip_cudaEglColorFormatYUV422SemiPlanar_ER = 37,
  cu2hip_cudaEglColorFormatYUV444Planar = 10,
  cu2hip_cudaEglColorFormatYUV444Planar_ER = 33,
  cu2hip_cudaEglColorFormatYUV444SemiPlanar = 11,
  cu2hip_cudaEglColorFormatYUV444SemiPlanar_ER = 36,
  cu2hip_cudaEglColorFormatYUVA = 102,
  cu2hip_cudaEglColorFormatYUVA_ER = 31,
  cu2hip_cudaEglColorFormatYUYV422 = 12,
  cu2hip_cudaEglColorFormatYUYV_ER = 28,
  cu2hip_cudaEglColorFormatYVU420Planar = 67,
  cu2hip_cudaEglColorFormatYVU420Planar_2020 = 86,
  cu2hip_cudaEglColorFormatYVU420Planar_709 = 90,
  cu2hip_cudaEglColorFormatYVU420Planar_ER = 41,
  cu2hip_cudaEglColorFormatYVU420SemiPlanar = 21,
  cu2hip_cudaEglColorFormatYVU420SemiPlanar_2020 = 84,
  cu2hip_cudaEglColorFormatYVU420SemiPlanar_709 = 88,
  cu2hip_cudaEglColorFormatYVU420SemiPlanar_ER = 44,
  cu2hip_cudaEglColorFormatYVU422Planar = 66,
  cu2hip_cudaEglColorFormatYVU422Planar_ER = 40,
  cu2hip_cudaEglColorFormatYVU422SemiPlanar = 20,
  cu2hip_cudaEglColorFormatYVU422SemiPlanar_ER = 43,
  cu2hip_cudaEglColorFormatYVU444Planar = 65,
  cu2hip_cudaEglColorFormatYVU444Planar_ER = 39,
  cu2hip_cudaEglColorFormatYVU444SemiPlanar = 19,
  cu2hip_cudaEglColorFormatYVU444SemiPlanar_ER = 42,
  cu2hip_cudaEglColorFormatYVYU = 104,
  cu2hip_cudaEglColorFormatYVYU_ER = 29,
  cu2hip_cudaEglColorFormatY_709_ER = 97,
  cu2hip_cudaEglColorFormatY_ER = 96,
};
typedef enum cu2hip_cudaEglColorFormat_enum cu2hip_cudaEglColorFormat;
typedef enum cu2hip_cudaEglColorFormat_enum cu2hip_cudaEglColorFormat_enum;
enum cu2hip_cudaEglFrameType_enum {
  cu2hip_cudaEglFrameTypeArray = 0,
  cu2hip_cudaEglFrameTypePitch = 1,
};
typedef enum cu2hip_cudaEglFrameType_enum cu2hip_cudaEglFrameType;
typedef enum cu2hip_cudaEglFrameType_enum cu2hip_cudaEglFrameType_enum;
enum cu2hip_cudaEglResourceLocationFlags_enum {
  cu2hip_cudaEglResourceLocationSysmem = 0,
  cu2hip_cudaEglResourceLocationVidmem = 1,
};
typedef enum cu2hip_cudaEglResourceLocationFlags_enum cu2hip_cudaEglResourceLocationFlags;
typedef enum cu2hip_cudaEglResourceLocationFlags_enum cu2hip_cudaEglResourceLocationFlags_enum;
typedef struct cu2hip_absent_CUeglStreamConnection_st *cu2hip_cudaEglStreamConnection;
#define cu2hip_cudaErrorAddressOfConstant ((hipError_t)0x40000000)
#define cu2hip_cudaErrorApiFailureBase ((hipError_t)0x40000001)
#define cu2hip_cudaErrorCallRequiresNewerDriver ((hipError_t)0x40000002)
#define cu2hip_cudaErrorCdpNotSupported ((hipError_t)0x40000003)
#define cu2hip_cudaErrorCdpVersionMismatch ((hipError_t)0x40000004)
#define cu2hip_cudaErrorCompatNotSupportedOnDevice ((hipError_t)0x40000005)
#define cu2hip_cudaErrorContained ((hipError_t)0x40000006)
#define cu2hip_cudaErrorDeviceNotLicensed ((hipError_t)0x40000007)
#define cu2hip_cudaErrorDevicesUnavailable ((hipError_t)0x40000008)
#define cu2hip_cudaErrorDuplicateSurfaceName ((hipError_t)0x40000009)
#define cu2hip_cudaErrorDuplicateTextureName ((hipError_t)0x4000000a)
#define cu2hip_cudaErrorDuplicateVariableName ((hipError_t)0x4000000b)
#define cu2hip_cudaErrorExternalDevice ((hipError_t)0x4000000c)
#define cu2hip_cudaErrorFunctionNotLoaded ((hipError_t)0x4000000d)
#define cu2hip_cudaErrorHardwareStackError ((hipError_t)0x4000000e)
#define cu2hip_cudaErrorIllegalInstruction ((hipError_t)0x4000000f)
#define cu2hip_cudaErrorIncompatibleDriverContext ((hipError_t)0x40000010)
#define cu2hip_cudaErrorInvalidAddressSpace ((hipError_t)0x40000011)
#define cu2hip_cudaErrorInvalidClusterSize ((hipError_t)0x40000012)
#define cu2hip_cudaErrorInvalidFilterSetting ((hipError_t)0x40000013)
#define cu2hip_cudaErrorInvalidHostPointer ((hipError_t)0x40000014)
#define cu2hip_cudaErrorInvalidNormSetting ((hipError_t)0x40000015)
#define cu2hip_cudaErrorInvalidPc ((hipError_t)0x40000016)
#define cu2hip_cudaErrorInvalidResourceConfiguration ((hipError_t)0x40000017)
#define cu2hip_cudaErrorInvalidResourceType ((hipError_t)0x40000018)
#define cu2hip_cudaErrorInvalidSurface ((hipError_t)0x40000019)
#define cu2hip_cudaErrorInvalidTextureBinding ((hipError_t)0x4000001a)
#define cu2hip_cudaErrorJitCompilationDisabled ((hipError_t)0x4000001b)
#define cu2hip_cudaErrorJitCompilerNotFound ((hipError_t)0x4000001c)
#define cu2hip_cudaErrorLaunchFileScopedSurf ((hipError_t)0x4000001d)
#define cu2hip_cudaErrorLaunchFileScopedTex ((hipError_t)0x4000001e)
#define cu2hip_cudaErrorLaunchIncompatibleTexturing ((hipError_t)0x4000001f)
#define cu2hip_cudaErrorLaunchMaxDepthExceeded ((hipError_t)0x40000020)
#define cu2hip_cudaErrorLossyQuery ((hipError_t)0x40000021)
#define cu2hip_cudaErrorMemoryValueTooLarge ((hipError_t)0x40000022)
#define cu2hip_cudaErrorMisalignedAddress ((hipError_t)0x40000023)
#define cu2hip_cudaErrorMixedDeviceExecution ((hipError_t)0x40000024)
#define cu2hip_cudaErrorMpsClientTerminated ((hipError_t)0x40000025)
#define cu2hip_cudaErrorMpsConnectionFailed ((hipError_t)0x40000026)
#define cu2hip_cudaErrorMpsMaxClientsReached ((hipError_t)0x40000027)
#define cu2hip_cudaErrorMpsMaxConnectionsReached ((hipError_t)0x40000028)
#define cu2hip_cudaErrorMpsRpcFailure ((hipError_t)0x40000029)
#define cu2hip_cudaErrorMpsServerNotReady ((hipError_t)0x4000002a)
#define cu2hip_cudaErrorNotPermitted ((hipError_t)0x4000002b)
#define cu2hip_cudaErrorNotYetImplemented ((hipError_t)0x4000002c)
#define cu2hip_cudaErrorNvlinkUncorrectable ((hipError_t)0x4000002d)
#define cu2hip_cudaErrorSoftwareValidityNotEstablished ((hipError_t)0x4000002e)
#define cu2hip_cudaErrorStartupFailure ((hipError_t)0x4000002f)
#define cu2hip_cudaErrorStreamDetached ((hipError_t)0x40000030)
#define cu2hip_cudaErrorStubLibrary ((hipError_t)0x40000031)
#define cu2hip_cudaErrorSyncDepthExceeded ((hipError_t)0x40000032)
#define cu2hip_cudaErrorSynchronizationError ((hipError_t)0x40000033)
#define cu2hip_cudaErrorSystemDriverMismatch ((hipError_t)0x40000034)
#define cu2hip_cudaErrorSystemNotReady ((hipError_t)0x40000035)
#define cu2hip_cudaErrorTensorMemoryLeak ((hipError_t)0x40000036)
#define cu2hip_cudaErrorTextureFetchFailed ((hipError_t)0x40000037)
#define cu2hip_cudaErrorTextureNotBound ((hipError_t)0x40000038)
#define cu2hip_cudaErrorTimeout ((hipError_t)0x40000039)
#define cu2hip_cudaErrorTooManyPeers ((hipError_t)0x4000003a)
#define cu2hip_cudaErrorUnsupportedDevSideSync ((hipError_t)0x4000003b)
#define cu2hip_cudaErrorUnsupportedExecAffinity ((hipError_t)0x4000003c)
#define cu2hip_cudaErrorUnsupportedPtxVersion ((hipError_t)0x4000003d)
#define cu2hip_cudaErrorVersionTranslation ((hipError_t)0x4000003e)
typedef struct cu2hip_absent_cudaExecutionContext_st *cu2hip_cudaExecutionContext_t;
enum cu2hip_cudaFlushGPUDirectRDMAWritesTarget {
  cu2hip_cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0,
};
typedef enum cu2hip_cudaFlushGPUDirectRDMAWritesTarget cu2hip_cudaFlushGPUDirectRDMAWritesTarget;
enum cu2hip_cudaFlushGPUDirectRDMAWritesScope {
  cu2hip_cudaFlushGPUDirectRDMAWritesToAllDevices = 200,
  cu2hip_cudaFlushGPUDirectRDMAWritesToOwner = 100,
};
typedef enum cu2hip_cudaFlushGPUDirectRDMAWritesScope cu2hip_cudaFlushGPUDirectRDMAWritesScope;
enum cu2hip_cudaSurfaceFormatMode {
  cu2hip_cudaFormatModeAuto = 1,
  cu2hip_cudaFormatModeForced = 0,
};
typedef enum cu2hip_cudaSurfaceFormatMode cu2hip_cudaSurfaceFormatMode;
#define cu2hip_cudaFuncAttributeClusterDimMustBeSet ((hipFuncAttribute)0x40000000)
#define cu2hip_cudaFuncAttributeClusterSchedulingPolicyPreference ((hipFuncAttribute)0x40000001)
#define cu2hip_cudaFuncAttributeNonPortableClusterSizeAllowed ((hipFuncAttribute)0x40000002)
#define cu2hip_cudaFuncAttributeRequiredClusterDepth ((hipFuncAttribute)0x40000003)
#define cu2hip_cudaFuncAttributeRequiredClusterHeight ((hipFuncAttribute)0x40000004)
#define cu2hip_cudaFuncAttributeRequiredClusterWidth ((hipFuncAttribute)0x40000005)
enum cu2hip_cudaGLMapFlags {
  cu2hip_cudaGLMapFlagsNone = 0,
  cu2hip_cudaGLMapFlagsReadOnly = 1,
  cu2hip_cudaGLMapFlagsWriteDiscard = 2,
};
typedef enum cu2hip_cudaGLMapFlags cu2hip_cudaGLMapFlags;
enum cu2hip_cudaGraphChildGraphNodeOwnership {
  cu2hip_cudaGraphChildGraphOwnershipClone = 0,
  cu2hip_cudaGraphChildGraphOwnershipInvalid = -1,
  cu2hip_cudaGraphChildGraphOwnershipMove = 1,
};
typedef enum cu2hip_cudaGraphChildGraphNodeOwnership cu2hip_cudaGraphChildGraphNodeOwnership;
enum cu2hip_cudaGraphConditionalHandleFlags {
  cu2hip_cudaGraphCondAssignDefault = 1,
};
typedef enum cu2hip_cudaGraphConditionalHandleFlags cu2hip_cudaGraphConditionalHandleFlags;
enum cu2hip_cudaGraphConditionalNodeType {
  cu2hip_cudaGraphCondTypeIf = 0,
  cu2hip_cudaGraphCondTypeSwitch = 2,
  cu2hip_cudaGraphCondTypeWhile = 1,
};
typedef enum cu2hip_cudaGraphConditionalNodeType cu2hip_cudaGraphConditionalNodeType;
typedef unsigned long long cu2hip_cudaGraphConditionalHandle;
#define cu2hip_cudaGraphDebugDotFlagsConditionalNodeParams ((hipGraphDebugDotFlags)0x40000000)
typedef struct cu2hip_absent_CUgraphDeviceUpdatableNode_st *cu2hip_cudaGraphDeviceNode_t;
#define cu2hip_cudaGraphExecUpdateErrorAttributesChanged ((hipGraphExecUpdateResult)0x40000000)
#define cu2hip_cudaGraphInstantiateConditionalHandleUnused ((hipGraphInstantiateResult)0x40000000)
enum cu2hip_cudaGraphKernelNodeField {
  cu2hip_cudaGraphKernelNodeFieldEnabled = 3,
  cu2hip_cudaGraphKernelNodeFieldGridDim = 1,
  cu2hip_cudaGraphKernelNodeFieldInvalid = 0,
  cu2hip_cudaGraphKernelNodeFieldParam = 2,
};
typedef enum cu2hip_cudaGraphKernelNodeField cu2hip_cudaGraphKernelNodeField;
#define cu2hip_cudaGraphNodeTypeConditional ((hipGraphNodeType)0x40000000)
enum cu2hip_cudaGraphicsCubeFace {
  cu2hip_cudaGraphicsCubeFaceNegativeX = 1,
  cu2hip_cudaGraphicsCubeFaceNegativeY = 3,
  cu2hip_cudaGraphicsCubeFaceNegativeZ = 5,
  cu2hip_cudaGraphicsCubeFacePositiveX = 0,
  cu2hip_cudaGraphicsCubeFacePositiveY = 2,
  cu2hip_cudaGraphicsCubeFacePositiveZ = 4,
};
typedef enum cu2hip_cudaGraphicsCubeFace cu2hip_cudaGraphicsCubeFace;
enum cu2hip_cudaHostTaskSyncMode {
  cu2hip_cudaHostTaskBlocking = 0,
  cu2hip_cudaHostTaskSpinWait = 1,
};
typedef enum cu2hip_cudaHostTaskSyncMode cu2hip_cudaHostTaskSyncMode;
enum cu2hip_cudaKernelFunctionType {
  cu2hip_cudaKernelFunctionTypeDeviceEntry = 1,
  cu2hip_cudaKernelFunctionTypeFunction = 3,
  cu2hip_cudaKernelFunctionTypeKernel = 2,
  cu2hip_cudaKernelFunctionTypeUnspecified = 0,
};
typedef enum cu2hip_cudaKernelFunctionType cu2hip_cudaKernelFunctionType;
#define cu2hip_cudaKernelNodeAttributeClusterDimension ((hipKernelNodeAttrID)0x40000000)
#define cu2hip_cudaKernelNodeAttributeClusterSchedulingPolicyPreference ((hipKernelNodeAttrID)0x40000001)
#define cu2hip_cudaKernelNodeAttributeDeviceUpdatableKernelNode ((hipKernelNodeAttrID)0x40000002)
#define cu2hip_cudaKernelNodeAttributeNvlinkUtilCentricScheduling ((hipKernelNodeAttrID)0x40000003)
#define cu2hip_cudaKernelNodeAttributePreferredSharedMemoryCarveout ((hipKernelNodeAttrID)0x40000004)
#define cu2hip_cudaLaunchAttributeClusterDimension ((hipKernelNodeAttrID)0x40000005)
#define cu2hip_cudaLaunchAttributeClusterSchedulingPolicyPreference ((hipKernelNodeAttrID)0x40000006)
#define cu2hip_cudaLaunchAttributeDeviceUpdatableKernelNode ((hipKernelNodeAttrID)0x40000007)
#define cu2hip_cudaLaunchAttributePortableClusterSizeMode ((hipKernelNodeAttrID)0x40000008)
#define cu2hip_cudaLaunchAttributePreferredClusterDimension ((hipKernelNodeAttrID)0x40000009)
#define cu2hip_cudaLaunchAttributeSharedMemoryMode ((hipKernelNodeAttrID)0x4000000a)
enum cu2hip_cudaLaunchAttributePortableClusterMode {
  cu2hip_cudaLaunchPortableClusterModeAllowNonPortable = 2,
  cu2hip_cudaLaunchPortableClusterModeDefault = 0,
  cu2hip_cudaLaunchPortableClusterModeRequirePortable = 1,
};
typedef enum cu2hip_cudaLaunchAttributePortableClusterMode cu2hip_cudaLaunchAttributePortableClusterMode;
typedef unsigned int cu2hip_cudaLogIterator;
enum cu2hip_CUDAlogLevel_enum {
  cu2hip_cudaLogLevelError = 0,
  cu2hip_cudaLogLevelWarning = 1,
};
typedef enum cu2hip_CUDAlogLevel_enum cu2hip_CUDAlogLevel_enum;
typedef enum cu2hip_CUDAlogLevel_enum cu2hip_cudaLogLevel;
typedef struct cu2hip_absent_CUlogsCallbackEntry_st *cu2hip_cudaLogsCallbackHandle;
#define cu2hip_cudaMemAllocationTypeManaged ((hipMemAllocationType)0x40000000)
#define cu2hip_cudaMemHandleTypeFabric ((hipMemAllocationHandleType)0x40000000)
#define cu2hip_cudaMemLocationTypeInvisible ((hipMemLocationType)0x40000000)
#define cu2hip_cudaMemPoolAttrAllocationType ((hipMemPoolAttr)0x40000000)
#define cu2hip_cudaMemPoolAttrExportHandleTypes ((hipMemPoolAttr)0x40000001)
#define cu2hip_cudaMemPoolAttrHwDecompressEnabled ((hipMemPoolAttr)0x40000002)
#define cu2hip_cudaMemPoolAttrLocationId ((hipMemPoolAttr)0x40000003)
#define cu2hip_cudaMemPoolAttrLocationType ((hipMemPoolAttr)0x40000004)
#define cu2hip_cudaMemPoolAttrMaxPoolSize ((hipMemPoolAttr)0x40000005)
#define cu2hip_cudaMemRangeAttributeLastPrefetchLocationId ((hipMemRangeAttribute)0x40000000)
#define cu2hip_cudaMemRangeAttributeLastPrefetchLocationType ((hipMemRangeAttribute)0x40000001)
#define cu2hip_cudaMemRangeAttributePreferredLocationId ((hipMemRangeAttribute)0x40000002)
#define cu2hip_cudaMemRangeAttributePreferredLocationType ((hipMemRangeAttribute)0x40000003)
enum cu2hip_cudaSharedMemoryMode {
  cu2hip_cudaSharedMemoryModeAllowNonPortable = 2,
  cu2hip_cudaSharedMemoryModeDefault = 0,
  cu2hip_cudaSharedMemoryModeRequirePortable = 1,
};
typedef enum cu2hip_cudaSharedMemoryMode cu2hip_cudaSharedMemoryMode;

#endif
