// Written by scripts/derive-mappings. To change it, edit mappings/derive/runtime.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum cudaDataType {
  CUDA_C_16BF = 15,
  CUDA_C_16F = 6,
  CUDA_C_16I = 21,
  CUDA_C_16U = 23,
  CUDA_C_32F = 4,
  CUDA_C_32I = 11,
  CUDA_C_32U = 13,
  CUDA_C_4I = 17,
  CUDA_C_4U = 19,
  CUDA_C_64F = 5,
  CUDA_C_64I = 25,
  CUDA_C_64U = 27,
  CUDA_C_8I = 7,
  CUDA_C_8U = 9,
  CUDA_R_16BF = 14,
  CUDA_R_16F = 2,
  CUDA_R_16I = 20,
  CUDA_R_16U = 22,
  CUDA_R_32F = 0,
  CUDA_R_32I = 10,
  CUDA_R_32U = 12,
  CUDA_R_4F_E2M1 = 33,
  CUDA_R_4I = 16,
  CUDA_R_4U = 18,
  CUDA_R_64F = 1,
  CUDA_R_64I = 24,
  CUDA_R_64U = 26,
  CUDA_R_6F_E2M3 = 31,
  CUDA_R_6F_E3M2 = 32,
  CUDA_R_8F_E4M3 = 28,
  CUDA_R_8F_E5M2 = 29,
  CUDA_R_8F_UE8M0 = 30,
  CUDA_R_8I = 3,
  CUDA_R_8U = 8,
};
enum {
  CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 1048576,
  CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1048577,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 1048578,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1048579,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 1048580,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 1048581,
  CUDA_EMULATION_STRATEGY_DEFAULT = 1048582,
  CUDA_EMULATION_STRATEGY_EAGER = 1048583,
  CUDA_EMULATION_STRATEGY_PERFORMANT = 1048584,
  CUDA_OCC_ERROR_INVALID_INPUT = 1048585,
  CUDA_OCC_ERROR_UNKNOWN_DEVICE = 1048586,
  CUDA_OCC_SUCCESS = 1048587,
  CUDA_R_8F_UE4M3 = 1048588,
  cudaAsyncNotificationTypeOverBudget = 1048589,
  cudaAtomicCapabilityReduction = 1048590,
  cudaAtomicCapabilityScalar128 = 1048591,
  cudaAtomicCapabilityScalar32 = 1048592,
  cudaAtomicCapabilityScalar64 = 1048593,
  cudaAtomicCapabilitySigned = 1048594,
  cudaAtomicCapabilityUnsigned = 1048595,
  cudaAtomicCapabilityVector32x4 = 1048596,
  cudaAtomicOperationAnd = 1048597,
  cudaAtomicOperationCAS = 1048598,
  cudaAtomicOperationExchange = 1048599,
  cudaAtomicOperationFloatAdd = 1048600,
  cudaAtomicOperationFloatMax = 1048601,
  cudaAtomicOperationFloatMin = 1048602,
  cudaAtomicOperationIntegerAdd = 1048603,
  cudaAtomicOperationIntegerDecrement = 1048604,
  cudaAtomicOperationIntegerIncrement = 1048605,
  cudaAtomicOperationIntegerMax = 1048606,
  cudaAtomicOperationIntegerMin = 1048607,
  cudaAtomicOperationOr = 1048608,
  cudaAtomicOperationXOR = 1048609,
  cudaCGScopeGrid = 1048610,
  cudaCGScopeInvalid = 1048611,
  cudaCGScopeMultiGrid = 1048612,
  cudaCGScopeReserved = 1048613,
  cudaCSV = 1048614,
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 1048615,
  cudaDevResourceTypeInvalid = 1048616,
  cudaDevResourceTypeSm = 1048617,
  cudaDevResourceTypeWorkqueue = 1048618,
  cudaDevResourceTypeWorkqueueConfig = 1048619,
  cudaDevSmResourceGroupBackfill = 1048620,
  cudaDevSmResourceGroupDefault = 1048621,
  cudaDevSmResourceSplitIgnoreSmCoscheduling = 1048622,
  cudaDevSmResourceSplitMaxPotentialClusterSize = 1048623,
  cudaDevWorkqueueConfigScopeDeviceCtx = 1048624,
  cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1048625,
  cudaDeviceNumaConfigNone = 1048626,
  cudaDeviceNumaConfigNumaNode = 1048627,
  cudaEglColorFormatA = 1048628,
  cudaEglColorFormatABGR = 1048629,
  cudaEglColorFormatARGB = 1048630,
  cudaEglColorFormatAYUV = 1048631,
  cudaEglColorFormatAYUV_ER = 1048632,
  cudaEglColorFormatBGRA = 1048633,
  cudaEglColorFormatBayer10BGGR = 1048634,
  cudaEglColorFormatBayer10CCCC = 1048635,
  cudaEglColorFormatBayer10GBRG = 1048636,
  cudaEglColorFormatBayer10GRBG = 1048637,
  cudaEglColorFormatBayer10RGGB = 1048638,
  cudaEglColorFormatBayer12BCCR = 1048639,
  cudaEglColorFormatBayer12BGGR = 1048640,
  cudaEglColorFormatBayer12CBRC = 1048641,
  cudaEglColorFormatBayer12CCCC = 1048642,
  cudaEglColorFormatBayer12CRBC = 1048643,
  cudaEglColorFormatBayer12GBRG = 1048644,
  cudaEglColorFormatBayer12GRBG = 1048645,
  cudaEglColorFormatBayer12RCCB = 1048646,
  cudaEglColorFormatBayer12RGGB = 1048647,
  cudaEglColorFormatBayer14BGGR = 1048648,
  cudaEglColorFormatBayer14GBRG = 1048649,
  cudaEglColorFormatBayer14GRBG = 1048650,
  cudaEglColorFormatBayer14RGGB = 1048651,
  cudaEglColorFormatBayer20BGGR = 1048652,
  cudaEglColorFormatBayer20GBRG = 1048653,
  cudaEglColorFormatBayer20GRBG = 1048654,
  cudaEglColorFormatBayer20RGGB = 1048655,
  cudaEglColorFormatBayerBCCR = 1048656,
  cudaEglColorFormatBayerBGGR = 1048657,
  cudaEglColorFormatBayerCBRC = 1048658,
  cudaEglColorFormatBayerCRBC = 1048659,
  cudaEglColorFormatBayerGBRG = 1048660,
  cudaEglColorFormatBayerGRBG = 1048661,
  cudaEglColorFormatBayerIspBGGR = 1048662,
  cudaEglColorFormatBayerIspGBRG = 1048663,
  cudaEglColorFormatBayerIspGRBG = 1048664,
  cudaEglColorFormatBayerIspRGGB = 1048665,
  cudaEglColorFormatBayerRCCB = 1048666,
  cudaEglColorFormatBayerRGGB = 1048667,
  cudaEglColorFormatL = 1048668,
  cudaEglColorFormatR = 1048669,
  cudaEglColorFormatRG = 1048670,
  cudaEglColorFormatRGBA = 1048671,
  cudaEglColorFormatUYVY2020 = 1048672,
  cudaEglColorFormatUYVY422 = 1048673,
  cudaEglColorFormatUYVY709 = 1048674,
  cudaEglColorFormatUYVY709_ER = 1048675,
  cudaEglColorFormatUYVY_ER = 1048676,
  cudaEglColorFormatVYUY = 1048677,
  cudaEglColorFormatVYUY_ER = 1048678,
  cudaEglColorFormatY = 1048679,
  cudaEglColorFormatY10V10U10_420SemiPlanar = 1048680,
  cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 1048681,
  cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 1048682,
  cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 1048683,
  cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 1048684,
  cudaEglColorFormatY10V10U10_422SemiPlanar = 1048685,
  cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 1048686,
  cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 1048687,
  cudaEglColorFormatY10V10U10_444SemiPlanar = 1048688,
  cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 1048689,
  cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 1048690,
  cudaEglColorFormatY10_709_ER = 1048691,
  cudaEglColorFormatY10_ER = 1048692,
  cudaEglColorFormatY12V12U12_420SemiPlanar = 1048693,
  cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 1048694,
  cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 1048695,
  cudaEglColorFormatY12V12U12_444SemiPlanar = 1048696,
  cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 1048697,
  cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 1048698,
  cudaEglColorFormatY12_709_ER = 1048699,
  cudaEglColorFormatY12_ER = 1048700,
  cudaEglColorFormatYUV420Planar = 1048701,
  cudaEglColorFormatYUV420Planar_2020 = 1048702,
  cudaEglColorFormatYUV420Planar_709 = 1048703,
  cudaEglColorFormatYUV420Planar_ER = 1048704,
  cudaEglColorFormatYUV420SemiPlanar = 1048705,
  cudaEglColorFormatYUV420SemiPlanar_2020 = 1048706,
  cudaEglColorFormatYUV420SemiPlanar_709 = 1048707,
  cudaEglColorFormatYUV420SemiPlanar_ER = 1048708,
  cudaEglColorFormatYUV422Planar = 1048709,
  cudaEglColorFormatYUV422Planar_ER = 1048710,
  cudaEglColorFormatYUV422SemiPlanar = 1048711,
  cudaEglColorFormatYUV422SemiPlanar_ER = 1048712,
  cudaEglColorFormatYUV444Planar = 1048713,
  cudaEglColorFormatYUV444Planar_ER = 1048714,
  cudaEglColorFormatYUV444SemiPlanar = 1048715,
  cudaEglColorFormatYUV444SemiPlanar_ER = 1048716,
  cudaEglColorFormatYUVA = 1048717,
  cudaEglColorFormatYUVA_ER = 1048718,
  cudaEglColorFormatYUYV422 = 1048719,
  cudaEglColorFormatYUYV_ER = 1048720,
  cudaEglColorFormatYVU420Planar = 1048721,
  cudaEglColorFormatYVU420Planar_2020 = 1048722,
  cudaEglColorFormatYVU420Planar_709 = 1048723,
  cudaEglColorFormatYVU420Planar_ER = 1048724,
  cudaEglColorFormatYVU420SemiPlanar = 1048725,
  cudaEglColorFormatYVU420SemiPlanar_2020 = 1048726,
  cudaEglColorFormatYVU420SemiPlanar_709 = 1048727,
  cudaEglColorFormatYVU420SemiPlanar_ER = 1048728,
  cudaEglColorFormatYVU422Planar = 1048729,
  cudaEglColorFormatYVU422Planar_ER = 1048730,
  cudaEglColorFormatYVU422SemiPlanar = 1048731,
  cudaEglColorFormatYVU422SemiPlanar_ER = 1048732,
  cudaEglColorFormatYVU444Planar = 1048733,
  cudaEglColorFormatYVU444Planar_ER = 1048734,
  cudaEglColorFormatYVU444SemiPlanar = 1048735,
  cudaEglColorFormatYVU444SemiPlanar_ER = 1048736,
  cudaEglColorFormatYVYU = 1048737,
  cudaEglColorFormatYVYU_ER = 1048738,
  cudaEglColorFormatY_709_ER = 1048739,
  cudaEglColorFormatY_ER = 1048740,
  cudaEglFrameTypeArray = 1048741,
  cudaEglFrameTypePitch = 1048742,
  cudaEglResourceLocationSysmem = 1048743,
  cudaEglResourceLocationVidmem = 1048744,
  cudaEnableDefault = 0x0,
  cudaEnableLegacyStream = 0x1,
  cudaEnablePerThreadDefaultStream = 0x2,
  cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 1048748,
  cudaFlushGPUDirectRDMAWritesToAllDevices = 1048749,
  cudaFlushGPUDirectRDMAWritesToOwner = 1048750,
  cudaFormatModeAuto = 1048751,
  cudaFormatModeForced = 1048752,
  cudaGLMapFlagsNone = 1048753,
  cudaGLMapFlagsReadOnly = 1048754,
  cudaGLMapFlagsWriteDiscard = 1048755,
  cudaGraphChildGraphOwnershipClone = 1048756,
  cudaGraphChildGraphOwnershipInvalid = 1048757,
  cudaGraphChildGraphOwnershipMove = 1048758,
  cudaGraphCondAssignDefault = 1048759,
  cudaGraphDebugDotFlagsConditionalNodeParams = 1048760,
  cudaGraphInstantiateConditionalHandleUnused = 1048761,
  cudaGraphKernelNodeFieldEnabled = 1048762,
  cudaGraphKernelNodeFieldGridDim = 1048763,
  cudaGraphKernelNodeFieldInvalid = 1048764,
  cudaGraphKernelNodeFieldParam = 1048765,
  cudaGraphicsCubeFaceNegativeX = 1048766,
  cudaGraphicsCubeFaceNegativeY = 1048767,
  cudaGraphicsCubeFaceNegativeZ = 1048768,
  cudaGraphicsCubeFacePositiveX = 1048769,
  cudaGraphicsCubeFacePositiveY = 1048770,
  cudaGraphicsCubeFacePositiveZ = 1048771,
  cudaHostTaskBlocking = 1048772,
  cudaHostTaskSpinWait = 1048773,
  cudaKernelFunctionTypeDeviceEntry = 1048774,
  cudaKernelFunctionTypeFunction = 1048775,
  cudaKernelFunctionTypeKernel = 1048776,
  cudaKernelFunctionTypeUnspecified = 1048777,
  cudaKeyValuePair = 1048778,
  cudaLaunchPortableClusterModeAllowNonPortable = 1048779,
  cudaLaunchPortableClusterModeDefault = 1048780,
  cudaLaunchPortableClusterModeRequirePortable = 1048781,
  cudaLogLevelError = 1048782,
  cudaLogLevelWarning = 1048783,
  cudaSharedMemoryModeAllowNonPortable = 1048784,
  cudaSharedMemoryModeDefault = 1048785,
  cudaSharedMemoryModeRequirePortable = 1048786,
};
enum cudaAccessProperty {
  cudaAccessPropertyNormal = 0,
  cudaAccessPropertyPersisting = 2,
  cudaAccessPropertyStreaming = 1,
};
enum cudaTextureAddressMode {
  cudaAddressModeBorder = 3,
  cudaAddressModeClamp = 1,
  cudaAddressModeMirror = 2,
  cudaAddressModeWrap = 0,
};
enum cudaSurfaceBoundaryMode {
  cudaBoundaryModeClamp = 2,
  cudaBoundaryModeTrap = 1,
  cudaBoundaryModeZero = 0,
};
enum cudaChannelFormatKind {
  cudaChannelFormatKindFloat = 2,
  cudaChannelFormatKindNV12 = 1048577,
  cudaChannelFormatKindNone = 3,
  cudaChannelFormatKindSigned = 0,
  cudaChannelFormatKindSignedBlockCompressed4 = 1048580,
  cudaChannelFormatKindSignedBlockCompressed5 = 1048581,
  cudaChannelFormatKindSignedBlockCompressed6H = 1048582,
  cudaChannelFormatKindSignedNormalized16X1 = 1048583,
  cudaChannelFormatKindSignedNormalized16X2 = 1048584,
  cudaChannelFormatKindSignedNormalized16X4 = 1048585,
  cudaChannelFormatKindSignedNormalized8X1 = 1048586,
  cudaChannelFormatKindSignedNormalized8X2 = 1048587,
  cudaChannelFormatKindSignedNormalized8X4 = 1048588,
  cudaChannelFormatKindUnsigned = 1,
  cudaChannelFormatKindUnsignedBlockCompressed1 = 1048590,
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 1048591,
  cudaChannelFormatKindUnsignedBlockCompressed2 = 1048592,
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 1048593,
  cudaChannelFormatKindUnsignedBlockCompressed3 = 1048594,
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 1048595,
  cudaChannelFormatKindUnsignedBlockCompressed4 = 1048596,
  cudaChannelFormatKindUnsignedBlockCompressed5 = 1048597,
  cudaChannelFormatKindUnsignedBlockCompressed6H = 1048598,
  cudaChannelFormatKindUnsignedBlockCompressed7 = 1048599,
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 1048600,
  cudaChannelFormatKindUnsignedNormalized1010102 = 1048601,
  cudaChannelFormatKindUnsignedNormalized16X1 = 1048602,
  cudaChannelFormatKindUnsignedNormalized16X2 = 1048603,
  cudaChannelFormatKindUnsignedNormalized16X4 = 1048604,
  cudaChannelFormatKindUnsignedNormalized8X1 = 1048605,
  cudaChannelFormatKindUnsignedNormalized8X2 = 1048606,
  cudaChannelFormatKindUnsignedNormalized8X4 = 1048607,
};
enum cudaClusterSchedulingPolicy {
  cudaClusterSchedulingPolicyDefault = 1048576,
  cudaClusterSchedulingPolicyLoadBalancing = 1048577,
  cudaClusterSchedulingPolicySpread = 1048578,
};
enum cudaComputeMode {
  cudaComputeModeDefault = 0,
  cudaComputeModeExclusive = 1,
  cudaComputeModeExclusiveProcess = 3,
  cudaComputeModeProhibited = 2,
};
enum cudaDeviceAttr {
  cudaDevAttrAsyncEngineCount = 2,
  cudaDevAttrCanFlushRemoteWrites = 1048577,
  cudaDevAttrCanMapHostMemory = 3,
  cudaDevAttrCanUseHostPointerForRegisteredMem = 4,
  cudaDevAttrClockRate = 5,
  cudaDevAttrClusterLaunch = 1048581,
  cudaDevAttrComputeCapabilityMajor = 23,
  cudaDevAttrComputeCapabilityMinor = 61,
  cudaDevAttrComputeMode = 6,
  cudaDevAttrComputePreemptionSupported = 7,
  cudaDevAttrConcurrentKernels = 8,
  cudaDevAttrConcurrentManagedAccess = 9,
  cudaDevAttrCooperativeLaunch = 10,
  cudaDevAttrCooperativeMultiDeviceLaunch = 11,
  cudaDevAttrD3D12CigSupported = 1048590,
  cudaDevAttrDeferredMappingCudaArraySupported = 1048591,
  cudaDevAttrDirectManagedMemAccessFromHost = 13,
  cudaDevAttrEccEnabled = 0,
  cudaDevAttrGPUDirectRDMAFlushWritesOptions = 1048594,
  cudaDevAttrGPUDirectRDMASupported = 1048595,
  cudaDevAttrGPUDirectRDMAWritesOrdering = 1048596,
  cudaDevAttrGlobalL1CacheSupported = 14,
  cudaDevAttrGlobalMemoryBusWidth = 59,
  cudaDevAttrGpuOverlap = 12,
  cudaDevAttrGpuPciDeviceId = 1048600,
  cudaDevAttrGpuPciSubsystemId = 1048601,
  cudaDevAttrHostMemoryPoolsSupported = 1048602,
  cudaDevAttrHostNativeAtomicSupported = 15,
  cudaDevAttrHostNumaId = 92,
  cudaDevAttrHostNumaMemoryPoolsSupported = 1048605,
  cudaDevAttrHostNumaMultinodeIpcSupported = 1048606,
  cudaDevAttrHostRegisterReadOnlySupported = 1048607,
  cudaDevAttrHostRegisterSupported = 90,
  cudaDevAttrIntegrated = 16,
  cudaDevAttrIpcEventSupport = 1048610,
  cudaDevAttrIsMultiGpuBoard = 17,
  cudaDevAttrKernelExecTimeout = 18,
  cudaDevAttrL2CacheSize = 19,
  cudaDevAttrLocalL1CacheSupported = 20,
  cudaDevAttrManagedMemory = 24,
  cudaDevAttrMax = 1048616,
  cudaDevAttrMaxAccessPolicyWindowSize = 1,
  cudaDevAttrMaxBlockDimX = 26,
  cudaDevAttrMaxBlockDimY = 27,
  cudaDevAttrMaxBlockDimZ = 28,
  cudaDevAttrMaxBlocksPerMultiprocessor = 25,
  cudaDevAttrMaxGridDimX = 29,
  cudaDevAttrMaxGridDimY = 30,
  cudaDevAttrMaxGridDimZ = 31,
  cudaDevAttrMaxPersistingL2CacheSize = 70,
  cudaDevAttrMaxPitch = 58,
  cudaDevAttrMaxRegistersPerBlock = 71,
  cudaDevAttrMaxRegistersPerMultiprocessor = 72,
  cudaDevAttrMaxSharedMemoryPerBlock = 74,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = 75,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor = 10002,
  cudaDevAttrMaxSurface1DLayeredLayers = 1048632,
  cudaDevAttrMaxSurface1DLayeredWidth = 33,
  cudaDevAttrMaxSurface1DWidth = 32,
  cudaDevAttrMaxSurface2DHeight = 34,
  cudaDevAttrMaxSurface2DLayeredHeight = 35,
  cudaDevAttrMaxSurface2DLayeredLayers = 1048637,
  cudaDevAttrMaxSurface2DLayeredWidth = 1048638,
  cudaDevAttrMaxSurface2DWidth = 1048639,
  cudaDevAttrMaxSurface3DDepth = 36,
  cudaDevAttrMaxSurface3DHeight = 1048641,
  cudaDevAttrMaxSurface3DWidth = 1048642,
  cudaDevAttrMaxSurfaceCubemapLayeredLayers = 1048643,
  cudaDevAttrMaxSurfaceCubemapLayeredWidth = 38,
  cudaDevAttrMaxSurfaceCubemapWidth = 37,
  cudaDevAttrMaxTexture1DLayeredLayers = 1048646,
  cudaDevAttrMaxTexture1DLayeredWidth = 40,
  cudaDevAttrMaxTexture1DLinearWidth = 41,
  cudaDevAttrMaxTexture1DMipmappedWidth = 42,
  cudaDevAttrMaxTexture1DWidth = 39,
  cudaDevAttrMaxTexture2DGatherHeight = 45,
  cudaDevAttrMaxTexture2DGatherWidth = 1048652,
  cudaDevAttrMaxTexture2DHeight = 44,
  cudaDevAttrMaxTexture2DLayeredHeight = 46,
  cudaDevAttrMaxTexture2DLayeredLayers = 1048655,
  cudaDevAttrMaxTexture2DLayeredWidth = 1048656,
  cudaDevAttrMaxTexture2DLinearHeight = 47,
  cudaDevAttrMaxTexture2DLinearPitch = 1048658,
  cudaDevAttrMaxTexture2DLinearWidth = 1048659,
  cudaDevAttrMaxTexture2DMipmappedHeight = 48,
  cudaDevAttrMaxTexture2DMipmappedWidth = 1048661,
  cudaDevAttrMaxTexture2DWidth = 43,
  cudaDevAttrMaxTexture3DDepth = 51,
  cudaDevAttrMaxTexture3DDepthAlt = 52,
  cudaDevAttrMaxTexture3DHeight = 50,
  cudaDevAttrMaxTexture3DHeightAlt = 1048666,
  cudaDevAttrMaxTexture3DWidth = 49,
  cudaDevAttrMaxTexture3DWidthAlt = 1048668,
  cudaDevAttrMaxTextureCubemapLayeredLayers = 1048669,
  cudaDevAttrMaxTextureCubemapLayeredWidth = 54,
  cudaDevAttrMaxTextureCubemapWidth = 53,
  cudaDevAttrMaxThreadsPerBlock = 56,
  cudaDevAttrMaxThreadsPerMultiProcessor = 57,
  cudaDevAttrMaxTimelineSemaphoreInteropSupported = 1048674,
  cudaDevAttrMemSyncDomainCount = 1048675,
  cudaDevAttrMemoryClockRate = 60,
  cudaDevAttrMemoryPoolSupportedHandleTypes = 91,
  cudaDevAttrMemoryPoolsSupported = 88,
  cudaDevAttrMpsEnabled = 1048679,
  cudaDevAttrMultiGpuBoardGroupID = 62,
  cudaDevAttrMultiProcessorCount = 63,
  cudaDevAttrNumaConfig = 1048682,
  cudaDevAttrNumaId = 1048683,
  cudaDevAttrOnlyPartialHostNativeAtomicSupported = 1048684,
  cudaDevAttrPageableMemoryAccess = 65,
  cudaDevAttrPageableMemoryAccessUsesHostPageTables = 66,
  cudaDevAttrPciBusId = 67,
  cudaDevAttrPciDeviceId = 68,
  cudaDevAttrPciDomainId = 69,
  cudaDevAttrReserved122 = 1048690,
  cudaDevAttrReserved123 = 1048691,
  cudaDevAttrReserved124 = 1048692,
  cudaDevAttrReserved127 = 1048693,
  cudaDevAttrReserved128 = 1048694,
  cudaDevAttrReserved129 = 1048695,
  cudaDevAttrReserved132 = 1048696,
  cudaDevAttrReserved141 = 1048697,
  cudaDevAttrReserved145 = 1048698,
  cudaDevAttrReserved92 = 1048699,
  cudaDevAttrReserved93 = 1048700,
  cudaDevAttrReserved94 = 1048701,
  cudaDevAttrReserved96 = 1048702,
  cudaDevAttrReservedSharedMemoryPerBlock = 73,
  cudaDevAttrSingleToDoublePrecisionPerfRatio = 77,
  cudaDevAttrSparseCudaArraySupported = 1048705,
  cudaDevAttrStreamPrioritiesSupported = 78,
  cudaDevAttrSurfaceAlignment = 79,
  cudaDevAttrTccDriver = 80,
  cudaDevAttrTextureAlignment = 81,
  cudaDevAttrTexturePitchAlignment = 82,
  cudaDevAttrTimelineSemaphoreInteropSupported = 1048711,
  cudaDevAttrTotalConstantMemory = 83,
  cudaDevAttrUnifiedAddressing = 85,
  cudaDevAttrVulkanCigSupported = 1048714,
  cudaDevAttrWarpSize = 87,
};
enum cudaDeviceP2PAttr {
  cudaDevP2PAttrAccessSupported = 1,
  cudaDevP2PAttrCudaArrayAccessSupported = 3,
  cudaDevP2PAttrNativeAtomicSupported = 2,
  cudaDevP2PAttrPerformanceRank = 0,
};
enum cudaDriverEntryPointQueryResult {
  cudaDriverEntryPointSuccess = 0,
  cudaDriverEntryPointSymbolNotFound = 1,
  cudaDriverEntryPointVersionNotSufficent = 2,
};
enum cudaError {
  cudaErrorAddressOfConstant = 1048576,
  cudaErrorAlreadyAcquired = 210,
  cudaErrorAlreadyMapped = 208,
  cudaErrorApiFailureBase = 1048579,
  cudaErrorArrayIsMapped = 207,
  cudaErrorAssert = 710,
  cudaErrorCallRequiresNewerDriver = 1048582,
  cudaErrorCapturedEvent = 907,
  cudaErrorCdpNotSupported = 1048584,
  cudaErrorCdpVersionMismatch = 1048585,
  cudaErrorCompatNotSupportedOnDevice = 1048586,
  cudaErrorContained = 1048587,
  cudaErrorContextIsDestroyed = 709,
  cudaErrorCooperativeLaunchTooLarge = 720,
  cudaErrorCudartUnloading = 4,
  cudaErrorDeviceAlreadyInUse = 216,
  cudaErrorDeviceNotLicensed = 1048592,
  cudaErrorDeviceUninitialized = 201,
  cudaErrorDevicesUnavailable = 1048594,
  cudaErrorDuplicateSurfaceName = 1048595,
  cudaErrorDuplicateTextureName = 1048596,
  cudaErrorDuplicateVariableName = 1048597,
  cudaErrorECCUncorrectable = 214,
  cudaErrorExternalDevice = 1048599,
  cudaErrorFileNotFound = 301,
  cudaErrorFunctionNotLoaded = 1048601,
  cudaErrorGraphExecUpdateFailure = 910,
  cudaErrorHardwareStackError = 1048603,
  cudaErrorHostMemoryAlreadyRegistered = 712,
  cudaErrorHostMemoryNotRegistered = 713,
  cudaErrorIllegalAddress = 700,
  cudaErrorIllegalInstruction = 1048607,
  cudaErrorIllegalState = 401,
  cudaErrorIncompatibleDriverContext = 1048609,
  cudaErrorInitializationError = 3,
  cudaErrorInsufficientDriver = 35,
  cudaErrorInvalidAddressSpace = 1048612,
  cudaErrorInvalidChannelDescriptor = 911,
  cudaErrorInvalidClusterSize = 1048614,
  cudaErrorInvalidConfiguration = 9,
  cudaErrorInvalidDevice = 101,
  cudaErrorInvalidDeviceFunction = 98,
  cudaErrorInvalidDevicePointer = 17,
  cudaErrorInvalidFilterSetting = 1048619,
  cudaErrorInvalidGraphicsContext = 219,
  cudaErrorInvalidHostPointer = 1048621,
  cudaErrorInvalidKernelImage = 200,
  cudaErrorInvalidMemcpyDirection = 21,
  cudaErrorInvalidNormSetting = 1048624,
  cudaErrorInvalidPc = 1048625,
  cudaErrorInvalidPitchValue = 12,
  cudaErrorInvalidPtx = 218,
  cudaErrorInvalidResourceConfiguration = 1048628,
  cudaErrorInvalidResourceHandle = 400,
  cudaErrorInvalidResourceType = 1048630,
  cudaErrorInvalidSource = 300,
  cudaErrorInvalidSurface = 1048632,
  cudaErrorInvalidSymbol = 13,
  cudaErrorInvalidTexture = 912,
  cudaErrorInvalidTextureBinding = 1048635,
  cudaErrorInvalidValue = 1,
  cudaErrorJitCompilationDisabled = 1048637,
  cudaErrorJitCompilerNotFound = 1048638,
  cudaErrorLaunchFailure = 719,
  cudaErrorLaunchFileScopedSurf = 1048640,
  cudaErrorLaunchFileScopedTex = 1048641,
  cudaErrorLaunchIncompatibleTexturing = 1048642,
  cudaErrorLaunchMaxDepthExceeded = 1048643,
  cudaErrorLaunchOutOfResources = 701,
  cudaErrorLaunchPendingCountExceeded = 1048645,
  cudaErrorLaunchTimeout = 702,
  cudaErrorLossyQuery = 1048647,
  cudaErrorMapBufferObjectFailed = 205,
  cudaErrorMemoryAllocation = 2,
  cudaErrorMemoryValueTooLarge = 1048650,
  cudaErrorMisalignedAddress = 1048651,
  cudaErrorMissingConfiguration = 52,
  cudaErrorMixedDeviceExecution = 1048653,
  cudaErrorMpsClientTerminated = 1048654,
  cudaErrorMpsConnectionFailed = 1048655,
  cudaErrorMpsMaxClientsReached = 1048656,
  cudaErrorMpsMaxConnectionsReached = 1048657,
  cudaErrorMpsRpcFailure = 1048658,
  cudaErrorMpsServerNotReady = 1048659,
  cudaErrorNoDevice = 100,
  cudaErrorNoKernelImageForDevice = 209,
  cudaErrorNotMapped = 211,
  cudaErrorNotMappedAsArray = 212,
  cudaErrorNotMappedAsPointer = 213,
  cudaErrorNotPermitted = 1048665,
  cudaErrorNotReady = 600,
  cudaErrorNotSupported = 801,
  cudaErrorNotYetImplemented = 1048668,
  cudaErrorNvlinkUncorrectable = 1048669,
  cudaErrorOperatingSystem = 304,
  cudaErrorPeerAccessAlreadyEnabled = 704,
  cudaErrorPeerAccessNotEnabled = 705,
  cudaErrorPeerAccessUnsupported = 217,
  cudaErrorPriorLaunchFailure = 53,
  cudaErrorProfilerAlreadyStarted = 7,
  cudaErrorProfilerAlreadyStopped = 8,
  cudaErrorProfilerDisabled = 5,
  cudaErrorProfilerNotInitialized = 6,
  cudaErrorSetOnActiveProcess = 708,
  cudaErrorSharedObjectInitFailed = 303,
  cudaErrorSharedObjectSymbolNotFound = 302,
  cudaErrorSoftwareValidityNotEstablished = 1048682,
  cudaErrorStartupFailure = 1048683,
  cudaErrorStreamCaptureImplicit = 906,
  cudaErrorStreamCaptureInvalidated = 901,
  cudaErrorStreamCaptureIsolation = 905,
  cudaErrorStreamCaptureMerge = 902,
  cudaErrorStreamCaptureUnjoined = 904,
  cudaErrorStreamCaptureUnmatched = 903,
  cudaErrorStreamCaptureUnsupported = 900,
  cudaErrorStreamCaptureWrongThread = 908,
  cudaErrorStreamDetached = 1048692,
  cudaErrorStubLibrary = 1048693,
  cudaErrorSymbolNotFound = 500,
  cudaErrorSyncDepthExceeded = 1048695,
  cudaErrorSynchronizationError = 1048696,
  cudaErrorSystemDriverMismatch = 1048697,
  cudaErrorSystemNotReady = 1048698,
  cudaErrorTensorMemoryLeak = 1048699,
  cudaErrorTextureFetchFailed = 1048700,
  cudaErrorTextureNotBound = 1048701,
  cudaErrorTimeout = 1048702,
  cudaErrorTooManyPeers = 1048703,
  cudaErrorUnknown = 999,
  cudaErrorUnmapBufferObjectFailed = 206,
  cudaErrorUnsupportedDevSideSync = 1048706,
  cudaErrorUnsupportedExecAffinity = 1048707,
  cudaErrorUnsupportedLimit = 215,
  cudaErrorUnsupportedPtxVersion = 1048709,
  cudaErrorVersionTranslation = 1048710,
  cudaSuccess = 0,
};
enum cudaExternalMemoryHandleType {
  cudaExternalMemoryHandleTypeD3D11Resource = 6,
  cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7,
  cudaExternalMemoryHandleTypeD3D12Heap = 4,
  cudaExternalMemoryHandleTypeD3D12Resource = 5,
  cudaExternalMemoryHandleTypeNvSciBuf = 8,
  cudaExternalMemoryHandleTypeOpaqueFd = 1,
  cudaExternalMemoryHandleTypeOpaqueWin32 = 2,
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
};
enum cudaExternalSemaphoreHandleType {
  cudaExternalSemaphoreHandleTypeD3D11Fence = 5,
  cudaExternalSemaphoreHandleTypeD3D12Fence = 4,
  cudaExternalSemaphoreHandleTypeKeyedMutex = 7,
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
  cudaExternalSemaphoreHandleTypeNvSciSync = 6,
  cudaExternalSemaphoreHandleTypeOpaqueFd = 1,
  cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2,
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
};
enum cudaTextureFilterMode {
  cudaFilterModeLinear = 1,
  cudaFilterModePoint = 0,
};
enum cudaFlushGPUDirectRDMAWritesOptions {
  cudaFlushGPUDirectRDMAWritesOptionHost = 1,
  cudaFlushGPUDirectRDMAWritesOptionMemOps = 2,
};
enum cudaFuncAttribute {
  cudaFuncAttributeClusterDimMustBeSet = 1048576,
  cudaFuncAttributeClusterSchedulingPolicyPreference = 1048577,
  cudaFuncAttributeMax = 10,
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributeNonPortableClusterSizeAllowed = 1048580,
  cudaFuncAttributePreferredSharedMemoryCarveout = 9,
  cudaFuncAttributeRequiredClusterDepth = 1048582,
  cudaFuncAttributeRequiredClusterHeight = 1048583,
  cudaFuncAttributeRequiredClusterWidth = 1048584,
};
enum cudaFuncCache {
  cudaFuncCachePreferEqual = 3,
  cudaFuncCachePreferL1 = 2,
  cudaFuncCachePreferNone = 0,
  cudaFuncCachePreferShared = 1,
};
enum cudaGLDeviceList {
  cudaGLDeviceListAll = 1,
  cudaGLDeviceListCurrentFrame = 2,
  cudaGLDeviceListNextFrame = 3,
};
enum cudaGPUDirectRDMAWritesOrdering {
  cudaGPUDirectRDMAWritesOrderingAllDevices = 200,
  cudaGPUDirectRDMAWritesOrderingNone = 0,
  cudaGPUDirectRDMAWritesOrderingOwner = 100,
};
enum cudaGraphConditionalNodeType {
  cudaGraphCondTypeIf = 1048576,
  cudaGraphCondTypeSwitch = 1048577,
  cudaGraphCondTypeWhile = 1048578,
};
enum cudaGraphDebugDotFlags {
  cudaGraphDebugDotFlagsEventNodeParams = 64,
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 128,
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 256,
  cudaGraphDebugDotFlagsHandles = 1024,
  cudaGraphDebugDotFlagsHostNodeParams = 32,
  cudaGraphDebugDotFlagsKernelNodeAttributes = 512,
  cudaGraphDebugDotFlagsKernelNodeParams = 4,
  cudaGraphDebugDotFlagsMemcpyNodeParams = 8,
  cudaGraphDebugDotFlagsMemsetNodeParams = 16,
  cudaGraphDebugDotFlagsVerbose = 1,
};
enum cudaGraphDependencyType_enum {
  cudaGraphDependencyTypeDefault = 0,
  cudaGraphDependencyTypeProgrammatic = 1,
};
enum cudaGraphExecUpdateResult {
  cudaGraphExecUpdateError = 1,
  cudaGraphExecUpdateErrorAttributesChanged = 1048577,
  cudaGraphExecUpdateErrorFunctionChanged = 4,
  cudaGraphExecUpdateErrorNodeTypeChanged = 3,
  cudaGraphExecUpdateErrorNotSupported = 6,
  cudaGraphExecUpdateErrorParametersChanged = 5,
  cudaGraphExecUpdateErrorTopologyChanged = 2,
  cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7,
  cudaGraphExecUpdateSuccess = 0,
};
enum cudaGraphInstantiateResult {
  cudaGraphInstantiateError = 1,
  cudaGraphInstantiateInvalidStructure = 2,
  cudaGraphInstantiateMultipleDevicesNotSupported = 4,
  cudaGraphInstantiateNodeOperationNotSupported = 3,
  cudaGraphInstantiateSuccess = 0,
};
enum cudaGraphInstantiateFlags {
  cudaGraphInstantiateFlagAutoFreeOnLaunch = 1,
  cudaGraphInstantiateFlagDeviceLaunch = 4,
  cudaGraphInstantiateFlagUpload = 2,
  cudaGraphInstantiateFlagUseNodePriority = 8,
};
enum cudaGraphMemAttributeType {
  cudaGraphMemAttrReservedMemCurrent = 2,
  cudaGraphMemAttrReservedMemHigh = 3,
  cudaGraphMemAttrUsedMemCurrent = 0,
  cudaGraphMemAttrUsedMemHigh = 1,
};
enum cudaGraphNodeType {
  cudaGraphNodeTypeConditional = 1048576,
  cudaGraphNodeTypeCount = 15,
  cudaGraphNodeTypeEmpty = 5,
  cudaGraphNodeTypeEventRecord = 7,
  cudaGraphNodeTypeExtSemaphoreSignal = 8,
  cudaGraphNodeTypeExtSemaphoreWait = 9,
  cudaGraphNodeTypeGraph = 4,
  cudaGraphNodeTypeHost = 3,
  cudaGraphNodeTypeKernel = 0,
  cudaGraphNodeTypeMemAlloc = 10,
  cudaGraphNodeTypeMemFree = 11,
  cudaGraphNodeTypeMemcpy = 1,
  cudaGraphNodeTypeMemset = 2,
  cudaGraphNodeTypeWaitEvent = 6,
};
enum cudaUserObjectRetainFlags {
  cudaGraphUserObjectMove = 1,
};
enum cudaGraphicsMapFlags {
  cudaGraphicsMapFlagsNone = 0,
  cudaGraphicsMapFlagsReadOnly = 1,
  cudaGraphicsMapFlagsWriteDiscard = 2,
};
enum cudaGraphicsRegisterFlags {
  cudaGraphicsRegisterFlagsNone = 0,
  cudaGraphicsRegisterFlagsReadOnly = 1,
  cudaGraphicsRegisterFlagsSurfaceLoadStore = 4,
  cudaGraphicsRegisterFlagsTextureGather = 8,
  cudaGraphicsRegisterFlagsWriteDiscard = 2,
};
enum cudaJitOption {
  cudaJitCacheMode = 14,
  cudaJitErrorLogBuffer = 5,
  cudaJitErrorLogBufferSizeBytes = 6,
  cudaJitFallbackStrategy = 10,
  cudaJitGenerateDebugInfo = 11,
  cudaJitGenerateLineInfo = 13,
  cudaJitInfoLogBuffer = 3,
  cudaJitInfoLogBufferSizeBytes = 4,
  cudaJitLogVerbose = 12,
  cudaJitMaxRegisters = 0,
  cudaJitMaxThreadsPerBlock = 27,
  cudaJitMinCtaPerSm = 26,
  cudaJitOptimizationLevel = 7,
  cudaJitOverrideDirectiveValues = 28,
  cudaJitPositionIndependentCode = 25,
  cudaJitThreadsPerBlock = 1,
  cudaJitWallTime = 2,
};
enum cudaJit_CacheMode {
  cudaJitCacheOptionCA = 2,
  cudaJitCacheOptionCG = 1,
  cudaJitCacheOptionNone = 0,
};
enum cudaLaunchAttributeID {
  cudaKernelNodeAttributeAccessPolicyWindow = 1,
  cudaKernelNodeAttributeClusterDimension = 1048577,
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference = 1048578,
  cudaKernelNodeAttributeCooperative = 2,
  cudaKernelNodeAttributeDeviceUpdatableKernelNode = 1048580,
  cudaKernelNodeAttributeMemSyncDomain = 10,
  cudaKernelNodeAttributeMemSyncDomainMap = 9,
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling = 1048583,
  cudaKernelNodeAttributePreferredSharedMemoryCarveout = 1048584,
  cudaKernelNodeAttributePriority = 8,
  cudaLaunchAttributeAccessPolicyWindow = 1048586,
  cudaLaunchAttributeClusterDimension = 1048587,
  cudaLaunchAttributeClusterSchedulingPolicyPreference = 1048588,
  cudaLaunchAttributeCooperative = 1048589,
  cudaLaunchAttributeDeviceUpdatableKernelNode = 1048590,
  cudaLaunchAttributeIgnore = 1048591,
  cudaLaunchAttributeLaunchCompletionEvent = 1048592,
  cudaLaunchAttributeMemSyncDomain = 1048593,
  cudaLaunchAttributeMemSyncDomainMap = 1048594,
  cudaLaunchAttributeNvlinkUtilCentricScheduling = 1048595,
  cudaLaunchAttributePortableClusterSizeMode = 1048596,
  cudaLaunchAttributePreferredClusterDimension = 1048597,
  cudaLaunchAttributePreferredSharedMemoryCarveout = 1048598,
  cudaLaunchAttributePriority = 1048599,
  cudaLaunchAttributeProgrammaticEvent = 1048600,
  cudaLaunchAttributeProgrammaticStreamSerialization = 1048601,
  cudaLaunchAttributeSharedMemoryMode = 1048602,
  cudaLaunchAttributeSynchronizationPolicy = 3,
  cudaStreamAttributeAccessPolicyWindow = 1048604,
  cudaStreamAttributeMemSyncDomain = 1048605,
  cudaStreamAttributeMemSyncDomainMap = 1048606,
  cudaStreamAttributePriority = 1048607,
  cudaStreamAttributeSynchronizationPolicy = 1048608,
};
enum cudaLaunchMemSyncDomain {
  cudaLaunchMemSyncDomainDefault = 0,
  cudaLaunchMemSyncDomainRemote = 1,
};
enum cudaLibraryOption {
  cudaLibraryBinaryIsPreserved = 1,
  cudaLibraryHostUniversalFunctionAndDataTable = 0,
};
enum cudaLimit {
  cudaLimitDevRuntimePendingLaunchCount = 1048576,
  cudaLimitDevRuntimeSyncDepth = 1048577,
  cudaLimitMallocHeapSize = 2,
  cudaLimitMaxL2FetchGranularity = 1048579,
  cudaLimitPersistingL2CacheSize = 1048580,
  cudaLimitPrintfFifoSize = 1,
  cudaLimitStackSize = 0,
};
enum cudaMemAccessFlags {
  cudaMemAccessFlagsProtNone = 0,
  cudaMemAccessFlagsProtRead = 1,
  cudaMemAccessFlagsProtReadWrite = 3,
};
enum cudaMemoryAdvise {
  cudaMemAdviseSetAccessedBy = 5,
  cudaMemAdviseSetPreferredLocation = 3,
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetAccessedBy = 6,
  cudaMemAdviseUnsetPreferredLocation = 4,
  cudaMemAdviseUnsetReadMostly = 2,
};
enum cudaMemAllocationType {
  cudaMemAllocationTypeInvalid = 0,
  cudaMemAllocationTypeManaged = 1048577,
  cudaMemAllocationTypeMax = 2147483647,
  cudaMemAllocationTypePinned = 1,
};
enum cudaMemAllocationHandleType {
  cudaMemHandleTypeFabric = 1048576,
  cudaMemHandleTypeNone = 0,
  cudaMemHandleTypePosixFileDescriptor = 1,
  cudaMemHandleTypeWin32 = 2,
  cudaMemHandleTypeWin32Kmt = 4,
};
enum cudaMemLocationType {
  cudaMemLocationTypeDevice = 1,
  cudaMemLocationTypeHost = 2,
  cudaMemLocationTypeHostNuma = 3,
  cudaMemLocationTypeHostNumaCurrent = 4,
  cudaMemLocationTypeInvalid = 0,
  cudaMemLocationTypeInvisible = 1048581,
  cudaMemLocationTypeNone = 1048582,
};
enum cudaMemPoolAttr {
  cudaMemPoolAttrAllocationType = 1048576,
  cudaMemPoolAttrExportHandleTypes = 1048577,
  cudaMemPoolAttrHwDecompressEnabled = 1048578,
  cudaMemPoolAttrLocationId = 1048579,
  cudaMemPoolAttrLocationType = 1048580,
  cudaMemPoolAttrMaxPoolSize = 1048581,
  cudaMemPoolAttrReleaseThreshold = 4,
  cudaMemPoolAttrReservedMemCurrent = 5,
  cudaMemPoolAttrReservedMemHigh = 6,
  cudaMemPoolAttrUsedMemCurrent = 7,
  cudaMemPoolAttrUsedMemHigh = 8,
  cudaMemPoolReuseAllowInternalDependencies = 3,
  cudaMemPoolReuseAllowOpportunistic = 2,
  cudaMemPoolReuseFollowEventDependencies = 1,
};
enum cudaMemRangeAttribute {
  cudaMemRangeAttributeAccessedBy = 3,
  cudaMemRangeAttributeLastPrefetchLocation = 4,
  cudaMemRangeAttributeLastPrefetchLocationId = 1048578,
  cudaMemRangeAttributeLastPrefetchLocationType = 1048579,
  cudaMemRangeAttributePreferredLocation = 2,
  cudaMemRangeAttributePreferredLocationId = 1048581,
  cudaMemRangeAttributePreferredLocationType = 1048582,
  cudaMemRangeAttributeReadMostly = 1,
};
enum cudaMemcpyKind {
  cudaMemcpyDefault = 4,
  cudaMemcpyDeviceToDevice = 3,
  cudaMemcpyDeviceToHost = 2,
  cudaMemcpyHostToDevice = 1,
  cudaMemcpyHostToHost = 0,
};
enum cudaMemcpyFlags {
  cudaMemcpyFlagDefault = 0,
  cudaMemcpyFlagPreferOverlapWithCompute = 1,
};
enum cudaMemcpy3DOperandType {
  cudaMemcpyOperandTypeArray = 2,
  cudaMemcpyOperandTypeMax = 2147483647,
  cudaMemcpyOperandTypePointer = 1,
};
enum cudaMemcpySrcAccessOrder {
  cudaMemcpySrcAccessOrderAny = 3,
  cudaMemcpySrcAccessOrderDuringApiCall = 2,
  cudaMemcpySrcAccessOrderInvalid = 0,
  cudaMemcpySrcAccessOrderMax = 2147483647,
  cudaMemcpySrcAccessOrderStream = 1,
};
enum cudaMemoryType {
  cudaMemoryTypeDevice = 2,
  cudaMemoryTypeHost = 1,
  cudaMemoryTypeManaged = 3,
  cudaMemoryTypeUnregistered = 0,
};
enum cudaJit_Fallback {
  cudaPreferBinary = 1,
  cudaPreferPtx = 0,
};
enum cudaTextureReadMode {
  cudaReadModeElementType = 0,
  cudaReadModeNormalizedFloat = 1,
};
enum cudaResourceViewFormat {
  cudaResViewFormatFloat1 = 22,
  cudaResViewFormatFloat2 = 23,
  cudaResViewFormatFloat4 = 24,
  cudaResViewFormatHalf1 = 19,
  cudaResViewFormatHalf2 = 20,
  cudaResViewFormatHalf4 = 21,
  cudaResViewFormatNone = 0,
  cudaResViewFormatSignedBlockCompressed4 = 29,
  cudaResViewFormatSignedBlockCompressed5 = 31,
  cudaResViewFormatSignedBlockCompressed6H = 33,
  cudaResViewFormatSignedChar1 = 4,
  cudaResViewFormatSignedChar2 = 5,
  cudaResViewFormatSignedChar4 = 6,
  cudaResViewFormatSignedInt1 = 16,
  cudaResViewFormatSignedInt2 = 17,
  cudaResViewFormatSignedInt4 = 18,
  cudaResViewFormatSignedShort1 = 10,
  cudaResViewFormatSignedShort2 = 11,
  cudaResViewFormatSignedShort4 = 12,
  cudaResViewFormatUnsignedBlockCompressed1 = 25,
  cudaResViewFormatUnsignedBlockCompressed2 = 26,
  cudaResViewFormatUnsignedBlockCompressed3 = 27,
  cudaResViewFormatUnsignedBlockCompressed4 = 28,
  cudaResViewFormatUnsignedBlockCompressed5 = 30,
  cudaResViewFormatUnsignedBlockCompressed6H = 32,
  cudaResViewFormatUnsignedBlockCompressed7 = 34,
  cudaResViewFormatUnsignedChar1 = 1,
  cudaResViewFormatUnsignedChar2 = 2,
  cudaResViewFormatUnsignedChar4 = 3,
  cudaResViewFormatUnsignedInt1 = 13,
  cudaResViewFormatUnsignedInt2 = 14,
  cudaResViewFormatUnsignedInt4 = 15,
  cudaResViewFormatUnsignedShort1 = 7,
  cudaResViewFormatUnsignedShort2 = 8,
  cudaResViewFormatUnsignedShort4 = 9,
};
enum cudaResourceType {
  cudaResourceTypeArray = 0,
  cudaResourceTypeLinear = 2,
  cudaResourceTypeMipmappedArray = 1,
  cudaResourceTypePitch2D = 3,
};
enum cudaRoundMode {
  cudaRoundMinInf = 1048576,
  cudaRoundNearest = 1048577,
  cudaRoundPosInf = 1048578,
  cudaRoundZero = 1048579,
};
enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault = 0,
  cudaSharedMemBankSizeEightByte = 2,
  cudaSharedMemBankSizeFourByte = 1,
};
enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = 1048576,
  cudaSharedmemCarveoutMaxL1 = 1048577,
  cudaSharedmemCarveoutMaxShared = 1048578,
};
enum cudaStreamUpdateCaptureDependenciesFlags {
  cudaStreamAddCaptureDependencies = 0,
  cudaStreamSetCaptureDependencies = 1,
};
enum cudaStreamCaptureMode {
  cudaStreamCaptureModeGlobal = 0,
  cudaStreamCaptureModeRelaxed = 2,
  cudaStreamCaptureModeThreadLocal = 1,
};
enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusActive = 1,
  cudaStreamCaptureStatusInvalidated = 2,
  cudaStreamCaptureStatusNone = 0,
};
enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1,
  cudaSyncPolicyBlockingSync = 4,
  cudaSyncPolicySpin = 2,
  cudaSyncPolicyYield = 3,
};
enum cudaUserObjectFlags {
  cudaUserObjectNoDestructorSync = 1,
};
enum CUDAlogLevel_enum { cu2hip_CUDAlogLevel_enum };
struct CUeglStreamConnection_st;
struct CUevent_st;
struct CUexternalMemory_st;
struct CUexternalSemaphore_st;
struct CUfunc_st;
struct CUgraphDeviceUpdatableNode_st;
struct CUgraphExec_st;
struct CUgraphNode_st;
struct CUgraph_st;
struct CUkern_st;
struct CUmemPoolHandle_st;
struct CUstream_st;
struct CUuserObject_st;
typedef struct cudaArray cudaArray;
typedef cu2hip_unknown cudaArrayMemoryRequirements;
typedef cu2hip_unknown cudaArraySparseProperties;
typedef cu2hip_unknown cudaAsyncCallback;
typedef cu2hip_unknown cudaAsyncCallbackEntry;
typedef cu2hip_unknown cudaAsyncCallbackHandle_t;
typedef cu2hip_unknown cudaAsyncNotificationInfo;
typedef cu2hip_unknown cudaAsyncNotificationInfo_t;
typedef cu2hip_unknown cudaAsyncNotificationType;
enum cudaAsyncNotificationType_enum { cu2hip_cudaAsyncNotificationType_enum };
typedef cu2hip_unknown cudaAtomicOperation;
typedef cu2hip_unknown cudaAtomicOperationCapability;
typedef cu2hip_unknown cudaCGScope;
typedef enum cudaClusterSchedulingPolicy cudaClusterSchedulingPolicy;
typedef struct cudaConditionalNodeParams cudaConditionalNodeParams;
typedef cu2hip_unknown cudaDevResource;
typedef cu2hip_unknown cudaDevResourceDesc_t;
typedef cu2hip_unknown cudaDevResourceType;
struct cudaDevResource_st;
typedef cu2hip_unknown cudaDevSmResource;
typedef cu2hip_unknown cudaDevSmResourceGroupParams;
struct cudaDevSmResourceGroupParams_st;
typedef cu2hip_unknown cudaDevSmResourceGroup_flags;
typedef cu2hip_unknown cudaDevSmResourceSplitByCount_flags;
typedef cu2hip_unknown cudaDevWorkqueueConfigResource;
typedef cu2hip_unknown cudaDevWorkqueueConfigScope;
typedef cu2hip_unknown cudaDevWorkqueueResource;
typedef cu2hip_unknown cudaDeviceNumaConfig;
typedef cu2hip_unknown cudaEglColorFormat;
enum cudaEglColorFormat_enum { cu2hip_cudaEglColorFormat_enum };
typedef cu2hip_unknown cudaEglFrame;
typedef cu2hip_unknown cudaEglFrameType;
enum cudaEglFrameType_enum { cu2hip_cudaEglFrameType_enum };
struct cudaEglFrame_st;
typedef cu2hip_unknown cudaEglPlaneDesc;
struct cudaEglPlaneDesc_st;
typedef cu2hip_unknown cudaEglResourceLocationFlags;
enum cudaEglResourceLocationFlags_enum { cu2hip_cudaEglResourceLocationFlags_enum };
typedef cu2hip_unknown cudaEglStreamConnection;
typedef cu2hip_unknown cudaEmulationMantissaControl;
typedef cu2hip_unknown cudaEmulationMantissaControl_t;
typedef cu2hip_unknown cudaEmulationSpecialValuesSupport;
typedef cu2hip_unknown cudaEmulationSpecialValuesSupport_t;
typedef cu2hip_unknown cudaEmulationStrategy;
typedef cu2hip_unknown cudaEmulationStrategy_t;
struct cudaExecutionContext_st;
typedef cu2hip_unknown cudaExecutionContext_t;
typedef cu2hip_unknown cudaFlushGPUDirectRDMAWritesScope;
typedef cu2hip_unknown cudaFlushGPUDirectRDMAWritesTarget;
typedef cu2hip_unknown cudaGLMapFlags;
typedef cu2hip_unknown cudaGetDriverEntryPointFlags;
typedef cu2hip_unknown cudaGraphChildGraphNodeOwnership;
typedef cu2hip_unknown cudaGraphConditionalHandleFlags;
typedef enum cudaGraphConditionalNodeType cudaGraphConditionalNodeType;
typedef cu2hip_unknown cudaGraphDeviceNode_t;
typedef struct cudaGraphExecUpdateResultInfo cudaGraphExecUpdateResultInfo;
struct cudaGraphExecUpdateResultInfo_st;
typedef cu2hip_unknown cudaGraphKernelNodeField;
typedef cu2hip_unknown cudaGraphKernelNodeUpdate;
typedef cu2hip_unknown cudaGraphicsCubeFace;
typedef struct cudaGraphicsResource cudaGraphicsResource;
typedef cu2hip_unknown cudaHostTaskSyncMode;
typedef cu2hip_unknown cudaKernelFunctionType;
typedef cu2hip_unknown cudaLaunchAttributePortableClusterMode;
typedef cu2hip_unknown cudaLogIterator;
typedef cu2hip_unknown cudaLogLevel;
typedef cu2hip_unknown cudaLogsCallbackHandle;
typedef cu2hip_unknown cudaLogsCallback_t;
struct cudaMemFabricHandle_st;
typedef cu2hip_unknown cudaMemFabricHandle_t;
typedef cu2hip_unknown cudaOccCacheConfig;
enum cudaOccCacheConfig_enum { cu2hip_cudaOccCacheConfig_enum };
typedef cu2hip_unknown cudaOccCarveoutConfig;
enum cudaOccCarveoutConfig_enum { cu2hip_cudaOccCarveoutConfig_enum };
typedef cu2hip_unknown cudaOccDeviceProp;
typedef cu2hip_unknown cudaOccDeviceState;
typedef cu2hip_unknown cudaOccError;
enum cudaOccError_enum { cu2hip_cudaOccError_enum };
typedef cu2hip_unknown cudaOccFuncAttributes;
typedef cu2hip_unknown cudaOccFuncShmemConfig;
enum cudaOccFuncShmemConfig_enum { cu2hip_cudaOccFuncShmemConfig_enum };
typedef cu2hip_unknown cudaOccLimitingFactor;
enum cudaOccLimitingFactor_enum { cu2hip_cudaOccLimitingFactor_enum };
typedef cu2hip_unknown cudaOccPartitionedGCConfig;
enum cudaOccPartitionedGCConfig_enum { cu2hip_cudaOccPartitionedGCConfig_enum };
typedef cu2hip_unknown cudaOccPartitionedGCSupport;
enum cudaOccPartitionedGCSupport_enum { cu2hip_cudaOccPartitionedGCSupport_enum };
typedef cu2hip_unknown cudaOccResult;
typedef cu2hip_unknown cudaOutputMode;
typedef cu2hip_unknown cudaOutputMode_t;
typedef enum cudaRoundMode cudaRoundMode;
typedef enum cudaSharedCarveout cudaSharedCarveout;
typedef cu2hip_unknown cudaSharedMemoryMode;
typedef cu2hip_unknown cudaSurfaceFormatMode;
typedef cu2hip_unknown cudalibraryHostUniversalFunctionAndDataTable;
typedef enum cudaJitOption cudaJitOption;
typedef enum cudaJit_CacheMode cudaJit_CacheMode;
typedef enum cudaJit_Fallback cudaJit_Fallback;
typedef enum cudaLibraryOption cudaLibraryOption;
struct CUuuid_st;
typedef struct cudaDeviceProp cudaDeviceProp;
typedef enum cudaMemoryType cudaMemoryType;
typedef struct cudaPointerAttributes cudaPointerAttributes;
typedef enum cudaError cudaError;
typedef enum cudaError cudaError_t;
typedef enum cudaDeviceAttr cudaDeviceAttr;
typedef enum cudaComputeMode cudaComputeMode;
typedef enum cudaFlushGPUDirectRDMAWritesOptions cudaFlushGPUDirectRDMAWritesOptions;
typedef enum cudaGPUDirectRDMAWritesOrdering cudaGPUDirectRDMAWritesOrdering;
typedef enum cudaChannelFormatKind cudaChannelFormatKind;
typedef struct cudaChannelFormatDesc cudaChannelFormatDesc;
typedef cudaArray *cudaArray_t;
typedef const cudaArray *cudaArray_const_t;
typedef struct cudaMipmappedArray cudaMipmappedArray;
typedef cudaMipmappedArray *cudaMipmappedArray_t;
typedef const cudaMipmappedArray *cudaMipmappedArray_const_t;
typedef enum cudaResourceType cudaResourceType;
typedef enum cudaResourceViewFormat cudaResourceViewFormat;
typedef struct cudaResourceDesc cudaResourceDesc;
typedef struct cudaResourceViewDesc cudaResourceViewDesc;
typedef enum cudaMemcpyKind cudaMemcpyKind;
typedef struct cudaPitchedPtr cudaPitchedPtr;
typedef struct cudaExtent cudaExtent;
typedef struct cudaPos cudaPos;
typedef struct cudaMemcpy3DParms cudaMemcpy3DParms;
typedef enum cudaMemLocationType cudaMemLocationType;
typedef struct cudaMemLocation cudaMemLocation;
typedef enum cudaMemcpyFlags cudaMemcpyFlags;
typedef enum cudaMemcpySrcAccessOrder cudaMemcpySrcAccessOrder;
typedef struct cudaMemcpyAttributes cudaMemcpyAttributes;
typedef enum cudaMemcpy3DOperandType cudaMemcpy3DOperandType;
typedef struct cudaOffset3D cudaOffset3D;
typedef struct cudaMemcpy3DOperand cudaMemcpy3DOperand;
typedef struct cudaMemcpy3DBatchOp cudaMemcpy3DBatchOp;
typedef struct cudaMemcpy3DPeerParms cudaMemcpy3DPeerParms;
typedef enum cudaTextureAddressMode cudaTextureAddressMode;
typedef enum cudaTextureFilterMode cudaTextureFilterMode;
typedef enum cudaTextureReadMode cudaTextureReadMode;
typedef struct textureReference textureReference;
typedef struct cudaTextureDesc cudaTextureDesc;
typedef struct cudaTextureDesc cudaTextureDesc_v2;
typedef struct surfaceReference surfaceReference;
typedef enum cudaSurfaceBoundaryMode cudaSurfaceBoundaryMode;
typedef enum cudaDeviceP2PAttr cudaDeviceP2PAttr;
typedef enum cudaDriverEntryPointQueryResult cudaDriverEntryPointQueryResult;
typedef struct CUstream_st *cudaStream_t;
struct cudaIpcMemHandle_st;
typedef struct cudaIpcMemHandle_st cudaIpcMemHandle_t;
struct cudaIpcEventHandle_st;
typedef struct cudaIpcEventHandle_st cudaIpcEventHandle_t;
typedef struct CUfunc_st *cudaFunction_t;
typedef struct CUkern_st *cudaKernel_t;
typedef struct CUmemPoolHandle_st *cudaMemPool_t;
typedef struct cudaFuncAttributes cudaFuncAttributes;
typedef struct CUevent_st *cudaEvent_t;
typedef enum cudaLimit cudaLimit;
typedef enum cudaMemoryAdvise cudaMemoryAdvise;
typedef enum cudaMemRangeAttribute cudaMemRangeAttribute;
typedef enum cudaMemPoolAttr cudaMemPoolAttr;
typedef enum cudaMemAccessFlags cudaMemAccessFlags;
typedef struct cudaMemAccessDesc cudaMemAccessDesc;
typedef enum cudaMemAllocationType cudaMemAllocationType;
typedef enum cudaMemAllocationHandleType cudaMemAllocationHandleType;
typedef struct cudaMemPoolProps cudaMemPoolProps;
typedef struct cudaMemPoolPtrExportData cudaMemPoolPtrExportData;
typedef enum cudaFuncAttribute cudaFuncAttribute;
typedef enum cudaFuncCache cudaFuncCache;
typedef enum cudaSharedMemConfig cudaSharedMemConfig;
typedef struct cudaLaunchParams cudaLaunchParams;
typedef enum cudaExternalMemoryHandleType cudaExternalMemoryHandleType;
typedef struct cudaExternalMemoryHandleDesc cudaExternalMemoryHandleDesc;
typedef struct cudaExternalMemoryBufferDesc cudaExternalMemoryBufferDesc;
typedef struct cudaExternalMemoryMipmappedArrayDesc cudaExternalMemoryMipmappedArrayDesc;
typedef struct cudaExternalMemory_t_st *cudaExternalMemory_t;
typedef enum cudaExternalSemaphoreHandleType cudaExternalSemaphoreHandleType;
typedef struct cudaExternalSemaphoreHandleDesc cudaExternalSemaphoreHandleDesc;
typedef struct cudaExternalSemaphore_t_st *cudaExternalSemaphore_t;
typedef struct cudaExternalSemaphoreSignalParams cudaExternalSemaphoreSignalParams;
typedef struct cudaExternalSemaphoreSignalParams cudaExternalSemaphoreSignalParams_v1;
typedef struct cudaExternalSemaphoreWaitParams cudaExternalSemaphoreWaitParams;
typedef struct cudaExternalSemaphoreWaitParams cudaExternalSemaphoreWaitParams_v1;
typedef enum cudaGraphicsMapFlags cudaGraphicsMapFlags;
typedef enum cudaGraphicsRegisterFlags cudaGraphicsRegisterFlags;
typedef cudaGraphicsResource *cudaGraphicsResource_t;
typedef struct CUgraph_st *cudaGraph_t;
typedef struct CUgraphNode_st *cudaGraphNode_t;
typedef struct CUgraphExec_st *cudaGraphExec_t;
typedef struct CUuserObject_st *cudaUserObject_t;
typedef enum cudaGraphNodeType cudaGraphNodeType;
typedef void (*cudaHostFn_t)(void *);
typedef struct cudaHostNodeParams cudaHostNodeParams;
typedef struct cudaHostNodeParamsV2 cudaHostNodeParamsV2;
typedef struct cudaKernelNodeParams cudaKernelNodeParams;
typedef struct cudaKernelNodeParamsV2 cudaKernelNodeParamsV2;
typedef struct cudaMemsetParams cudaMemsetParams;
typedef struct cudaMemsetParamsV2 cudaMemsetParamsV2;
typedef struct cudaMemAllocNodeParams cudaMemAllocNodeParams;
typedef struct cudaMemAllocNodeParamsV2 cudaMemAllocNodeParamsV2;
typedef enum cudaAccessProperty cudaAccessProperty;
typedef struct cudaAccessPolicyWindow cudaAccessPolicyWindow;
typedef struct cudaLaunchMemSyncDomainMap_st cudaLaunchMemSyncDomainMap;
struct cudaLaunchMemSyncDomainMap_st;
typedef enum cudaLaunchMemSyncDomain cudaLaunchMemSyncDomain;
typedef enum cudaSynchronizationPolicy cudaSynchronizationPolicy;
typedef enum cudaLaunchAttributeID cudaLaunchAttributeID;
typedef union cudaLaunchAttributeValue cudaLaunchAttributeValue;
typedef enum cudaGraphExecUpdateResult cudaGraphExecUpdateResult;
typedef enum cudaStreamCaptureMode cudaStreamCaptureMode;
typedef enum cudaStreamCaptureStatus cudaStreamCaptureStatus;
typedef enum cudaStreamUpdateCaptureDependenciesFlags cudaStreamUpdateCaptureDependenciesFlags;
typedef enum cudaGraphMemAttributeType cudaGraphMemAttributeType;
typedef enum cudaUserObjectFlags cudaUserObjectFlags;
typedef enum cudaUserObjectRetainFlags cudaUserObjectRetainFlags;
typedef enum cudaGraphInstantiateFlags cudaGraphInstantiateFlags;
typedef enum cudaGraphDebugDotFlags cudaGraphDebugDotFlags;
typedef enum cudaGraphInstantiateResult cudaGraphInstantiateResult;
typedef struct cudaGraphInstantiateParams_st cudaGraphInstantiateParams;
struct cudaGraphInstantiateParams_st;
typedef struct cudaExternalSemaphoreSignalNodeParams cudaExternalSemaphoreSignalNodeParams;
typedef struct cudaExternalSemaphoreSignalNodeParamsV2 cudaExternalSemaphoreSignalNodeParamsV2;
typedef struct cudaExternalSemaphoreWaitNodeParams cudaExternalSemaphoreWaitNodeParams;
typedef struct cudaExternalSemaphoreWaitNodeParamsV2 cudaExternalSemaphoreWaitNodeParamsV2;
typedef struct cudaMemcpyNodeParams cudaMemcpyNodeParams;
typedef struct cudaChildGraphNodeParams cudaChildGraphNodeParams;
typedef struct cudaEventWaitNodeParams cudaEventWaitNodeParams;
typedef struct cudaEventRecordNodeParams cudaEventRecordNodeParams;
typedef struct cudaMemFreeNodeParams cudaMemFreeNodeParams;
typedef struct cudaGraphNodeParams cudaGraphNodeParams;
typedef enum cudaGraphDependencyType_enum cudaGraphDependencyType;
typedef struct cudaGraphEdgeData_st cudaGraphEdgeData;
struct cudaGraphEdgeData_st;
typedef struct cudaLaunchAttribute_st cudaLaunchAttribute;
struct cudaLaunchAttribute_st;
struct cudaLaunchConfig_st;
typedef struct cudaLaunchConfig_st cudaLaunchConfig_t;
typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void *);
typedef enum cudaDataType cudaDataType;
typedef enum cudaDataType cudaDataType_t;
typedef cu2hip_unknown libraryPropertyType;
typedef cu2hip_unknown libraryPropertyType_t;
typedef enum cudaGLDeviceList cudaGLDeviceList;
#define CUDA_EGL_MAX_PLANES CU2HIP_UNKNOWN
#define CUDA_IPC_HANDLE_SIZE 64
#define cudaArrayColorAttachment CU2HIP_UNKNOWN
#define cudaArrayCubemap 0x04
#define cudaArrayDefault 0x00
#define cudaArrayDeferredMapping CU2HIP_UNKNOWN
#define cudaArrayLayered 0x01
#define cudaArraySparse CU2HIP_UNKNOWN
#define cudaArraySparsePropertiesSingleMipTail CU2HIP_UNKNOWN
#define cudaArraySurfaceLoadStore 0x02
#define cudaArrayTextureGather 0x08
#define cudaCooperativeLaunchMultiDeviceNoPostSync 0x02
#define cudaCooperativeLaunchMultiDeviceNoPreSync 0x01
#define cudaCpuDeviceId ((int )-1)
#define cudaDeviceBlockingSync 0x4
#define cudaDeviceLmemResizeToMax 0x10
#define cudaDeviceMapHost 0x8
#define cudaDeviceMask CU2HIP_UNKNOWN
#define cudaDevicePropDontCare CU2HIP_UNKNOWN
#define cudaDeviceScheduleAuto 0x0
#define cudaDeviceScheduleBlockingSync 0x4
#define cudaDeviceScheduleMask 0x7
#define cudaDeviceScheduleSpin 0x1
#define cudaDeviceScheduleYield 0x2
#define cudaDeviceSyncMemops CU2HIP_UNKNOWN
#define cudaEventBlockingSync 0x1
#define cudaEventDefault 0x0
#define cudaEventDisableTiming 0x2
#define cudaEventInterprocess 0x4
#define cudaEventRecordDefault 0x00
#define cudaEventRecordExternal 0x01
#define cudaEventWaitDefault 0x00
#define cudaEventWaitExternal 0x01
#define cudaExternalMemoryDedicated 0x1
#define cudaExternalSemaphoreSignalSkipNvSciBufMemSync CU2HIP_UNKNOWN
#define cudaExternalSemaphoreWaitSkipNvSciBufMemSync CU2HIP_UNKNOWN
#define cudaGraphKernelNodePortDefault 0
#define cudaGraphKernelNodePortLaunchCompletion 2
#define cudaGraphKernelNodePortProgrammatic 1
#define cudaHostAllocDefault 0x0
#define cudaHostAllocMapped 0x2
#define cudaHostAllocPortable 0x1
#define cudaHostAllocWriteCombined 0x4
#define cudaHostRegisterDefault 0x0
#define cudaHostRegisterIoMemory 0x4
#define cudaHostRegisterMapped 0x2
#define cudaHostRegisterPortable 0x1
#define cudaHostRegisterReadOnly 0x08
#define cudaInitDeviceFlagsAreValid CU2HIP_UNKNOWN
#define cudaInvalidDeviceId ((int )-2)
#define cudaIpcMemLazyEnablePeerAccess 0x01
#define cudaMemAttachGlobal 0x01
#define cudaMemAttachHost 0x02
#define cudaMemAttachSingle 0x04
#define cudaMemPoolCreateUsageHwDecompress CU2HIP_UNKNOWN
#define cudaNvSciSyncAttrSignal CU2HIP_UNKNOWN
#define cudaNvSciSyncAttrWait CU2HIP_UNKNOWN
#define cudaOccupancyDefault 0x00
#define cudaOccupancyDisableCachingOverride 0x01
#define cudaPeerAccessDefault CU2HIP_UNKNOWN
#define cudaStreamDefault 0x00
#define cudaStreamFireAndForget CU2HIP_UNKNOWN
#define cudaStreamGraphFireAndForget CU2HIP_UNKNOWN
#define cudaStreamGraphFireAndForgetAsSibling CU2HIP_UNKNOWN
#define cudaStreamGraphTailLaunch CU2HIP_UNKNOWN
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamNonBlocking 0x01
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaStreamTailLaunch CU2HIP_UNKNOWN
#define cudaTextureType1D 0x01
#define cudaTextureType1DLayered 0xF1
#define cudaTextureType2D 0x02
#define cudaTextureType2DLayered 0xF2
#define cudaTextureType3D 0x03
#define cudaTextureTypeCubemap 0x0C
#define cudaTextureTypeCubemapLayered 0xFC
#endif
