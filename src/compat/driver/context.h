// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The driver API's contexts. HIP has one for each device, and the current one is that of the
// current device. It changes the device neither when a context is made nor when one is popped, so
// each thread's stack is kept here.
#ifndef CU2HIP_COMPAT_CONTEXT_H
#define CU2HIP_COMPAT_CONTEXT_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

static inline hipError_t cu2hipInitDevice(int device, unsigned device_flags, unsigned flags) {
  const unsigned flags_are_valid = 1;
  int current = 0;
  hipError_t error = hipGetDevice(&current);
  if (error != hipSuccess || (error = hipSetDevice(device)) != hipSuccess) {
    return error;
  }
  if (flags & flags_are_valid) {
    error = hipSetDeviceFlags(device_flags);
  }
  const hipError_t restored = hipSetDevice(current);
  return error != hipSuccess ? error : restored;
}

// HIP has neither execution affinity nor contexts within graphics, so both must be unused.
typedef struct cu2hipCtxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} cu2hipCtxCreateParams;

#if CU2HIP_AMD

// Of a deeper stack, the oldest entries are overwritten.
#define CU2HIP_CONTEXT_DEPTH 64

typedef struct cu2hip_context_stack {
  int is_used; // Until then, the thread may or may not have used the runtime API.
  int is_empty;
  unsigned depth; // of those below the current one
  struct {
    hipCtx_t context;
    int was_empty;
  } below[CU2HIP_CONTEXT_DEPTH];
} cu2hip_context_stack;

// It is weak, so that all files of a program share it.
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) __thread cu2hip_context_stack cu2hip_contexts;
#ifdef __cplusplus
}
#endif

// A thread starts with the primary context if the runtime API has been at work on its device.
static inline int cu2hip_has_no_context(void) {
  int device = 0, is_active = 0;
  unsigned flags = 0;
  if (cu2hip_contexts.is_used) {
    return cu2hip_contexts.is_empty;
  }
  return hipGetDevice(&device) != hipSuccess ||
         hipDevicePrimaryCtxGetState(device, &flags, &is_active) != hipSuccess || !is_active;
}

static inline hipError_t cu2hip_note_context(hipError_t error, int is_empty) {
  if (error == hipSuccess) {
    cu2hip_contexts.is_used = 1;
    cu2hip_contexts.is_empty = is_empty;
  }
  return error;
}

static inline hipError_t cu2hip_push_context(hipCtx_t context, int was_empty) {
  hipCtx_t before = NULL;
  hipError_t error = context ? hipCtxGetCurrent(&before) : hipErrorInvalidValue;
  if (error == hipSuccess && (error = hipCtxSetCurrent(context)) == hipSuccess) {
    const unsigned place = cu2hip_contexts.depth++ % CU2HIP_CONTEXT_DEPTH;
    cu2hip_contexts.below[place].context = before;
    cu2hip_contexts.below[place].was_empty = was_empty;
  }
  return cu2hip_note_context(error, 0);
}

// In doubt a context lies below, since the runtime API may have made one without a trace.
static inline hipError_t cu2hipCtxPushCurrent(hipCtx_t context) {
  return cu2hip_push_context(context, cu2hip_contexts.is_empty);
}

static inline hipError_t cu2hipCtxPopCurrent(hipCtx_t *popped) {
  hipError_t error = cu2hip_has_no_context() ? hipErrorInvalidContext : hipSuccess;
  if (error == hipSuccess && popped) {
    error = hipCtxGetCurrent(popped);
  }
  if (error != hipSuccess || cu2hip_contexts.depth == 0) {
    return cu2hip_note_context(error, 1);
  }
  const unsigned place = --cu2hip_contexts.depth % CU2HIP_CONTEXT_DEPTH;
  return cu2hip_note_context(hipCtxSetCurrent(cu2hip_contexts.below[place].context),
                             cu2hip_contexts.below[place].was_empty);
}

static inline hipError_t cu2hipCtxSetCurrent(hipCtx_t context) {
  if (context) {
    return cu2hip_note_context(hipCtxSetCurrent(context), 0);
  }
  return cu2hip_has_no_context() ? cu2hip_note_context(hipSuccess, 1) : cu2hipCtxPopCurrent(NULL);
}

static inline hipError_t cu2hipCtxGetCurrent(hipCtx_t *context) {
  if (!context) {
    return hipErrorInvalidValue;
  }
  *context = NULL;
  return cu2hip_contexts.is_empty ? hipSuccess : hipCtxGetCurrent(context);
}

