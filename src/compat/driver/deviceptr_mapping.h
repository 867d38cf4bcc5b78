// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Driver calls on an integer device pointer: virtual memory, pools, sharing, hints and queries.
#ifndef CU2HIP_COMPAT_DEVICEPTR_MAPPING_H
#define CU2HIP_COMPAT_DEVICEPTR_MAPPING_H

#include "deviceptr.h"
#include "host_memory.h"
#include "managed.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <string.h>

static inline hipError_t cu2hipMemAddressReserve(cu2hipDeviceptr *address, size_t bytes,
                                                 size_t alignment, cu2hipDeviceptr wanted,
                                                 unsigned long long flags) {
#if CU2HIP_AMD
  return hipMemAddressReserve((void **)address, bytes, alignment, CU2HIP_POINTER(wanted), flags);
#else
  return hipMemAddressReserve(address, bytes, alignment, wanted, flags);
#endif
}

static inline hipError_t cu2hipMemAddressFree(cu2hipDeviceptr address, size_t bytes) {
  return hipMemAddressFree(CU2HIP_DEVICEPTR(address), bytes);
}

static inline hipError_t cu2hipMemMap(cu2hipDeviceptr address, size_t bytes, size_t offset,
                                      hipMemGenericAllocationHandle_t handle,
                                      unsigned long long flags) {
  return hipMemMap(CU2HIP_DEVICEPTR(address), bytes, offset, handle, flags);
}

static inline hipError_t cu2hipMemUnmap(cu2hipDeviceptr address, size_t bytes) {
  return hipMemUnmap(CU2HIP_DEVICEPTR(address), bytes);
}

static inline hipError_t cu2hipMemSetAccess(cu2hipDeviceptr address, size_t bytes,
                                            const hipMemAccessDesc *access, size_t count) {
  return hipMemSetAccess(CU2HIP_DEVICEPTR(address), bytes, access, count);
}

static inline hipError_t cu2hipMemGetAccess(unsigned long long *flags,
                                            const hipMemLocation *location,
                                            cu2hipDeviceptr address) {
  return hipMemGetAccess(flags, location, CU2HIP_DEVICEPTR(address));
}

static inline hipError_t cu2hipMemAllocFromPoolAsync(cu2hipDeviceptr *address, size_t bytes,
                                                     hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)address, bytes, pool, stream);
}

static inline hipError_t cu2hipMemPoolExportPointer(hipMemPoolPtrExportData *shared,
                                                    cu2hipDeviceptr address) {
  return hipMemPoolExportPointer(shared, CU2HIP_POINTER(address));
}

static inline hipError_t cu2hipMemPoolImportPointer(cu2hipDeviceptr *address, hipMemPool_t pool,
                                                    hipMemPoolPtrExportData *shared) {
  return hipMemPoolImportPointer((void **)address, pool, shared);
}

static inline hipError_t cu2hipIpcGetMemHandle(hipIpcMemHandle_t *handle, cu2hipDeviceptr address) {
  return hipIpcGetMemHandle(handle, CU2HIP_POINTER(address));
}

static inline hipError_t cu2hipIpcOpenMemHandle(cu2hipDeviceptr *address, hipIpcMemHandle_t handle,
                                                unsigned flags) {
  return hipIpcOpenMemHandle((void **)address, handle, flags);
}

static inline hipError_t cu2hipIpcCloseMemHandle(cu2hipDeviceptr address) {
  return hipIpcCloseMemHandle(CU2HIP_POINTER(address));
}

static inline hipError_t
cu2hipExternalMemoryGetMappedBuffer(cu2hipDeviceptr *address, hipExternalMemory_t memory,
                                    const hipExternalMemoryBufferDesc *buffer) {
  return hipExternalMemoryGetMappedBuffer((void **)address, memory, buffer);
}

static inline hipError_t cu2hipGraphicsResourceGetMappedPointer(cu2hipDeviceptr *address,
                                                                size_t *bytes,
                                                                hipGraphicsResource_t resource) {
  return hipGraphicsResourceGetMappedPointer((void **)address, bytes, resource);
}

// HIP writes one byte of some answers and four of others, where CUDA writes four and eight.
static inline void cu2hip_clear_answer(void *value, hipPointer_attribute attribute) {
#if CU2HIP_AMD
  if (value && (attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS ||
                attribute == HIP_POINTER_ATTRIBUTE_IS_MANAGED ||
                attribute == HIP_POINTER_ATTRIBUTE_MAPPED)) {
    memset(value, 0, sizeof(unsigned));
  } else if (value && (attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID ||
                       attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE)) {
    memset(value, 0, sizeof(uint64_t));
  }
#else
  (void)value, (void)attribute;
#endif
}

static inline void cu2hip_mend_answer(void *value, hipPointer_attribute attribute,
                                      cu2hipDeviceptr address) {
#if CU2HIP_AMD
  const unsigned read_and_write = 3;
  hipPointerAttribute_t all;
  if (cu2hip_is_pageable(CU2HIP_POINTER(address))) {
    return;
  }
  if (attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE && CU2HIP_ROCM_SINCE(6, 0)) {
    (void)cu2hipMemGetAddressRange(NULL, (size_t *)value, address); // It may pass 4 GiB.
  } else if (attribute == HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS) {
    *(unsigned *)value = read_and_write; // HIP gives the flags of the allocation.
  } else if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && CU2HIP_ROCM_SINCE(6, 0) &&
             hipPointerGetAttributes(&all, CU2HIP_POINTER(address)) == hipSuccess &&
             all.isManaged) {
    *(unsigned *)value = hipMemoryTypeDevice;
  }
