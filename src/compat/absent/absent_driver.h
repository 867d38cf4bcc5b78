// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table driver that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_DRIVER_H
#define CU2HIP_COMPAT_ABSENT_DRIVER_H

enum cu2hip_CUcigDataType_enum {
  cu2hip_CIG_DATA_TYPE_D3D12_COMMAND_QUEUE = 1,
  cu2hip_CIG_DATA_TYPE_NV_BLOB = 2,
};
typedef enum cu2hip_CUcigDataType_enum cu2hip_CUcigDataType;
typedef enum cu2hip_CUcigDataType_enum cu2hip_CUcigDataType_enum;
#define cu2hip_CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER ((hipError_t)0x40000000)
#define cu2hip_CUDA_ERROR_CDP_NOT_SUPPORTED ((hipError_t)0x40000001)
#define cu2hip_CUDA_ERROR_CDP_VERSION_MISMATCH ((hipError_t)0x40000002)
#define cu2hip_CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE ((hipError_t)0x40000003)
#define cu2hip_CUDA_ERROR_CONTAINED ((hipError_t)0x40000004)
#define cu2hip_CUDA_ERROR_DEVICE_NOT_LICENSED ((hipError_t)0x40000005)
#define cu2hip_CUDA_ERROR_DEVICE_UNAVAILABLE ((hipError_t)0x40000006)
#define cu2hip_CUDA_ERROR_EXTERNAL_DEVICE ((hipError_t)0x40000007)
#define cu2hip_CUDA_ERROR_FUNCTION_NOT_LOADED ((hipError_t)0x40000008)
#define cu2hip_CUDA_ERROR_HARDWARE_STACK_ERROR ((hipError_t)0x40000009)
#define cu2hip_CUDA_ERROR_ILLEGAL_INSTRUCTION ((hipError_t)0x4000000a)
#define cu2hip_CUDA_ERROR_INVALID_ADDRESS_SPACE ((hipError_t)0x4000000b)
#define cu2hip_CUDA_ERROR_INVALID_CLUSTER_SIZE ((hipError_t)0x4000000c)
#define cu2hip_CUDA_ERROR_INVALID_PC ((hipError_t)0x4000000d)
#define cu2hip_CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION ((hipError_t)0x4000000e)
#define cu2hip_CUDA_ERROR_INVALID_RESOURCE_TYPE ((hipError_t)0x4000000f)
#define cu2hip_CUDA_ERROR_JIT_COMPILATION_DISABLED ((hipError_t)0x40000010)
#define cu2hip_CUDA_ERROR_JIT_COMPILER_NOT_FOUND ((hipError_t)0x40000011)
#define cu2hip_CUDA_ERROR_KEY_ROTATION ((hipError_t)0x40000012)
#define cu2hip_CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING ((hipError_t)0x40000013)
#define cu2hip_CUDA_ERROR_LOSSY_QUERY ((hipError_t)0x40000014)
#define cu2hip_CUDA_ERROR_MISALIGNED_ADDRESS ((hipError_t)0x40000015)
#define cu2hip_CUDA_ERROR_MPS_CLIENT_TERMINATED ((hipError_t)0x40000016)
#define cu2hip_CUDA_ERROR_MPS_CONNECTION_FAILED ((hipError_t)0x40000017)
#define cu2hip_CUDA_ERROR_MPS_MAX_CLIENTS_REACHED ((hipError_t)0x40000018)
#define cu2hip_CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED ((hipError_t)0x40000019)
#define cu2hip_CUDA_ERROR_MPS_RPC_FAILURE ((hipError_t)0x4000001a)
#define cu2hip_CUDA_ERROR_MPS_SERVER_NOT_READY ((hipError_t)0x4000001b)
#define cu2hip_CUDA_ERROR_NOT_PERMITTED ((hipError_t)0x4000001c)
#define cu2hip_CUDA_ERROR_NVLINK_UNCORRECTABLE ((hipError_t)0x4000001d)
#define cu2hip_CUDA_ERROR_STREAM_DETACHED ((hipError_t)0x4000001e)
#define cu2hip_CUDA_ERROR_STUB_LIBRARY ((hipError_t)0x4000001f)
#define cu2hip_CUDA_ERROR_SYSTEM_DRIVER_MISMATCH ((hipError_t)0x40000020)
#define cu2hip_CUDA_ERROR_SYSTEM_NOT_READY ((hipError_t)0x40000021)
#define cu2hip_CUDA_ERROR_TENSOR_MEMORY_LEAK ((hipError_t)0x40000022)
#define cu2hip_CUDA_ERROR_TIMEOUT ((hipError_t)0x40000023)
#define cu2hip_CUDA_ERROR_TOO_MANY_PEERS ((hipError_t)0x40000024)
#define cu2hip_CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC ((hipError_t)0x40000025)
#define cu2hip_CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY ((hipError_t)0x40000026)
#define cu2hip_CUDA_ERROR_UNSUPPORTED_PTX_VERSION ((hipError_t)0x40000027)
#define cu2hip_CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED ((hipGraphInstantiateResult)0x40000000)
#define cu2hip_CU_AD_FORMAT_AYUV ((hipArray_Format)0x40000000)
#define cu2hip_CU_AD_FORMAT_BC1_UNORM ((hipArray_Format)0x40000001)
#define cu2hip_CU_AD_FORMAT_BC1_UNORM_SRGB ((hipArray_Format)0x40000002)
#define cu2hip_CU_AD_FORMAT_BC2_UNORM ((hipArray_Format)0x40000003)
#define cu2hip_CU_AD_FORMAT_BC2_UNORM_SRGB ((hipArray_Format)0x40000004)
#define cu2hip_CU_AD_FORMAT_BC3_UNORM ((hipArray_Format)0x40000005)
#define cu2hip_CU_AD_FORMAT_BC3_UNORM_SRGB ((hipArray_Format)0x40000006)
#define cu2hip_CU_AD_FORMAT_BC4_SNORM ((hipArray_Format)0x40000007)
#define cu2hip_CU_AD_FORMAT_BC4_UNORM ((hipArray_Format)0x40000008)
#define cu2hip_CU_AD_FORMAT_BC5_SNORM ((hipArray_Format)0x40000009)
#define cu2hip_CU_AD_FORMAT_BC5_UNORM ((hipArray_Format)0x4000000a)
#define cu2hip_CU_AD_FORMAT_BC6H_SF16 ((hipArray_Format)0x4000000b)
#define cu2hip_CU_AD_FORMAT_BC6H_UF16 ((hipArray_Format)0x4000000c)
#define cu2hip_CU_AD_FORMAT_BC7_UNORM ((hipArray_Format)0x4000000d)
#define cu2hip_CU_AD_FORMAT_BC7_UNORM_SRGB ((hipArray_Format)0x4000000e)
#define cu2hip_CU_AD_FORMAT_MAX ((hipArray_Format)0x4000000f)
#define cu2hip_CU_AD_FORMAT_NV12 ((hipArray_Format)0x40000010)
#define cu2hip_CU_AD_FORMAT_NV16 ((hipArray_Format)0x40000011)
#define cu2hip_CU_AD_FORMAT_P010 ((hipArray_Format)0x40000012)
#define cu2hip_CU_AD_FORMAT_P016 ((hipArray_Format)0x40000013)
#define cu2hip_CU_AD_FORMAT_P210 ((hipArray_Format)0x40000014)
#define cu2hip_CU_AD_FORMAT_P216 ((hipArray_Format)0x40000015)
#define cu2hip_CU_AD_FORMAT_SNORM_INT16X1 ((hipArray_Format)0x40000016)
#define cu2hip_CU_AD_FORMAT_SNORM_INT16X2 ((hipArray_Format)0x40000017)
#define cu2hip_CU_AD_FORMAT_SNORM_INT16X4 ((hipArray_Format)0x40000018)
#define cu2hip_CU_AD_FORMAT_SNORM_INT8X1 ((hipArray_Format)0x40000019)
#define cu2hip_CU_AD_FORMAT_SNORM_INT8X2 ((hipArray_Format)0x4000001a)
#define cu2hip_CU_AD_FORMAT_SNORM_INT8X4 ((hipArray_Format)0x4000001b)
#define cu2hip_CU_AD_FORMAT_UINT16_PLANAR_420 ((hipArray_Format)0x4000001c)
#define cu2hip_CU_AD_FORMAT_UINT16_PLANAR_422 ((hipArray_Format)0x4000001d)
#define cu2hip_CU_AD_FORMAT_UINT16_PLANAR_444 ((hipArray_Format)0x4000001e)
#define cu2hip_CU_AD_FORMAT_UINT16_SEMIPLANAR_420 ((hipArray_Format)0x4000001f)
#define cu2hip_CU_AD_FORMAT_UINT16_SEMIPLANAR_422 ((hipArray_Format)0x40000020)
#define cu2hip_CU_AD_FORMAT_UINT16_SEMIPLANAR_444 ((hipArray_Format)0x40000021)
#define cu2hip_CU_AD_FORMAT_UINT8_PACKED_422 ((hipArray_Format)0x40000022)
#define cu2hip_CU_AD_FORMAT_UINT8_PACKED_444 ((hipArray_Format)0x40000023)
#define cu2hip_CU_AD_FORMAT_UINT8_PLANAR_420 ((hipArray_Format)0x40000024)
#define cu2hip_CU_AD_FORMAT_UINT8_PLANAR_422 ((hipArray_Format)0x40000025)
#define cu2hip_CU_AD_FORMAT_UINT8_PLANAR_444 ((hipArray_Format)0x40000026)
#define cu2hip_CU_AD_FORMAT_UINT8_SEMIPLANAR_420 ((hipArray_Format)0x40000027)
#define cu2hip_CU_AD_FORMAT_UINT8_SEMIPLANAR_422 ((hipArray_Format)0x40000028)
#define cu2hip_CU_AD_FORMAT_UINT8_SEMIPLANAR_444 ((hipArray_Format)0x40000029)
#define cu2hip_CU_AD_FORMAT_UNORM_INT16X1 ((hipArray_Format)0x4000002a)
#define cu2hip_CU_AD_FORMAT_UNORM_INT16X2 ((hipArray_Format)0x4000002b)
#define cu2hip_CU_AD_FORMAT_UNORM_INT16X4 ((hipArray_Format)0x4000002c)
#define cu2hip_CU_AD_FORMAT_UNORM_INT8X1 ((hipArray_Format)0x4000002d)
#define cu2hip_CU_AD_FORMAT_UNORM_INT8X2 ((hipArray_Format)0x4000002e)
#define cu2hip_CU_AD_FORMAT_UNORM_INT8X4 ((hipArray_Format)0x4000002f)
#define cu2hip_CU_AD_FORMAT_UNORM_INT_101010_2 ((hipArray_Format)0x40000030)
#define cu2hip_CU_AD_FORMAT_Y210 ((hipArray_Format)0x40000031)
#define cu2hip_CU_AD_FORMAT_Y216 ((hipArray_Format)0x40000032)
#define cu2hip_CU_AD_FORMAT_Y410 ((hipArray_Format)0x40000033)
#define cu2hip_CU_AD_FORMAT_Y416 ((hipArray_Format)0x40000034)
#define cu2hip_CU_AD_FORMAT_Y444_PLANAR10 ((hipArray_Format)0x40000035)
#define cu2hip_CU_AD_FORMAT_Y444_PLANAR8 ((hipArray_Format)0x40000036)
#define cu2hip_CU_AD_FORMAT_YUV444_16bit_SemiPlanar ((hipArray_Format)0x40000037)
#define cu2hip_CU_AD_FORMAT_YUV444_8bit_SemiPlanar ((hipArray_Format)0x40000038)
#define cu2hip_CU_AD_FORMAT_YUY2 ((hipArray_Format)0x40000039)
enum cu2hip_CUasyncNotificationType_enum {
  cu2hip_CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET = 1,
};
typedef enum cu2hip_CUasyncNotificationType_enum cu2hip_CUasyncNotificationType;
typedef enum cu2hip_CUasyncNotificationType_enum cu2hip_CUasyncNotificationType_enum;
enum cu2hip_CUatomicOperationCapability_enum {
  cu2hip_CU_ATOMIC_CAPABILITY_REDUCTION = 4,
  cu2hip_CU_ATOMIC_CAPABILITY_SCALAR_128 = 32,
  cu2hip_CU_ATOMIC_CAPABILITY_SCALAR_32 = 8,
  cu2hip_CU_ATOMIC_CAPABILITY_SCALAR_64 = 16,
  cu2hip_CU_ATOMIC_CAPABILITY_SIGNED = 1,
  cu2hip_CU_ATOMIC_CAPABILITY_UNSIGNED = 2,
  cu2hip_CU_ATOMIC_CAPABILITY_VECTOR_32x4 = 64,
};
typedef enum cu2hip_CUatomicOperationCapability_enum cu2hip_CUatomicOperationCapability;
typedef enum cu2hip_CUatomicOperationCapability_enum cu2hip_CUatomicOperationCapability_enum;
enum cu2hip_CUatomicOperation_enum {
  cu2hip_CU_ATOMIC_OPERATION_AND = 5,
  cu2hip_CU_ATOMIC_OPERATION_CAS = 9,
  cu2hip_CU_ATOMIC_OPERATION_EXCHANGE = 8,
  cu2hip_CU_ATOMIC_OPERATION_FLOAT_ADD = 10,
  cu2hip_CU_ATOMIC_OPERATION_FLOAT_MAX = 12,
  cu2hip_CU_ATOMIC_OPERATION_FLOAT_MIN = 11,
  cu2hip_CU_ATOMIC_OPERATION_INTEGER_ADD = 0,
  cu2hip_CU_ATOMIC_OPERATION_INTEGER_DECREMENT = 4,
  cu2hip_CU_ATOMIC_OPERATION_INTEGER_INCREMENT = 3,
  cu2hip_CU_ATOMIC_OPERATION_INTEGER_MAX = 2,
  cu2hip_CU_ATOMIC_OPERATION_INTEGER_MIN = 1,
  cu2hip_CU_ATOMIC_OPERATION_MAX = 13,
  cu2hip_CU_ATOMIC_OPERATION_OR = 6,
  cu2hip_CU_ATOMIC_OPERATION_XOR = 7,
};
typedef enum cu2hip_CUatomicOperation_enum cu2hip_CUatomicOperation;
typedef enum cu2hip_CUatomicOperation_enum cu2hip_CUatomicOperation_enum;
enum cu2hip_CUclusterSchedulingPolicy_enum {
  cu2hip_CU_CLUSTER_SCHEDULING_POLICY_DEFAULT = 0,
  cu2hip_CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING = 2,
  cu2hip_CU_CLUSTER_SCHEDULING_POLICY_SPREAD = 1,
};
typedef enum cu2hip_CUclusterSchedulingPolicy_enum cu2hip_CUclusterSchedulingPolicy;
typedef enum cu2hip_CUclusterSchedulingPolicy_enum cu2hip_CUclusterSchedulingPolicy_enum;
enum cu2hip_CUCoredumpGenerationFlags {
  cu2hip_CU_COREDUMP_DEFAULT_FLAGS = 0,
  cu2hip_CU_COREDUMP_GZIP_COMPRESS = 64,
  cu2hip_CU_COREDUMP_LIGHTWEIGHT_FLAGS = 47,
  cu2hip_CU_COREDUMP_SKIP_ABORT = 16,
  cu2hip_CU_COREDUMP_SKIP_CONSTBANK_MEMORY = 32,
  cu2hip_CU_COREDUMP_SKIP_GLOBAL_MEMORY = 2,
  cu2hip_CU_COREDUMP_SKIP_LOCAL_MEMORY = 8,
  cu2hip_CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES = 1,
  cu2hip_CU_COREDUMP_SKIP_SHARED_MEMORY = 4,
};
typedef enum cu2hip_CUCoredumpGenerationFlags cu2hip_CUCoredumpGenerationFlags;
enum cu2hip_CUcoredumpSettings_enum {
  cu2hip_CU_COREDUMP_ENABLE_ON_EXCEPTION = 1,
  cu2hip_CU_COREDUMP_ENABLE_USER_TRIGGER = 4,
  cu2hip_CU_COREDUMP_FILE = 5,
  cu2hip_CU_COREDUMP_GENERATION_FLAGS = 7,
  cu2hip_CU_COREDUMP_LIGHTWEIGHT = 3,
  cu2hip_CU_COREDUMP_MAX = 8,
  cu2hip_CU_COREDUMP_PIPE = 6,
  cu2hip_CU_COREDUMP_TRIGGER_HOST = 2,
};
typedef enum cu2hip_CUcoredumpSettings_enum cu2hip_CUcoredumpSettings;
typedef enum cu2hip_CUcoredumpSettings_enum cu2hip_CUcoredumpSettings_enum;
enum cu2hip_CUarray_cubemap_face_enum {
  cu2hip_CU_CUBEMAP_FACE_NEGATIVE_X = 1,
  cu2hip_CU_CUBEMAP_FACE_NEGATIVE_Y = 3,
  cu2hip_CU_CUBEMAP_FACE_NEGATIVE_Z = 5,
  cu2hip_CU_CUBEMAP_FACE_POSITIVE_X = 0,
  cu2hip_CU_CUBEMAP_FACE_POSITIVE_Y = 2,
  cu2hip_CU_CUBEMAP_FACE_POSITIVE_Z = 4,
};
typedef enum cu2hip_CUarray_cubemap_face_enum cu2hip_CUarray_cubemap_face;
typedef enum cu2hip_CUarray_cubemap_face_enum cu2hip_CUarray_cubemap_face_enum;
#define cu2hip_CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED ((hipDeviceAttribute_t)0x40000000)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES ((hipDeviceAttribute_t)0x40000001)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER ((hipDeviceAttribute_t)0x40000002)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS ((hipDeviceAttribute_t)0x40000003)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1 ((hipDeviceAttribute_t)0x40000004)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2 ((hipDeviceAttribute_t)0x40000005)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS ((hipDeviceAttribute_t)0x40000006)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1 ((hipDeviceAttribute_t)0x40000007)
#define cu2hip_CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH ((hipDeviceAttribute_t)0x40000008)
#define cu2hip_CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED ((hipDeviceAttribute_t)0x40000009)
#define cu2hip_CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED ((hipDeviceAttribute_t)0x4000000a)
#define cu2hip_CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED ((hipDeviceAttribute_t)0x4000000b)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED ((hipDeviceAttribute_t)0x4000000c)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS ((hipDeviceAttribute_t)0x4000000d)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED ((hipDeviceAttribute_t)0x4000000e)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED ((hipDeviceAttribute_t)0x4000000f)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING ((hipDeviceAttribute_t)0x40000010)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID ((hipDeviceAttribute_t)0x40000011)
#define cu2hip_CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID ((hipDeviceAttribute_t)0x40000012)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED ((hipDeviceAttribute_t)0x40000013)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED ((hipDeviceAttribute_t)0x40000014)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED ((hipDeviceAttribute_t)0x40000015)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED ((hipDeviceAttribute_t)0x40000016)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED ((hipDeviceAttribute_t)0x40000017)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED ((hipDeviceAttribute_t)0x40000018)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED ((hipDeviceAttribute_t)0x40000019)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED ((hipDeviceAttribute_t)0x4000001a)
#define cu2hip_CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED ((hipDeviceAttribute_t)0x4000001b)
#define cu2hip_CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED ((hipDeviceAttribute_t)0x4000001c)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MAX ((hipDeviceAttribute_t)0x4000001d)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK ((hipDeviceAttribute_t)0x4000001e)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH ((hipDeviceAttribute_t)0x4000001f)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT ((hipDeviceAttribute_t)0x40000020)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MPS_ENABLED ((hipDeviceAttribute_t)0x40000021)
#define cu2hip_CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED ((hipDeviceAttribute_t)0x40000022)
#define cu2hip_CU_DEVICE_ATTRIBUTE_NUMA_CONFIG ((hipDeviceAttribute_t)0x40000023)
#define cu2hip_CU_DEVICE_ATTRIBUTE_NUMA_ID ((hipDeviceAttribute_t)0x40000024)
#define cu2hip_CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED ((hipDeviceAttribute_t)0x40000025)
#define cu2hip_CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED ((hipDeviceAttribute_t)0x40000026)
#define cu2hip_CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED ((hipDeviceAttribute_t)0x40000027)
#define cu2hip_CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED ((hipDeviceAttribute_t)0x40000028)
#define cu2hip_CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED ((hipDeviceAttribute_t)0x40000029)
#define cu2hip_CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS ((hipDeviceAttribute_t)0x4000002a)
#define cu2hip_CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED ((hipDeviceAttribute_t)0x4000002b)
enum cu2hip_CUdeviceNumaConfig_enum {
  cu2hip_CU_DEVICE_NUMA_CONFIG_NONE = 0,
  cu2hip_CU_DEVICE_NUMA_CONFIG_NUMA_NODE = 1,
};
typedef enum cu2hip_CUdeviceNumaConfig_enum cu2hip_CUdeviceNumaConfig;
typedef enum cu2hip_CUdeviceNumaConfig_enum cu2hip_CUdeviceNumaConfig_enum;
#define cu2hip_CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED ((hipDeviceP2PAttr)0x40000000)
enum cu2hip_CUdevResourceType {
  cu2hip_CU_DEV_RESOURCE_TYPE_INVALID = 0,
  cu2hip_CU_DEV_RESOURCE_TYPE_SM = 1,
  cu2hip_CU_DEV_RESOURCE_TYPE_WORKQUEUE = 10000,
  cu2hip_CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG = 1000,
};
typedef enum cu2hip_CUdevResourceType cu2hip_CUdevResourceType;
enum cu2hip_CUdevSmResourceGroup_flags {
  cu2hip_CU_DEV_SM_RESOURCE_GROUP_BACKFILL = 1,
  cu2hip_CU_DEV_SM_RESOURCE_GROUP_DEFAULT = 0,
};
typedef enum cu2hip_CUdevSmResourceGroup_flags cu2hip_CUdevSmResourceGroup_flags;
enum cu2hip_CUdevSmResourceSplitByCount_flags {
  cu2hip_CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 1,
  cu2hip_CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 2,
};
typedef enum cu2hip_CUdevSmResourceSplitByCount_flags cu2hip_CUdevSmResourceSplitByCount_flags;
enum cu2hip_CUeglColorFormat_enum {
  cu2hip_CU_EGL_COLOR_FORMAT_A = 16,
  cu2hip_CU_EGL_COLOR_FORMAT_ABGR = 14,
  cu2hip_CU_EGL_COLOR_FORMAT_ARGB = 6,
  cu2hip_CU_EGL_COLOR_FORMAT_AYUV = 18,
  cu2hip_CU_EGL_COLOR_FORMAT_AYUV_ER = 32,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER10_BGGR = 50,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER10_CCCC = 76,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER10_GBRG = 52,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER10_GRBG = 51,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER10_RGGB = 49,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_BCCR = 77,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_BGGR = 54,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_CBRC = 80,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_CCCC = 81,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_CRBC = 79,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_GBRG = 56,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_GRBG = 55,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_RCCB = 78,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER12_RGGB = 53,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER14_BGGR = 58,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER14_GBRG = 60,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER14_GRBG = 59,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER14_RGGB = 57,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER20_BGGR = 62,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER20_GBRG = 64,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER20_GRBG = 63,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER20_RGGB = 61,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_BCCR = 72,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_BGGR = 46,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_CBRC = 75,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_CRBC = 74,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_GBRG = 48,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_GRBG = 47,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR = 69,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG = 71,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG = 70,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB = 68,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_RCCB = 73,
  cu2hip_CU_EGL_COLOR_FORMAT_BAYER_RGGB = 45,
  cu2hip_CU_EGL_COLOR_FORMAT_BGR = 5,
  cu2hip_CU_EGL_COLOR_FORMAT_BGRA = 15,
  cu2hip_CU_EGL_COLOR_FORMAT_L = 8,
  cu2hip_CU_EGL_COLOR_FORMAT_MAX = 117,
  cu2hip_CU_EGL_COLOR_FORMAT_R = 9,
  cu2hip_CU_EGL_COLOR_FORMAT_RG = 17,
  cu2hip_CU_EGL_COLOR_FORMAT_RGB = 4,
  cu2hip_CU_EGL_COLOR_FORMAT_RGBA = 7,
  cu2hip_CU_EGL_COLOR_FORMAT_UYVY_2020 = 116,
  cu2hip_CU_EGL_COLOR_FORMAT_UYVY_422 = 13,
  cu2hip_CU_EGL_COLOR_FORMAT_UYVY_709 = 114,
  cu2hip_CU_EGL_COLOR_FORMAT_UYVY_709_ER = 115,
  cu2hip_CU_EGL_COLOR_FORMAT_UYVY_ER = 27,
  cu2hip_CU_EGL_COLOR_FORMAT_VYUY = 105,
  cu2hip_CU_EGL_COLOR_FORMAT_VYUY_ER = 26,
  cu2hip_CU_EGL_COLOR_FORMAT_Y = 82,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR = 23,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020 = 92,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709 = 91,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER = 107,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER = 106,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR = 94,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020 = 93,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709 = 95,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR = 22,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER = 109,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER = 108,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10_709_ER = 99,
  cu2hip_CU_EGL_COLOR_FORMAT_Y10_ER = 98,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR = 25,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER = 111,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER = 110,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR = 24,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER = 113,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER = 112,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12_709_ER = 101,
  cu2hip_CU_EGL_COLOR_FORMAT_Y12_ER = 100,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV = 103,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_PLANAR = 0,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020 = 85,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709 = 89,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER = 35,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR = 1,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020 = 83,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709 = 87,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER = 38,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV422_PLANAR = 2,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER = 34,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR = 3,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER = 37,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV444_PLANAR = 10,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER = 33,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR = 11,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER = 36,
  cu2hip_CU_EGL_COLOR_FORMAT_YUVA = 102,
  cu2hip_CU_EGL_COLOR_FORMAT_YUVA_ER = 31,
  cu2hip_CU_EGL_COLOR_FORMAT_YUV_ER = 30,
  cu2hip_CU_EGL_COLOR_FORMAT_YUYV_422 = 12,
  cu2hip_CU_EGL_COLOR_FORMAT_YUYV_ER = 28,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_PLANAR = 67,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020 = 86,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709 = 90,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER = 41,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR = 21,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020 = 84,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709 = 88,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER = 44,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU422_PLANAR = 66,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER = 40,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR = 20,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER = 43,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU444_PLANAR = 65,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER = 39,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR = 19,
  cu2hip_CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER = 42,
  cu2hip_CU_EGL_COLOR_FORMAT_YVYU = 104,
  cu2hip_CU_EGL_COLOR_FORMAT_YVYU_ER = 29,
  cu2hip_CU_EGL_COLOR_FORMAT_Y_709_ER = 97,
  cu2hip_CU_EGL_COLOR_FORMAT_Y_ER = 96,
};
typedef enum cu2hip_CUeglColorFormat_enum cu2hip_CUeglColorFormat;
typedef enum cu2hip_CUeglColorFormat_enum cu2hip_CUeglColorFormat_enum;
enum cu2hip_CUeglFrameType_enum {
  cu2hip_CU_EGL_FRAME_TYPE_ARRAY = 0,
  cu2hip_CU_EGL_FRAME_TYPE_PITCH = 1,
};
typedef enum cu2hip_CUeglFrameType_enum cu2hip_CUeglFrameType;
typedef enum cu2hip_CUeglFrameType_enum cu2hip_CUeglFrameType_enum;
enum cu2hip_CUeglResourceLocationFlags_enum {
  cu2hip_CU_EGL_RESOURCE_LOCATION_SYSMEM = 0,
  cu2hip_CU_EGL_RESOURCE_LOCATION_VIDMEM = 1,
};
typedef enum cu2hip_CUeglResourceLocationFlags_enum cu2hip_CUeglResourceLocationFlags;
typedef enum cu2hip_CUeglResourceLocationFlags_enum cu2hip_CUeglResourceLocationFlags_enum;
enum cu2hip_CUevent_sched_flags_enum {
  cu2hip_CU_EVENT_SCHED_AUTO = 0,
  cu2hip_CU_EVENT_SCHED_BLOCKING_SYNC = 4,
  cu2hip_CU_EVENT_SCHED_SPIN = 1,
  cu2hip_CU_EVENT_SCHED_YIELD = 2,
};
typedef enum cu2hip_CUevent_sched_flags_enum cu2hip_CUevent_sched_flags;
typedef enum cu2hip_CUevent_sched_flags_enum cu2hip_CUevent_sched_flags_enum;
enum cu2hip_CUexecAffinityType_enum {
  cu2hip_CU_EXEC_AFFINITY_TYPE_MAX = 1,
  cu2hip_CU_EXEC_AFFINITY_TYPE_SM_COUNT = 0,
};
typedef enum cu2hip_CUexecAffinityType_enum cu2hip_CUexecAffinityType;
typedef enum cu2hip_CUexecAffinityType_enum cu2hip_CUexecAffinityType_enum;
#define cu2hip_CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD ((hipExternalMemoryHandleType)0x40000000)
enum cu2hip_CUflushGPUDirectRDMAWritesTarget_enum {
  cu2hip_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX = 0,
};
typedef enum cu2hip_CUflushGPUDirectRDMAWritesTarget_enum cu2hip_CUflushGPUDirectRDMAWritesTarget;
typedef enum cu2hip_CUflushGPUDirectRDMAWritesTarget_enum cu2hip_CUflushGPUDirectRDMAWritesTarget_enum;
enum cu2hip_CUflushGPUDirectRDMAWritesScope_enum {
  cu2hip_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES = 200,
  cu2hip_CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER = 100,
};
typedef enum cu2hip_CUflushGPUDirectRDMAWritesScope_enum cu2hip_CUflushGPUDirectRDMAWritesScope;
typedef enum cu2hip_CUflushGPUDirectRDMAWritesScope_enum cu2hip_CUflushGPUDirectRDMAWritesScope_enum;
enum cu2hip_CUfunctionLoadingState_enum {
  cu2hip_CU_FUNCTION_LOADING_STATE_LOADED = 1,
  cu2hip_CU_FUNCTION_LOADING_STATE_MAX = 2,
  cu2hip_CU_FUNCTION_LOADING_STATE_UNLOADED = 0,
};
typedef enum cu2hip_CUfunctionLoadingState_enum cu2hip_CUfunctionLoadingState;
typedef enum cu2hip_CUfunctionLoadingState_enum cu2hip_CUfunctionLoadingState_enum;
#define cu2hip_CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE ((hipFunction_attribute)0x40000000)
#define cu2hip_CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET ((hipFunction_attribute)0x40000001)
#define cu2hip_CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED ((hipFunction_attribute)0x40000002)
#define cu2hip_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH ((hipFunction_attribute)0x40000003)
#define cu2hip_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT ((hipFunction_attribute)0x40000004)
#define cu2hip_CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH ((hipFunction_attribute)0x40000005)
enum cu2hip_CUGLmap_flags_enum {
  cu2hip_CU_GL_MAP_RESOURCE_FLAGS_NONE = 0,
  cu2hip_CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 1,
  cu2hip_CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 2,
};
typedef enum cu2hip_CUGLmap_flags_enum cu2hip_CUGLmap_flags;
typedef enum cu2hip_CUGLmap_flags_enum cu2hip_CUGLmap_flags_enum;
enum cu2hip_CUgraphChildGraphNodeOwnership_enum {
  cu2hip_CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE = 0,
  cu2hip_CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID = -1,
  cu2hip_CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE = 1,
};
typedef enum cu2hip_CUgraphChildGraphNodeOwnership_enum cu2hip_CUgraphChildGraphNodeOwnership;
typedef enum cu2hip_CUgraphChildGraphNodeOwnership_enum cu2hip_CUgraphChildGraphNodeOwnership_enum;
enum cu2hip_CUgraphConditionalNodeType_enum {
  cu2hip_CU_GRAPH_COND_TYPE_IF = 0,
  cu2hip_CU_GRAPH_COND_TYPE_SWITCH = 2,
  cu2hip_CU_GRAPH_COND_TYPE_WHILE = 1,
};
typedef enum cu2hip_CUgraphConditionalNodeType_enum cu2hip_CUgraphConditionalNodeType;
typedef enum cu2hip_CUgraphConditionalNodeType_enum cu2hip_CUgraphConditionalNodeType_enum;
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS ((hipGraphDebugDotFlags)0x40000000)
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS ((hipGraphDebugDotFlags)0x40000001)
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO ((hipGraphDebugDotFlags)0x40000002)
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS ((hipGraphDebugDotFlags)0x40000003)
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS ((hipGraphDebugDotFlags)0x40000004)
#define cu2hip_CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES ((hipGraphDebugDotFlags)0x40000005)
#define cu2hip_CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED ((hipGraphExecUpdateResult)0x40000000)
#define cu2hip_CU_GRAPH_NODE_TYPE_CONDITIONAL ((hipGraphNodeType)0x40000000)
enum cu2hip_CUgreenCtxCreate_flags {
  cu2hip_CU_GREEN_CTX_DEFAULT_STREAM = 1,
};
typedef enum cu2hip_CUgreenCtxCreate_flags cu2hip_CUgreenCtxCreate_flags;
enum cu2hip_CUhostTaskSyncMode_enum {
  cu2hip_CU_HOST_TASK_BLOCKING = 0,
  cu2hip_CU_HOST_TASK_SPINWAIT = 1,
};
typedef enum cu2hip_CUhostTaskSyncMode_enum cu2hip_CUhostTaskSyncMode;
typedef enum cu2hip_CUhostTaskSyncMode_enum cu2hip_CUhostTaskSyncMode_enum;
#define cu2hip_CU_JIT_BINARY_LOADER_THREAD_COUNT ((hipJitOption)0x40000000)
#define cu2hip_CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES ((hipJitOption)0x40000001)
#define cu2hip_CU_JIT_REFERENCED_KERNEL_COUNT ((hipJitOption)0x40000002)
#define cu2hip_CU_JIT_REFERENCED_KERNEL_NAMES ((hipJitOption)0x40000003)
#define cu2hip_CU_JIT_REFERENCED_VARIABLE_COUNT ((hipJitOption)0x40000004)
#define cu2hip_CU_JIT_REFERENCED_VARIABLE_NAMES ((hipJitOption)0x40000005)
#define cu2hip_CU_JIT_SPLIT_COMPILE ((hipJitOption)0x40000006)
#define cu2hip_CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION ((hipStreamAttrID)0x40000000)
#define cu2hip_CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE ((hipStreamAttrID)0x40000001)
#define cu2hip_CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE ((hipStreamAttrID)0x40000002)
#define cu2hip_CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION ((hipStreamAttrID)0x40000003)
#define cu2hip_CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT ((hipStreamAttrID)0x40000004)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION ((hipStreamAttrID)0x40000005)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE ((hipStreamAttrID)0x40000006)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE ((hipStreamAttrID)0x40000007)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE ((hipStreamAttrID)0x40000008)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION ((hipStreamAttrID)0x40000009)
#define cu2hip_CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE ((hipStreamAttrID)0x4000000a)
enum cu2hip_CUlaunchAttributePortableClusterMode_enum {
  cu2hip_CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE = 2,
  cu2hip_CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT = 0,
  cu2hip_CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE = 1,
};
typedef enum cu2hip_CUlaunchAttributePortableClusterMode_enum cu2hip_CUlaunchAttributePortableClusterMode;
typedef enum cu2hip_CUlaunchAttributePortableClusterMode_enum cu2hip_CUlaunchAttributePortableClusterMode_enum;
#define cu2hip_CU_LIBRARY_NUM_OPTIONS ((hipLibraryOption)0x40000000)
#define cu2hip_CU_LIMIT_CIG_ENABLED ((hipLimit_t)0x40000000)
#define cu2hip_CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED ((hipLimit_t)0x40000001)
#define cu2hip_CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT ((hipLimit_t)0x40000002)
#define cu2hip_CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH ((hipLimit_t)0x40000003)
#define cu2hip_CU_LIMIT_MAX ((hipLimit_t)0x40000004)
#define cu2hip_CU_LIMIT_SHMEM_SIZE ((hipLimit_t)0x40000005)
enum cu2hip_CUlogLevel_enum {
  cu2hip_CU_LOG_LEVEL_ERROR = 0,
  cu2hip_CU_LOG_LEVEL_WARNING = 1,
};
typedef enum cu2hip_CUlogLevel_enum cu2hip_CUlogLevel;
typedef enum cu2hip_CUlogLevel_enum cu2hip_CUlogLevel_enum;
#define cu2hip_CU_MEMPOOL_ATTR_ALLOCATION_TYPE ((hipMemPoolAttr)0x40000000)
#define cu2hip_CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES ((hipMemPoolAttr)0x40000001)
#define cu2hip_CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED ((hipMemPoolAttr)0x40000002)
#define cu2hip_CU_MEMPOOL_ATTR_LOCATION_ID ((hipMemPoolAttr)0x40000003)
#define cu2hip_CU_MEMPOOL_ATTR_LOCATION_TYPE ((hipMemPoolAttr)0x40000004)
#define cu2hip_CU_MEMPOOL_ATTR_MAX_POOL_SIZE ((hipMemPoolAttr)0x40000005)
#define cu2hip_CU_MEM_ACCESS_FLAGS_PROT_MAX ((hipMemAccessFlags)0x40000000)
enum cu2hip_CUmemAllocationCompType_enum {
  cu2hip_CU_MEM_ALLOCATION_COMP_GENERIC = 1,
  cu2hip_CU_MEM_ALLOCATION_COMP_NONE = 0,
};
typedef enum cu2hip_CUmemAllocationCompType_enum cu2hip_CUmemAllocationCompType;
typedef enum cu2hip_CUmemAllocationCompType_enum cu2hip_CUmemAllocationCompType_enum;
#define cu2hip_CU_MEM_ALLOCATION_TYPE_MANAGED ((hipMemAllocationType)0x40000000)
enum cu2hip_CUmemDecompressAlgorithm_enum {
  cu2hip_CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 1,
  cu2hip_CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 4,
  cu2hip_CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 2,
  cu2hip_CU_MEM_DECOMPRESS_UNSUPPORTED = 0,
};
typedef enum cu2hip_CUmemDecompressAlgorithm_enum cu2hip_CUmemDecompressAlgorithm;
typedef enum cu2hip_CUmemDecompressAlgorithm_enum cu2hip_CUmemDecompressAlgorithm_enum;
#define cu2hip_CU_MEM_HANDLE_TYPE_FABRIC ((hipMemAllocationHandleType)0x40000000)
#define cu2hip_CU_MEM_HANDLE_TYPE_MAX ((hipMemAllocationHandleType)0x40000001)
#define cu2hip_CU_MEM_LOCATION_TYPE_INVISIBLE ((hipMemLocationType)0x40000000)
#define cu2hip_CU_MEM_LOCATION_TYPE_MAX ((hipMemLocationType)0x40000001)
#define cu2hip_CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID ((hipMemRangeAttribute)0x40000000)
#define cu2hip_CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE ((hipMemRangeAttribute)0x40000001)
#define cu2hip_CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID ((hipMemRangeAttribute)0x40000002)
#define cu2hip_CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE ((hipMemRangeAttribute)0x40000003)
enum cu2hip_CUmoduleLoadingMode_enum {
  cu2hip_CU_MODULE_EAGER_LOADING = 1,
  cu2hip_CU_MODULE_LAZY_LOADING = 2,
};
typedef enum cu2hip_CUmoduleLoadingMode_enum cu2hip_CUmoduleLoadingMode;
typedef enum cu2hip_CUmoduleLoadingMode_enum cu2hip_CUmoduleLoadingMode_enum;
enum cu2hip_CUmulticastGranularity_flags_enum {
  cu2hip_CU_MULTICAST_GRANULARITY_MINIMUM = 0,
  cu2hip_CU_MULTICAST_GRANULARITY_RECOMMENDED = 1,
};
typedef enum cu2hip_CUmulticastGranularity_flags_enum cu2hip_CUmulticastGranularity_flags;
typedef enum cu2hip_CUmulticastGranularity_flags_enum cu2hip_CUmulticastGranularity_flags_enum;
enum cu2hip_CUoutput_mode_enum {
  cu2hip_CU_OUT_CSV = 1,
  cu2hip_CU_OUT_KEY_VALUE_PAIR = 0,
};
typedef enum cu2hip_CUoutput_mode_enum cu2hip_CUoutput_mode;
typedef enum cu2hip_CUoutput_mode_enum cu2hip_CUoutput_mode_enum;
enum cu2hip_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum {
  cu2hip_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE = 0,
  cu2hip_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ = 1,
  cu2hip_CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE = 3,
};
typedef enum cu2hip_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum cu2hip_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS;
typedef enum cu2hip_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum cu2hip_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum;
#define cu2hip_CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE ((hipPointer_attribute)0x40000000)
#define cu2hip_CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR ((hipPointer_attribute)0x40000001)
#define cu2hip_CU_POINTER_ATTRIBUTE_MAPPING_SIZE ((hipPointer_attribute)0x40000002)
#define cu2hip_CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID ((hipPointer_attribute)0x40000003)
enum cu2hip_CUprocessState_enum {
  cu2hip_CU_PROCESS_STATE_CHECKPOINTED = 2,
  cu2hip_CU_PROCESS_STATE_FAILED = 3,
  cu2hip_CU_PROCESS_STATE_LOCKED = 1,
  cu2hip_CU_PROCESS_STATE_RUNNING = 0,
};
typedef enum cu2hip_CUprocessState_enum cu2hip_CUprocessState;
typedef enum cu2hip_CUprocessState_enum cu2hip_CUprocessState_enum;
enum cu2hip_CUsharedMemoryMode_enum {
  cu2hip_CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE = 2,
  cu2hip_CU_SHARED_MEMORY_MODE_DEFAULT = 0,
  cu2hip_CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE = 1,
};
typedef enum cu2hip_CUsharedMemoryMode_enum cu2hip_CUsharedMemoryMode;
typedef enum cu2hip_CUsharedMemoryMode_enum cu2hip_CUsharedMemoryMode_enum;
enum cu2hip_CUstreamAtomicReductionOpType_enum {
  cu2hip_CU_STREAM_ATOMIC_REDUCTION_OP_ADD = 0,
  cu2hip_CU_STREAM_ATOMIC_REDUCTION_OP_AND = 5,
  cu2hip_CU_STREAM_ATOMIC_REDUCTION_OP_OR = 6,
};
typedef enum cu2hip_CUstreamAtomicReductionOpType_enum cu2hip_CUstreamAtomicReductionOpType;
typedef enum cu2hip_CUstreamAtomicReductionOpType_enum cu2hip_CUstreamAtomicReductionOpType_enum;
enum cu2hip_CUstreamAtomicReductionDataType_enum {
  cu2hip_CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32 = 14,
  cu2hip_CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64 = 22,
};
typedef enum cu2hip_CUstreamAtomicReductionDataType_enum cu2hip_CUstreamAtomicReductionDataType;
typedef enum cu2hip_CUstreamAtomicReductionDataType_enum cu2hip_CUstreamAtomicReductionDataType_enum;
enum cu2hip_CUstreamMemoryBarrier_flags_enum {
  cu2hip_CU_STREAM_MEMORY_BARRIER_TYPE_GPU = 1,
  cu2hip_CU_STREAM_MEMORY_BARRIER_TYPE_SYS = 0,
};
typedef enum cu2hip_CUstreamMemoryBarrier_flags_enum cu2hip_CUstreamMemoryBarrier_flags;
typedef enum cu2hip_CUstreamMemoryBarrier_flags_enum cu2hip_CUstreamMemoryBarrier_flags_enum;
#define cu2hip_CU_STREAM_MEM_OP_ATOMIC_REDUCTION ((hipStreamBatchMemOpType)0x40000000)
enum cu2hip_CUjit_target_enum {
  cu2hip_CU_TARGET_COMPUTE_100 = 100,
  cu2hip_CU_TARGET_COMPUTE_100A = 65636,
  cu2hip_CU_TARGET_COMPUTE_100F = 131172,
  cu2hip_CU_TARGET_COMPUTE_101 = 101,
  cu2hip_CU_TARGET_COMPUTE_101A = 65637,
  cu2hip_CU_TARGET_COMPUTE_101F = 131173,
  cu2hip_CU_TARGET_COMPUTE_103 = 103,
  cu2hip_CU_TARGET_COMPUTE_103A = 65639,
  cu2hip_CU_TARGET_COMPUTE_103F = 131175,
  cu2hip_CU_TARGET_COMPUTE_110 = 110,
  cu2hip_CU_TARGET_COMPUTE_110A = 65646,
  cu2hip_CU_TARGET_COMPUTE_110F = 131182,
  cu2hip_CU_TARGET_COMPUTE_120 = 120,
  cu2hip_CU_TARGET_COMPUTE_120A = 65656,
  cu2hip_CU_TARGET_COMPUTE_120F = 131192,
  cu2hip_CU_TARGET_COMPUTE_121 = 121,
  cu2hip_CU_TARGET_COMPUTE_121A = 65657,
  cu2hip_CU_TARGET_COMPUTE_121F = 131193,
  cu2hip_CU_TARGET_COMPUTE_20 = 20,
  cu2hip_CU_TARGET_COMPUTE_21 = 21,
  cu2hip_CU_TARGET_COMPUTE_30 = 30,
  cu2hip_CU_TARGET_COMPUTE_32 = 32,
  cu2hip_CU_TARGET_COMPUTE_35 = 35,
  cu2hip_CU_TARGET_COMPUTE_37 = 37,
  cu2hip_CU_TARGET_COMPUTE_50 = 50,
  cu2hip_CU_TARGET_COMPUTE_52 = 52,
  cu2hip_CU_TARGET_COMPUTE_53 = 53,
  cu2hip_CU_TARGET_COMPUTE_60 = 60,
  cu2hip_CU_TARGET_COMPUTE_61 = 61,
  cu2hip_CU_TARGET_COMPUTE_62 = 62,
  cu2hip_CU_TARGET_COMPUTE_70 = 70,
  cu2hip_CU_TARGET_COMPUTE_72 = 72,
  cu2hip_CU_TARGET_COMPUTE_75 = 75,
  cu2hip_CU_TARGET_COMPUTE_80 = 80,
  cu2hip_CU_TARGET_COMPUTE_86 = 86,
  cu2hip_CU_TARGET_COMPUTE_87 = 87,
  cu2hip_CU_TARGET_COMPUTE_89 = 89,
  cu2hip_CU_TARGET_COMPUTE_90 = 90,
  cu2hip_CU_TARGET_COMPUTE_90A = 65626,
};
typedef enum cu2hip_CUjit_target_enum cu2hip_CUjit_target;
typedef enum cu2hip_CUjit_target_enum cu2hip_CUjit_target_enum;
enum cu2hip_CUtensorMapDataType_enum {
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B = 14,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B = 13,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B = 15,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 = 9,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_FLOAT16 = 6,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_FLOAT32 = 7,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ = 10,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_FLOAT64 = 8,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_INT32 = 3,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_INT64 = 5,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_TFLOAT32 = 11,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ = 12,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_UINT16 = 1,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_UINT32 = 2,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_UINT64 = 4,
  cu2hip_CU_TENSOR_MAP_DATA_TYPE_UINT8 = 0,
};
typedef enum cu2hip_CUtensorMapDataType_enum cu2hip_CUtensorMapDataType;
typedef enum cu2hip_CUtensorMapDataType_enum cu2hip_CUtensorMapDataType_enum;
enum cu2hip_CUtensorMapFloatOOBfill_enum {
  cu2hip_CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA = 1,
  cu2hip_CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE = 0,
};
typedef enum cu2hip_CUtensorMapFloatOOBfill_enum cu2hip_CUtensorMapFloatOOBfill;
typedef enum cu2hip_CUtensorMapFloatOOBfill_enum cu2hip_CUtensorMapFloatOOBfill_enum;
enum cu2hip_CUtensorMapIm2ColWideMode_enum {
  cu2hip_CU_TENSOR_MAP_IM2COL_WIDE_MODE_W = 0,
  cu2hip_CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128 = 1,
};
typedef enum cu2hip_CUtensorMapIm2ColWideMode_enum cu2hip_CUtensorMapIm2ColWideMode;
typedef enum cu2hip_CUtensorMapIm2ColWideMode_enum cu2hip_CUtensorMapIm2ColWideMode_enum;
enum cu2hip_CUtensorMapInterleave_enum {
  cu2hip_CU_TENSOR_MAP_INTERLEAVE_16B = 1,
  cu2hip_CU_TENSOR_MAP_INTERLEAVE_32B = 2,
  cu2hip_CU_TENSOR_MAP_INTERLEAVE_NONE = 0,
};
typedef enum cu2hip_CUtensorMapInterleave_enum cu2hip_CUtensorMapInterleave;
typedef enum cu2hip_CUtensorMapInterleave_enum cu2hip_CUtensorMapInterleave_enum;
enum cu2hip_CUtensorMapL2promotion_enum {
  cu2hip_CU_TENSOR_MAP_L2_PROMOTION_L2_128B = 2,
  cu2hip_CU_TENSOR_MAP_L2_PROMOTION_L2_256B = 3,
  cu2hip_CU_TENSOR_MAP_L2_PROMOTION_L2_64B = 1,
  cu2hip_CU_TENSOR_MAP_L2_PROMOTION_NONE = 0,
};
typedef enum cu2hip_CUtensorMapL2promotion_enum cu2hip_CUtensorMapL2promotion;
typedef enum cu2hip_CUtensorMapL2promotion_enum cu2hip_CUtensorMapL2promotion_enum;
enum cu2hip_CUtensorMapSwizzle_enum {
  cu2hip_CU_TENSOR_MAP_SWIZZLE_128B = 3,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B = 4,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B = 5,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B = 6,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_32B = 1,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_64B = 2,
  cu2hip_CU_TENSOR_MAP_SWIZZLE_NONE = 0,
};
typedef enum cu2hip_CUtensorMapSwizzle_enum cu2hip_CUtensorMapSwizzle;
typedef enum cu2hip_CUtensorMapSwizzle_enum cu2hip_CUtensorMapSwizzle_enum;
enum cu2hip_CUdevWorkqueueConfigScope {
  cu2hip_CU_WORKQUEUE_SCOPE_DEVICE_CTX = 0,
  cu2hip_CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED = 1,
};
typedef enum cu2hip_CUdevWorkqueueConfigScope cu2hip_CUdevWorkqueueConfigScope;
typedef struct cu2hip_absent_CUasyncCallbackEntry_st *cu2hip_CUasyncCallbackHandle;
typedef struct cu2hip_absent_CUcoredumpCallbackEntry_st *cu2hip_CUcoredumpCallbackHandle;
typedef struct cu2hip_absent_CUdevResourceDesc_st *cu2hip_CUdevResourceDesc;
typedef struct cu2hip_absent_CUeglStreamConnection_st *cu2hip_CUeglStreamConnection;
typedef unsigned long cu2hip_CUgraphConditionalHandle;
typedef struct cu2hip_absent_CUgraphDeviceUpdatableNode_st *cu2hip_CUgraphDeviceNode;
typedef struct cu2hip_absent_CUgreenCtx_st *cu2hip_CUgreenCtx;
typedef unsigned int cu2hip_CUlogIterator;
typedef struct cu2hip_absent_CUlogsCallbackEntry_st *cu2hip_CUlogsCallbackHandle;
typedef struct cu2hip_absent_CUsurfref_st *cu2hip_CUsurfref;
enum cu2hip_CUstreamCigDataType_enum {
  cu2hip_STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST = 1,
};
typedef enum cu2hip_CUstreamCigDataType_enum cu2hip_CUstreamCigDataType;
typedef enum cu2hip_CUstreamCigDataType_enum cu2hip_CUstreamCigDataType_enum;

#endif