// It makes the device's primary context current.
static inline hipError_t cu2hipSetDevice(int device) {
  return cu2hip_note_context(hipSetDevice(device), 0);
}

static inline hipError_t cu2hipCtxCreate_v2(hipCtx_t *context, unsigned flags, hipDevice_t device) {
  const int was_empty = cu2hip_has_no_context();
  int count = 0;
  hipError_t error = context ? hipGetDeviceCount(&count) : hipErrorInvalidValue;
  if (error == hipSuccess) {
    error = device >= 0 && device < count ? hipCtxCreate(context, flags, device)
                                          : hipErrorInvalidDevice;
  }
  return error == hipSuccess ? cu2hip_push_context(*context, was_empty) : error;
}

static inline hipError_t cu2hipCtxDestroy(hipCtx_t context) {
  hipCtx_t current = NULL;
  hipError_t error = cu2hipCtxGetCurrent(&current);
  if (error == hipSuccess && context && context == current && cu2hip_contexts.is_used) {
    error = cu2hipCtxPopCurrent(NULL);
  }
  return error == hipSuccess ? hipCtxDestroy(context) : error;
}

// HIP's calls for a context's peers return success and do nothing. The device's calls do the work.
static inline hipError_t cu2hip_device_of(hipCtx_t context, int *device) {
  hipCtx_t current = NULL;
  hipError_t error = context ? hipCtxGetCurrent(&current) : hipErrorInvalidContext;
  if (error != hipSuccess || (error = hipCtxSetCurrent(context)) != hipSuccess) {
    return error;
  }
  error = hipGetDevice(device);
  const hipError_t restored = hipCtxSetCurrent(current);
  return error != hipSuccess ? error : restored;
}

static inline hipError_t cu2hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  int device = 0;
  const hipError_t error = cu2hip_device_of(peer, &device);
  return error == hipSuccess ? hipDeviceEnablePeerAccess(device, flags) : error;
}

static inline hipError_t cu2hipCtxDisablePeerAccess(hipCtx_t peer) {
  int device = 0;
  const hipError_t error = cu2hip_device_of(peer, &device);
  return error == hipSuccess ? hipDeviceDisablePeerAccess(device) : error;
}

// Every context since CUDA 3.2 has this version.
static inline hipError_t cu2hipCtxGetApiVersion(hipCtx_t context, unsigned *version) {
  (void)context;
  if (!version) {
    return hipErrorInvalidValue;
  }
  *version = 3020;
  return hipSuccess;
}

static inline hipError_t cu2hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags,
                                                        int *is_active) {
  int current = 0;
  hipError_t error = hipDevicePrimaryCtxGetState(device, flags, is_active);
  if (error != hipSuccess || !flags || (error = hipGetDevice(&current)) != hipSuccess ||
      (error = hipSetDevice(device)) != hipSuccess) {
    return error;
  }
  error = hipGetDeviceFlags(flags);
  const hipError_t restored = hipSetDevice(current);
  return error != hipSuccess ? error : restored;
}

#else
#define cu2hipCtxPushCurrent hipCtxPushCurrent
#define cu2hipCtxPopCurrent hipCtxPopCurrent
#define cu2hipCtxSetCurrent hipCtxSetCurrent
#define cu2hipCtxGetCurrent hipCtxGetCurrent
#define cu2hipSetDevice hipSetDevice
#define cu2hipCtxCreate_v2 hipCtxCreate
#define cu2hipCtxDestroy hipCtxDestroy
#define cu2hipCtxEnablePeerAccess hipCtxEnablePeerAccess
#define cu2hipCtxDisablePeerAccess hipCtxDisablePeerAccess
#define cu2hipCtxGetApiVersion(...) hipCUResultTohipError(cuCtxGetApiVersion(__VA_ARGS__))
#define cu2hipDevicePrimaryCtxGetState hipDevicePrimaryCtxGetState
#endif

static inline hipError_t cu2hipCtxCreate(hipCtx_t *context, const cu2hipCtxCreateParams *params,
                                         unsigned flags, hipDevice_t device) {
  const int is_special = params && (params->numExecAffinityParams || params->cigParams);
  return is_special ? hipErrorNotSupported : cu2hipCtxCreate_v2(context, flags, device);
}

static inline hipError_t cu2hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  const unsigned flags_are_valid = 1;
  return cu2hipInitDevice(device, flags, flags_are_valid);
}

#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

#endif

#endif
