// The device as programs see it: its properties, its contexts and its errors.
#include "runtime.h"
#include "wave.h"

#include <cstdio>
#include <cstring>
#include <map>
#include <utility>

namespace {

constexpr size_t memory_bytes = size_t{4} << 30;
thread_local hipError_t last_error = hipSuccess;
std::map<hipLimit_t, size_t> limits = {{hipLimitStackSize, 1024},
                                       {hipLimitMallocHeapSize, 8 << 20}};
hipCtx_t the_context = reinterpret_cast<hipCtx_t>(&limits);

hipError_t check_device(int device) {
  return device_error(device == 0 ? hipSuccess : hipErrorInvalidDevice);
}

hipDeviceProp_t properties() {
  hipDeviceProp_t p{};
  strcpy(p.name, "CPU model of a wave");
  snprintf(p.gcnArchName, sizeof p.gcnArchName, "%s", model_lanes == 64 ? "gfx90a" : "gfx1100");
  p.major = model_lanes == 64 ? 9 : 11;
  p.warpSize = static_cast<int>(model_lanes);
  p.multiProcessorCount = 4;
  p.totalGlobalMem = memory_bytes;
  p.memPitch = p.totalConstMem = p.maxGridSize[0] = 0x7fffffff;
  p.maxGridSize[1] = p.maxGridSize[2] = 65536;
  p.maxThreadsPerBlock = p.maxThreadsDim[0] = p.maxThreadsDim[1] = p.maxThreadsDim[2] = 1024;
  p.maxThreadsPerMultiProcessor = 2048;
  p.maxBlocksPerMultiProcessor = 2;
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = shared_limit;
  p.sharedMemPerMultiprocessor = p.maxSharedMemoryPerMultiProcessor = shared_limit;
  p.regsPerBlock = p.regsPerMultiprocessor = 65536;
  p.clockRate = p.clockInstructionRate = p.memoryClockRate = 1000000;
  p.memoryBusWidth = 256;
  p.l2CacheSize = 4 << 20;
  p.textureAlignment = p.texturePitchAlignment = 256;
  p.asyncEngineCount = p.concurrentKernels = p.cooperativeLaunch = p.canMapHostMemory = 1;
  p.managedMemory = p.concurrentManagedAccess = p.unifiedAddressing = p.memoryPoolsSupported = 1;
  return p;
}

} // namespace

hipError_t device_error(hipError_t error) {
  last_error = error == hipSuccess ? last_error : error;
  return error;
}

hipError_t hipPeekAtLastError() {
  return last_error;
}
hipError_t hipGetLastError() {
  return std::exchange(last_error, hipSuccess);
}

const char *hipGetErrorName(hipError_t error) {
#define NAME(constant) {constant, #constant}
  static const std::map<hipError_t, const char *> names = {NAME(hipSuccess),
                                                           NAME(hipErrorInvalidValue),
                                                           NAME(hipErrorOutOfMemory),
                                                           NAME(hipErrorInvalidConfiguration),
                                                           NAME(hipErrorInvalidSymbol),
                                                           NAME(hipErrorInvalidDeviceFunction),
                                                           NAME(hipErrorInvalidDevice),
                                                           NAME(hipErrorInvalidHandle),
                                                           NAME(hipErrorNotReady),
                                                           NAME(hipErrorNotSupported),
                                                           NAME(hipErrorIllegalState)};
  return names.count(error) ? names.at(error) : "hipErrorUnknown";
}

const char *hipGetErrorString(hipError_t error) {
  static const std::map<hipError_t, const char *> texts = {
      {hipSuccess, "no error"},
      {hipErrorInvalidValue, "invalid argument"},
      {hipErrorOutOfMemory, "out of memory"},
      {hipErrorInvalidConfiguration, "invalid configuration argument"},
      {hipErrorInvalidDevice, "invalid device ordinal"}};
  return texts.count(error) ? texts.at(error) : hipGetErrorName(error);
}

hipError_t hipDrvGetErrorName(hipError_t error, const char **name) {
  return answer(name, hipGetErrorName(error));
}

