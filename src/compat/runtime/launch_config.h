// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Launches from a configuration struct. Attributes that only tune are dropped. That goes for
// programmatic dependent launch too: it lets two kernels overlap, and stream order keeps its
// meaning.
#ifndef CU2HIP_COMPAT_LAUNCH_CONFIG_H
#define CU2HIP_COMPAT_LAUNCH_CONFIG_H

#include "streams.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

typedef enum cu2hipLaunchAttributeID {
  cu2hipLaunchAttributeIgnore = 0,
  cu2hipLaunchAttributeAccessPolicyWindow = 1,
  cu2hipLaunchAttributeCooperative = 2,
  cu2hipLaunchAttributeSynchronizationPolicy = 3,
  cu2hipLaunchAttributeProgrammaticStreamSerialization = 6,
  cu2hipLaunchAttributeProgrammaticEvent = 7,
  cu2hipLaunchAttributePriority = 8,
  cu2hipLaunchAttributeMemSyncDomainMap = 9,
  cu2hipLaunchAttributeMemSyncDomain = 10,
  cu2hipLaunchAttributeLaunchCompletionEvent = 12,
  cu2hipLaunchAttributePreferredSharedMemoryCarveout = 14,
  cu2hipLaunchAttributeNvlinkUtilCentricScheduling = 16
} cu2hipLaunchAttributeID;

typedef union cu2hipLaunchAttributeValue {
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative, syncPolicy, programmaticStreamSerializationAllowed, priority, memSyncDomain;
  unsigned sharedMemCarveout, nvlinkUtilCentricScheduling;
  struct {
    hipEvent_t event;
    int flags, triggerAtBlockStart;
  } programmaticEvent, launchCompletionEvent;
#if CU2HIP_AMD && CU2HIP_ROCM_SINCE(7, 2)
  hipLaunchMemSyncDomainMap memSyncDomainMap;
#else
  struct {
    unsigned char default_, remote;
  } memSyncDomainMap;
#endif
} cu2hipLaunchAttributeValue;

typedef struct cu2hipLaunchAttribute {
  int id;
  union {
    cu2hipLaunchAttributeValue val, value; // the runtime's name, and the driver's
  };
} cu2hipLaunchAttribute;

typedef struct cu2hipLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cu2hipLaunchAttribute *attrs;
  unsigned numAttrs;
} cu2hipLaunchConfig_t;

typedef struct cu2hipDrvLaunchConfig {
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  hipStream_t hStream;
  cu2hipLaunchAttribute *attrs;
  unsigned numAttrs;
} cu2hipDrvLaunchConfig;

static inline int cu2hip_is_cooperative(const cu2hipLaunchAttribute *attributes, unsigned count) {
  int is_asked = 0;
  for (unsigned i = 0; i < count; i++) {
    is_asked |=
        attributes[i].id == cu2hipLaunchAttributeCooperative && attributes[i].val.cooperative;
  }
  return is_asked;
}

// An event that may come while the kernel runs comes when it has ended.
static inline hipError_t cu2hip_record_launch_events(hipError_t error,
                                                     const cu2hipLaunchAttribute *attributes,
                                                     unsigned count, hipStream_t stream) {
  for (unsigned i = 0; i < count && error == hipSuccess; i++) {
    if (attributes[i].id == cu2hipLaunchAttributeProgrammaticEvent ||
        attributes[i].id == cu2hipLaunchAttributeLaunchCompletionEvent) {
      error = cu2hipEventRecord(attributes[i].val.programmaticEvent.event, stream);
    }
  }
  return error;
}

static inline hipError_t cu2hipLaunchKernelExC(const cu2hipLaunchConfig_t *config,
                                               const void *kernel, void **arguments) {
  const hipError_t error =
      cu2hip_is_cooperative(config->attrs, config->numAttrs)
          ? hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                       (unsigned)config->dynamicSmemBytes, config->stream)
          : hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                            config->dynamicSmemBytes, config->stream);
  return cu2hip_record_launch_events(error, config->attrs, config->numAttrs, config->stream);
}

static inline hipError_t cu2hipDrvLaunchKernelEx(const cu2hipDrvLaunchConfig *c,
                                                 hipFunction_t kernel, void **arguments,
                                                 void **extra) {
  const hipError_t error =
      cu2hip_is_cooperative(c->attrs, c->numAttrs)
          ? hipModuleLaunchCooperativeKernel(kernel, c->gridDimX, c->gridDimY, c->gridDimZ,
                                             c->blockDimX, c->blockDimY, c->blockDimZ,
                                             c->sharedMemBytes, c->hStream, arguments)
          : hipModuleLaunchKernel(kernel, c->gridDimX, c->gridDimY, c->gridDimZ, c->blockDimX,
                                  c->blockDimY, c->blockDimZ, c->sharedMemBytes, c->hStream,
                                  arguments, extra);
  return cu2hip_record_launch_events(error, c->attrs, c->numAttrs, c->hStream);
}

#if CU2HIP_KERNELS
__device__ inline void cu2hipGridDependencySynchronize() {}
__device__ inline void cu2hipTriggerProgrammaticLaunchCompletion() {}
#endif

#ifdef __cplusplus
// Passing the arguments as the kernel's own parameters converts them as a launch would.
template <class... Parameters> struct cu2hip_launcher {
  static hipError_t launch(const cu2hipLaunchConfig_t *config, const void *kernel,
                           Parameters... values) {
    void *arguments[] = {(void *)&values..., nullptr};
    return cu2hipLaunchKernelExC(config, kernel, arguments);
  }
};

template <class... Parameters, class... Arguments>
hipError_t cu2hipLaunchKernelEx(const cu2hipLaunchConfig_t *config, void (*kernel)(Parameters...),
                                Arguments &&...arguments) {
  return cu2hip_launcher<Parameters...>::launch(config, (const void *)kernel,
                                                static_cast<Arguments &&>(arguments)...);
}
#endif

#endif

#endif
