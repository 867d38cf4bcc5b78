// Allocating, copying and filling memory.
#include "runtime.h"

#include <cstdlib>
#include <cstring>
#include <map>

namespace {

struct Allocation {
  size_t size;
  hipMemoryType type;
};

// Never destroyed: the program's own destructors may free memory after this file's have run.
std::map<char *, Allocation> &allocations() {
  static auto *all = new std::map<char *, Allocation>;
  return *all;
}

size_t rounded_up(size_t size) {
  return (size + 255) / 256 * 256;
}

size_t unused_bytes() {
  size_t bytes = 0;
  (void)hipDeviceTotalMem(&bytes, 0);
  for (const auto &[start, allocation] : allocations()) {
    bytes -= allocation.size;
  }
  return bytes;
}

hipError_t allocate(void **out, size_t size, hipMemoryType type) {
  char *memory = nullptr;
  if (size > 0) {
    memory = size <= unused_bytes() ? static_cast<char *>(aligned_alloc(256, rounded_up(size)))
                                    : nullptr;
    if (!memory) {
      return device_error(hipErrorOutOfMemory);
    }
    memset(memory, 0, size);
    allocations()[memory] = {size, type};
  }
  return answer(out, memory);
}

const std::pair<char *const, Allocation> *allocation_of(const void *pointer) {
  char *address = static_cast<char *>(const_cast<void *>(pointer));
  auto found = allocations().upper_bound(address);
  if (found == allocations().begin()) {
    return nullptr;
  }
  --found;
  return address < found->first + found->second.size ? &*found : nullptr;
}

bool overruns(const void *pointer, size_t size) {
  const auto *found = allocation_of(pointer);
  return found && static_cast<const char *>(pointer) + size > found->first + found->second.size;
}

hipPitchedPtr rows(const void *start, size_t pitch) {
  return {const_cast<void *>(start), pitch, 0, 0};
}

hipPitchedPtr moved(hipPitchedPtr memory, size_t bytes, size_t y, size_t z) {
  memory.ptr = static_cast<char *>(memory.ptr) + bytes + (y + z * memory.ysize) * memory.pitch;
  return memory;
}

hipError_t now(const Work &work) {
  work();
  return print_flush();
}

} // namespace

Work memory_copy(hipPitchedPtr to, hipPitchedPtr from, hipExtent extent) {
  return [=] {
    for (size_t z = 0; z < extent.depth; z++) {
      for (size_t y = 0; y < extent.height; y++) {
        memmove(moved(to, 0, y, z).ptr, moved(from, 0, y, z).ptr, extent.width);
      }
    }
  };
}

// Where an array takes part, widths count its elements.
Work memory_copy_3d(const hipMemcpy3DParms &c) {
  size_t to_unit = 1, from_unit = 1;
  const hipPitchedPtr to = c.dstArray ? image_memory(c.dstArray, &to_unit) : c.dstPtr;
  const hipPitchedPtr from = c.srcArray ? image_memory(c.srcArray, &from_unit) : c.srcPtr;
  return memory_copy(
      moved(to, c.dstPos.x * to_unit, c.dstPos.y, c.dstPos.z),
      moved(from, c.srcPos.x * from_unit, c.srcPos.y, c.srcPos.z),
      {c.extent.width * std::max(to_unit, from_unit), c.extent.height, c.extent.depth});
}

Work memory_fill(const hipMemsetParams &fill) {
  return [=] {
    for (size_t y = 0; y < fill.height; y++) {
      char *row = static_cast<char *>(fill.dst) + y * fill.pitch;
      for (size_t byte = 0; byte < fill.width * fill.elementSize; byte++) {
        row[byte] = static_cast<char>(fill.value >> (byte & (fill.elementSize - 1)) * 8);
      }
    }
  };
}

hipError_t hipMalloc(void **out, size_t size) {
  return allocate(out, size, hipMemoryTypeDevice);
}
hipError_t hipMallocAsync(void **out, size_t size, hipStream_t) {
  return hipMalloc(out, size);
}
hipError_t hipMallocHost(void **out, size_t size) {
  return allocate(out, size, hipMemoryTypeHost);
}
hipError_t hipMemAllocHost(void **out, size_t size) {
  return allocate(out, size, hipMemoryTypeHost);
}
hipError_t hipHostMalloc(void **out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeHost);
}
hipError_t hipHostAlloc(void **out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeHost);
}

hipError_t hipMallocManaged(void **out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeManaged);
}

hipError_t hipMallocPitch(void **out, size_t *pitch, size_t width, size_t height) {
  *pitch = rounded_up(width);
  return hipMalloc(out, *pitch * height);
}

hipError_t hipMalloc3D(hipPitchedPtr *out, hipExtent extent) {
  *out = {nullptr, 0, extent.width, extent.height};
  return hipMallocPitch(&out->ptr, &out->pitch, extent.width, extent.height * extent.depth);
}

hipError_t hipFree(void *pointer) {
  if (pointer && !allocations().erase(static_cast<char *>(pointer))) {
    return device_error(hipErrorInvalidValue);
  }
  free(pointer);
  return print_flush();
}

// A graph may use the memory again, so what is freed during a capture is kept.
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  hipStreamCaptureStatus status;
  (void)hipStreamIsCapturing(stream, &status);
  return status == hipStreamCaptureStatusNone ? hipFree(pointer) : hipSuccess;
}