hipError_t hipDrvGetErrorString(hipError_t error, const char **text) {
  return answer(text, hipGetErrorString(error));
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *out, int device) {
  return device == 0 ? answer(out, properties()) : check_device(device);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  if (device != 0) {
    return check_device(device);
  }
  const hipDeviceProp_t p = properties();
  switch (attribute) {
#define ATTRIBUTE(name, member)                                                                    \
  case hipDeviceAttribute##name:                                                                   \
    return answer(value, p.member)
    ATTRIBUTE(AsyncEngineCount, asyncEngineCount);
    ATTRIBUTE(CanMapHostMemory, canMapHostMemory);
    ATTRIBUTE(ClockRate, clockRate);
    ATTRIBUTE(ComputeCapabilityMajor, major);
    ATTRIBUTE(ComputeCapabilityMinor, minor);
    ATTRIBUTE(ConcurrentKernels, concurrentKernels);
    ATTRIBUTE(ConcurrentManagedAccess, concurrentManagedAccess);
    ATTRIBUTE(CooperativeLaunch, cooperativeLaunch);
    ATTRIBUTE(L2CacheSize, l2CacheSize);
    ATTRIBUTE(ManagedMemory, managedMemory);
    ATTRIBUTE(MaxBlockDimX, maxThreadsDim[0]);
    ATTRIBUTE(MaxBlockDimY, maxThreadsDim[1]);
    ATTRIBUTE(MaxBlockDimZ, maxThreadsDim[2]);
    ATTRIBUTE(MaxBlocksPerMultiProcessor, maxBlocksPerMultiProcessor);
    ATTRIBUTE(MaxGridDimX, maxGridSize[0]);
    ATTRIBUTE(MaxGridDimY, maxGridSize[1]);
    ATTRIBUTE(MaxGridDimZ, maxGridSize[2]);
    ATTRIBUTE(MaxRegistersPerBlock, regsPerBlock);
    ATTRIBUTE(MaxSharedMemoryPerBlock, sharedMemPerBlock);
    ATTRIBUTE(MaxSharedMemoryPerMultiprocessor, sharedMemPerMultiprocessor);
    ATTRIBUTE(MaxThreadsPerBlock, maxThreadsPerBlock);
    ATTRIBUTE(MaxThreadsPerMultiProcessor, maxThreadsPerMultiProcessor);
    ATTRIBUTE(MemoryBusWidth, memoryBusWidth);
    ATTRIBUTE(MemoryClockRate, memoryClockRate);
    ATTRIBUTE(MemoryPoolsSupported, memoryPoolsSupported);
    ATTRIBUTE(MultiprocessorCount, multiProcessorCount);
    ATTRIBUTE(SharedMemPerBlockOptin, sharedMemPerBlockOptin);
    ATTRIBUTE(TotalConstantMemory, totalConstMem);
    ATTRIBUTE(UnifiedAddressing, unifiedAddressing);
    ATTRIBUTE(WallClockRate, clockRate / 10);
    ATTRIBUTE(WarpSize, warpSize);
  case hipDeviceAttributeImageSupport:
    return answer(value, 1);
  default:
    return answer(value, 0);
  }
}

hipError_t hipInit(unsigned) {
  return hipSuccess;
}
hipError_t hipDriverGetVersion(int *version) {
  return answer(version, HIP_VERSION);
}
hipError_t hipRuntimeGetVersion(int *version) {
  return answer(version, HIP_VERSION);
}
hipError_t hipGetDeviceCount(int *count) {
  return answer(count, 1);
}
hipError_t hipGetDevice(int *device) {
  return answer(device, 0);
}
hipError_t hipSetDevice(int device) {
  return check_device(device);
}
hipError_t hipSetDeviceFlags(unsigned) {
  return hipSuccess;
}
hipError_t hipGetDeviceFlags(unsigned *flags) {
  return answer(flags, 0U);
}
hipError_t hipDeviceSynchronize() {
  return print_flush();
}
hipError_t hipDeviceReset() {
  return print_flush();
}
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) {
  return hipSuccess;
}
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) {
  return hipSuccess;
}
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit) {
  return answer(value, limits[limit]);
}
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return answer(&limits[limit], value);
}
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t) {
  return answer(bytes, memory_bytes);
}
hipError_t hipDeviceCanAccessPeer(int *can, int, int) {
  return answer(can, 0);
}
hipError_t hipDeviceEnablePeerAccess(int, unsigned) {
  return device_error(hipErrorInvalidDevice);
}
hipError_t hipDeviceDisablePeerAccess(int) {
  return device_error(hipErrorInvalidDevice);
}
hipError_t hipProfilerStart() {
  return hipSuccess;
}
hipError_t hipProfilerStop() {
  return hipSuccess;
}

hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
  return ordinal == 0 ? answer(device, 0) : check_device(ordinal);
}

hipError_t hipDeviceGetName(char *name, int size, hipDevice_t device) {
  snprintf(name, size, "%s", properties().name);
  return check_device(device);
}

hipError_t hipCtxCreate(hipCtx_t *out, unsigned, hipDevice_t) {
  return answer(out, the_context);
}
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *out, hipDevice_t) {
  return answer(out, the_context);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return check_device(device);
}
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t, unsigned *flags, int *is_active) {
  *flags = 0;
  return answer(is_active, 0);
}
hipError_t hipCtxGetCurrent(hipCtx_t *out) {
  return answer(out, the_context);
}
hipError_t hipCtxGetDevice(hipDevice_t *device) {
  return answer(device, 0);
}
hipError_t hipCtxSetCurrent(hipCtx_t) {
  return hipSuccess;
}
hipError_t hipCtxPushCurrent(hipCtx_t) {
  return hipSuccess;
}
hipError_t hipCtxPopCurrent(hipCtx_t *out) {
  return out ? answer(out, the_context) : hipSuccess;
}
hipError_t hipCtxSynchronize() {
  return print_flush();
}
hipError_t hipCtxDestroy(hipCtx_t) {
  return print_flush();
}

// Profiler ranges, which nothing records.
static int open_ranges;
extern "C" {
int roctxRangePushA(const char *) {
  return open_ranges++;
}
int roctxRangePop() {
  return --open_ranges;
}
void roctxMarkA(const char *) {}
u64 roctxRangeStartA(const char *) {
  return model_nanoseconds();
}
void roctxRangeStop(u64) {}
}