#else
  (void)value, (void)attribute, (void)address;
#endif
}

static inline hipError_t cu2hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                                   cu2hipDeviceptr address) {
  cu2hip_clear_answer(value, attribute);
  const hipError_t error = hipPointerGetAttribute(value, attribute, CU2HIP_DEVICEPTR(address));
  if (error == hipSuccess) {
    cu2hip_mend_answer(value, attribute, address);
  }
  return error;
}

static inline hipError_t cu2hipPointerGetAttributes(unsigned count,
                                                    hipPointer_attribute *attributes, void **values,
                                                    cu2hipDeviceptr address) {
  for (unsigned i = 0; attributes && values && i < count; i++) {
    cu2hip_clear_answer(values[i], attributes[i]);
  }
  const hipError_t error =
      hipDrvPointerGetAttributes(count, attributes, values, CU2HIP_DEVICEPTR(address));
  for (unsigned i = 0; error == hipSuccess && attributes && values && i < count; i++) {
    cu2hip_mend_answer(values[i], attributes[i], address);
  }
  return error;
}

static inline hipError_t cu2hipMemRangeGetAttribute(void *value, size_t value_bytes,
                                                    hipMemRangeAttribute attribute,
                                                    cu2hipDeviceptr address, size_t bytes) {
  return hipMemRangeGetAttribute(value, value_bytes, attribute, CU2HIP_POINTER(address), bytes);
}

static inline hipError_t cu2hipMemRangeGetAttributes(void **values, size_t *value_bytes,
                                                     hipMemRangeAttribute *attributes, size_t count,
                                                     cu2hipDeviceptr address, size_t bytes) {
  return hipMemRangeGetAttributes(values, value_bytes, attributes, count, CU2HIP_POINTER(address),
                                  bytes);
}

static inline hipError_t cu2hipDrvMemPrefetchAsync(cu2hipDeviceptr address, size_t bytes,
                                                   hipDevice_t device, hipStream_t stream) {
  return hipMemPrefetchAsync(CU2HIP_POINTER(address), bytes, device, stream);
}

static inline hipError_t cu2hipDrvMemPrefetchAsync_v2(cu2hipDeviceptr address, size_t bytes,
                                                      hipMemLocation location, unsigned flags,
                                                      hipStream_t stream) {
  return cu2hipMemPrefetchAsync_v2(CU2HIP_POINTER(address), bytes, location, flags, stream);
}

// To a device's number or to a location.
#define cu2hipDrvMemAdvise(address, ...) cu2hipMemAdvise(CU2HIP_POINTER(address), __VA_ARGS__)

#if CU2HIP_AMD

static inline hipError_t cu2hipPointerSetAttribute(const void *value,
                                                   hipPointer_attribute attribute,
                                                   cu2hipDeviceptr address) {
  return hipPointerSetAttribute(value, attribute, CU2HIP_DEVICEPTR(address));
}

static inline hipError_t cu2hipStreamAttachMemAsync(hipStream_t stream, cu2hipDeviceptr address,
                                                    size_t bytes, unsigned flags) {
  return hipStreamAttachMemAsync(stream, CU2HIP_POINTER(address), bytes, flags);
}

static inline hipError_t cu2hipStreamWaitValue32(hipStream_t stream, cu2hipDeviceptr address,
                                                 uint32_t value, unsigned flags) {
  return hipStreamWaitValue32(stream, CU2HIP_POINTER(address), value, flags, UINT32_MAX);
}

static inline hipError_t cu2hipStreamWaitValue64(hipStream_t stream, cu2hipDeviceptr address,
                                                 uint64_t value, unsigned flags) {
  return hipStreamWaitValue64(stream, CU2HIP_POINTER(address), value, flags, UINT64_MAX);
}

static inline hipError_t cu2hipStreamWriteValue32(hipStream_t stream, cu2hipDeviceptr address,
                                                  uint32_t value, unsigned flags) {
  return hipStreamWriteValue32(stream, CU2HIP_POINTER(address), value, flags);
}

static inline hipError_t cu2hipStreamWriteValue64(hipStream_t stream, cu2hipDeviceptr address,
                                                  uint64_t value, unsigned flags) {
  return hipStreamWriteValue64(stream, CU2HIP_POINTER(address), value, flags);
}

#if CU2HIP_ROCM_SINCE(7, 0)
static inline hipError_t cu2hipMemGetHandleForAddressRange(void *handle, cu2hipDeviceptr address,
                                                           size_t bytes, hipMemRangeHandleType type,
                                                           unsigned long long flags) {
  return hipMemGetHandleForAddressRange(handle, CU2HIP_DEVICEPTR(address), bytes, type, flags);
}
#endif

#else
#define cu2hipPointerSetAttribute(...) hipCUResultTohipError(cuPointerSetAttribute(__VA_ARGS__))
#define cu2hipStreamAttachMemAsync(...) hipCUResultTohipError(cuStreamAttachMemAsync(__VA_ARGS__))
#define cu2hipStreamWaitValue32(...) hipCUResultTohipError(cuStreamWaitValue32(__VA_ARGS__))
#define cu2hipStreamWaitValue64(...) hipCUResultTohipError(cuStreamWaitValue64(__VA_ARGS__))
#define cu2hipStreamWriteValue32(...) hipCUResultTohipError(cuStreamWriteValue32(__VA_ARGS__))
#define cu2hipStreamWriteValue64(...) hipCUResultTohipError(cuStreamWriteValue64(__VA_ARGS__))
#endif

#endif

#endif