hipError_t hipHostFree(void *pointer) {
  return hipFree(pointer);
}
hipError_t hipFreeHost(void *pointer) {
  return hipFree(pointer);
}
hipError_t hipHostRegister(void *, size_t, unsigned) {
  return hipSuccess;
}
hipError_t hipHostUnregister(void *) {
  return hipSuccess;
}
hipError_t hipHostGetDevicePointer(void **out, void *host, unsigned) {
  return answer(out, host);
}
hipError_t hipMemPrefetchAsync(const void *, size_t, int, hipStream_t) {
  return hipSuccess;
}
hipError_t hipMemAdvise(const void *, size_t, hipMemoryAdvise, int) {
  return hipSuccess;
}
hipError_t hipMemAdvise_v2(const void *, size_t, hipMemoryAdvise, hipMemLocation) {
  return hipSuccess;
}
hipError_t hipStreamAttachMemAsync(hipStream_t, void *, size_t, unsigned) {
  return hipSuccess;
}
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int) {
  return answer(pool, nullptr);
}
hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr, void *) {
  return hipSuccess;
}
hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t) {
  return hipSuccess;
}

hipError_t hipMemPrefetchAsync_v2(const void *, size_t, hipMemLocation, unsigned, hipStream_t) {
  return hipSuccess;
}

hipError_t hipMemGetInfo(size_t *unused, size_t *total) {
  *unused = unused_bytes();
  return hipDeviceTotalMem(total, 0);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *out, const void *pointer) {
  const auto *found = allocation_of(pointer);
  void *address = const_cast<void *>(pointer);
  const hipMemoryType type = found ? found->second.type : hipMemoryTypeUnregistered;
  return answer(out, hipPointerAttribute_t{type, 0, found ? address : nullptr,
                                           type == hipMemoryTypeDevice ? nullptr : address,
                                           type == hipMemoryTypeManaged, 0});
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind,
                          hipStream_t stream) {
  if (size > 0 && (!to || !from || overruns(to, size) || overruns(from, size))) {
    return device_error(hipErrorInvalidValue);
  }
  return stream_submit(stream, memory_copy(rows(to, 0), rows(from, 0), {size, 1, 1}));
}

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  (void)print_flush();
  return hipMemcpyAsync(to, from, size, kind, stream);
}

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  return hipMemcpyWithStream(to, from, size, kind, nullptr);
}

#define DRIVER_COPY(name, Source)                                                                  \
  hipError_t name(void *to, Source from, size_t size) {                                            \
    return hipMemcpy(to, from, size, hipMemcpyDefault);                                            \
  }                                                                                                \
  hipError_t name##Async(void *to, Source from, size_t size, hipStream_t stream) {                 \
    return hipMemcpyAsync(to, from, size, hipMemcpyDefault, stream);                               \
  }
DRIVER_COPY(hipMemcpyHtoD, const void *)
DRIVER_COPY(hipMemcpyDtoH, void *)
DRIVER_COPY(hipMemcpyDtoD, void *)

hipError_t hipMemcpyPeer(void *to, int, const void *from, int, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDefault);
}

hipError_t hipMemcpyPeerAsync(void *to, int, const void *from, int, size_t size,
                              hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDefault, stream);
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind, hipStream_t stream) {
  return stream_submit(stream,
                       memory_copy(rows(to, to_pitch), rows(from, from_pitch), {width, height, 1}));
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, nullptr);
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
  return now(memory_copy_3d(*copy));
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream) {
  return stream_submit(stream, memory_copy_3d(*copy));
}

hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind) {
  return now(memory_copy(moved(image_memory(to), x, y, 0), rows(from, pitch), {width, height, 1}));
}

hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind) {
  return now(memory_copy(rows(to, pitch), moved(image_memory(from), x, y, 0), {width, height, 1}));
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind,
                                   hipStream_t stream) {
  return stream_submit(
      stream, memory_copy(moved(image_memory(to), x, y, 0), rows(from, pitch), {width, height, 1}));
}

hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind,
                                     hipStream_t stream) {
  return stream_submit(
      stream, memory_copy(rows(to, pitch), moved(image_memory(from), x, y, 0), {width, height, 1}));
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D *c) {
  const auto side = [](hipMemoryType type, const void *host, void *device, hipArray_t array,
                       size_t pitch) {
    return type == hipMemoryTypeArray ? image_memory(array)
                                      : rows(type == hipMemoryTypeHost ? host : device, pitch);
  };
  return now(
      memory_copy(moved(side(c->dstMemoryType, c->dstHost, c->dstDevice, c->dstArray, c->dstPitch),
                        c->dstXInBytes, c->dstY, 0),
                  moved(side(c->srcMemoryType, c->srcHost, c->srcDevice, c->srcArray, c->srcPitch),
                        c->srcXInBytes, c->srcY, 0),
                  {c->WidthInBytes, c->Height, 1}));
}

#define FILL(name, Value, bytes)                                                                   \
  hipError_t name##Async(void *to, Value value, size_t count, hipStream_t stream) {                \
    if (count > 0 && (!to || overruns(to, count * (bytes)))) {                                     \
      return device_error(hipErrorInvalidValue);                                                   \
    }                                                                                              \
    return stream_submit(stream, memory_fill({to, bytes, 1, 0, static_cast<u32>(value), count}));  \
  }                                                                                                \
  hipError_t name(void *to, Value value, size_t count) {                                           \
    return name##Async(to, value, count, nullptr);                                                 \
  }
FILL(hipMemset, int, 1)
FILL(hipMemsetD8, unsigned char, 1)
FILL(hipMemsetD16, unsigned short, 2)
FILL(hipMemsetD32, int, 4)

hipError_t hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return now(memory_fill({to, 1, height, pitch, static_cast<u32>(value), width}));
}

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  for (size_t z = 0; z < extent.depth; z++) {
    (void)hipMemset2D(moved(to, 0, 0, z).ptr, to.pitch, value, extent.width, extent.height);
  }
  return hipSuccess;
}
