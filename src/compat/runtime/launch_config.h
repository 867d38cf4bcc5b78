// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Launches from a configuration struct, for ROCm before 7.0.
#ifndef CU2HIP_COMPAT_LAUNCH_CONFIG_H
#define CU2HIP_COMPAT_LAUNCH_CONFIG_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

typedef enum cu2hipLaunchAttributeID {
  cu2hipLaunchAttributeIgnore = 0,
  cu2hipLaunchAttributeCooperative = 2,
  cu2hipLaunchAttributePriority = 8 // a hint, which is dropped
} cu2hipLaunchAttributeID;

typedef struct cu2hipLaunchAttribute {
  int id;
  union {
    int cooperative;
    int priority;
  } val;
} cu2hipLaunchAttribute;

typedef struct cu2hipLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cu2hipLaunchAttribute *attrs;
  unsigned numAttrs;
} cu2hipLaunchConfig_t;

static inline hipError_t cu2hipLaunchKernelExC(const cu2hipLaunchConfig_t *config,
                                               const void *kernel, void **arguments) {
  for (unsigned i = 0; i < config->numAttrs; i++) {
    if (config->attrs[i].id == cu2hipLaunchAttributeCooperative &&
        config->attrs[i].val.cooperative) {
      return hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                        (unsigned)config->dynamicSmemBytes, config->stream);
    }
  }
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                         config->dynamicSmemBytes, config->stream);
}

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
