// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Calls of the runtime and driver APIs that HIP lacks, or has with other arguments.
#ifndef CU2HIP_COMPAT_RUNTIME_H
#define CU2HIP_COMPAT_RUNTIME_H

#include "context.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

// With a function from block size to shared memory, every size that is whole waves is tried.
static inline hipError_t cu2hipOccupancyMaxPotentialBlockSize(int *grid, int *block,
                                                              hipFunction_t kernel,
                                                              size_t (*shared_bytes_of)(int),
                                                              size_t shared_bytes, int limit) {
  int largest = 0, device = 0, wave = 0, units = 0;
  hipError_t error = hipSuccess;
  if ((error = hipFuncGetAttribute(&largest, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel))) {
    return error;
  }
  largest = limit > 0 && limit < largest ? limit : largest; // HIP's answer may pass launch bounds.
  if (!shared_bytes_of) {
    return hipModuleOccupancyMaxPotentialBlockSize(grid, block, kernel, shared_bytes, largest);
  }
  if ((error = hipGetDevice(&device)) ||
      (error = hipDeviceGetAttribute(&wave, hipDeviceAttributeWarpSize, device)) ||
      (error = hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, device))) {
    return error;
  }
  int most_threads = 0;
  *grid = *block = 0;
  for (int size = largest; size > 0 && error == hipSuccess; size = (size - 1) / wave * wave) {
    int blocks = 0;
    error = hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size,
                                                               shared_bytes_of(size));
    if (blocks * size > most_threads) {
      most_threads = blocks * size;
      *block = size;
      *grid = blocks * units;
    }
  }
  return error;
}

// Its flag only concerns NVIDIA's caching of global memory.
static inline hipError_t
cu2hipOccupancyMaxPotentialBlockSizeWithFlags(int *grid, int *block, hipFunction_t kernel,
                                              size_t (*shared_bytes_of)(int), size_t shared_bytes,
                                              int limit, unsigned flags) {
  (void)flags;
  return cu2hipOccupancyMaxPotentialBlockSize(grid, block, kernel, shared_bytes_of, shared_bytes,
                                              limit);
}

// A kernel may use all of an AMD GPU's shared memory unasked, and the other attributes are hints.
static inline hipError_t cu2hipFuncSetAttribute(hipFunction_t kernel,
                                                hipFunction_attribute attribute, int value) {
#if CU2HIP_AMD
  int device = 0, most = 0;
  hipError_t error = kernel ? hipSuccess : hipErrorInvalidHandle;
  if (error || attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES ||
      (error = hipGetDevice(&device)) ||
      (error = hipDeviceGetAttribute(&most, hipDeviceAttributeMaxSharedMemoryPerBlock, device))) {
    return error;
  }
  return value <= most ? hipSuccess : hipErrorInvalidValue;
#else
  return hipCUResultTohipError(cuFuncSetAttribute(kernel, attribute, value));
#endif
}

// What follows are hints for hardware that AMD GPUs do not have.
static inline hipError_t cu2hipFuncSetCacheConfig(hipFunction_t kernel, hipFuncCache_t preference) {
  (void)preference;
  return kernel ? hipSuccess : hipErrorInvalidHandle;
}

static inline hipError_t cu2hipFuncSetSharedMemConfig(hipFunction_t kernel,
                                                      hipSharedMemConfig banks) {
  (void)banks;
  return kernel ? hipSuccess : hipErrorInvalidHandle;
}

static inline hipError_t cu2hipCtxResetPersistingL2Cache(void) {
  return hipSuccess;
}

static inline hipError_t cu2hipGraphicsResourceSetMapFlags(hipGraphicsResource_t resource,
                                                           unsigned flags) {
  (void)flags;
  return resource ? hipSuccess : hipErrorInvalidHandle;
}

// Limits that AMD GPUs do not have, and HIP refuses. Setting one does nothing, and it reads as 0.
// An AMD kernel's printf goes straight to the host, with no buffer to fill.
#if CU2HIP_AMD
typedef enum hipLimit_t cu2hip_limit;
#define cu2hipLimitMaxL2FetchGranularity hipLimitPrintfFifoSize
#define cu2hipLimitPersistingL2CacheSize hipLimitPrintfFifoSize
#define cu2hipLimitDevRuntimePendingLaunchCount hipLimitPrintfFifoSize
#define cu2hipLimitDevRuntimeSyncDepth hipLimitPrintfFifoSize
#else
typedef hipLimit_t cu2hip_limit;
#define cu2hipLimitMaxL2FetchGranularity cudaLimitMaxL2FetchGranularity
#define cu2hipLimitPersistingL2CacheSize cudaLimitPersistingL2CacheSize
#define cu2hipLimitDevRuntimePendingLaunchCount cudaLimitDevRuntimePendingLaunchCount
#define cu2hipLimitDevRuntimeSyncDepth cudaLimitDevRuntimeSyncDepth
#endif

static inline hipError_t cu2hipDeviceSetLimit(cu2hip_limit limit, size_t value) {
  return CU2HIP_AMD && limit == hipLimitPrintfFifoSize ? hipSuccess
                                                       : hipDeviceSetLimit(limit, value);
}

static inline hipError_t cu2hipDeviceGetLimit(size_t *value, cu2hip_limit limit) {
  if (CU2HIP_AMD && limit == hipLimitPrintfFifoSize && value) {
    *value = 0;
    return hipSuccess;
  }
  return hipDeviceGetLimit(value, limit);
}

enum cu2hipSharedCarveout {
  cu2hipSharedmemCarveoutDefault = -1,
  cu2hipSharedmemCarveoutMaxL1 = 0,
  cu2hipSharedmemCarveoutMaxShared = 100
};

#if CU2HIP_ROCM_SINCE(7, 2)
// CUDA 13 dropped the index of the copy that failed, and made the lists const.
#define cu2hipMemcpyBatchAsync(to, from, sizes, count, attributes, firsts, attribute_count,        \
                               stream)                                                             \
  cu2hip_copy_batch((void **)(to), (void **)(from), (size_t *)(sizes), count, attributes, firsts,  \
                    attribute_count, stream)

static inline hipError_t cu2hip_copy_batch(void **to, void **from, size_t *sizes, size_t count,
                                           hipMemcpyAttributes *attributes, size_t *firsts,
                                           size_t attribute_count, hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpyBatchAsync(to, from, sizes, count, attributes, firsts, attribute_count, &failed,
                             stream);
}

static inline hipError_t cu2hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp *copies,
                                                  unsigned long long flags, hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}
#endif

#endif

#endif
