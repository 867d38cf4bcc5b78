// Kernels and device variables: the calls with which clang's host code registers and launches them.
#include "runtime.h"
#include "wave.h"

#include <cstring>
#include <dlfcn.h>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace {

// Host code names a kernel or a variable by the address of a stand-in. This is filled before main.
std::map<const void *, const Symbol *> &symbols() {
  static auto *all = new std::map<const void *, const Symbol *>;
  return *all;
}

const Symbol *symbol_of(const void *stand_in) {
  const auto found = symbols().find(stand_in);
  return found == symbols().end() ? nullptr : found->second;
}

const Symbol *find_in_unit(void **unit, const std::string &name) {
  for (auto *symbol = reinterpret_cast<const Symbol *>(unit); symbol->address; symbol++) {
    if (name == symbol->name) {
      return symbol;
    }
  }
  return nullptr;
}

struct Configuration {
  dim3 grid, block;
  size_t shared_bytes;
  hipStream_t stream;
};

thread_local std::vector<Configuration> configurations;

Launch describe(const hipKernelNodeParams &call, bool cooperative) {
  static u64 launches;
  const dim3 grid = call.gridDim;
  const u16 x = call.blockDim.x, y = call.blockDim.y, z = call.blockDim.z;
  return {{{grid.x, grid.y, grid.z}, {x, y, z}, {}, call.sharedMemBytes, {}},
          {0, 3, {x, y, z}, 0, {grid.x * x, grid.y * y, grid.z * z}, 0, call.sharedMemBytes},
          cooperative,
          launches++};
}

hipError_t launch(const hipKernelNodeParams &call, bool cooperative, hipStream_t stream) {
  Work work;
  const hipError_t error = kernel_prepare(call, cooperative, work);
  return error == hipSuccess ? stream_submit(stream, work) : error;
}

// Null, with the error noted, unless the bytes lie inside a device variable.
char *inside(const void *stand_in, size_t size, size_t offset) {
  const Symbol *variable = symbol_of(stand_in);
  if (!variable || offset + size > variable->size) {
    (void)device_error(variable ? hipErrorInvalidValue : hipErrorInvalidSymbol);
    return nullptr;
  }
  return static_cast<char *>(variable->address) + offset;
}

} // namespace

extern "C" {

// `run` gives each file the name of its symbol table in place of a GPU binary.
void **__hipRegisterFatBinary(const void *const *wrapper) {
  return static_cast<void **>(dlsym(RTLD_DEFAULT, static_cast<const char *>(wrapper[1])));
}

void __hipUnregisterFatBinary(void **) {}

void __hipRegisterFunction(void **unit, const void *stand_in, char *, const char *name) {
  if (const Symbol *symbol = find_in_unit(unit, name)) {
    symbols()[stand_in] = symbol;
  }
}

void __hipRegisterVar(void **unit, const void *stand_in, char *, const char *name) {
  __hipRegisterFunction(unit, stand_in, nullptr, name);
}

void __hipRegisterTexture(void **unit, const void *stand_in, char *, const char *name) {
  __hipRegisterFunction(unit, stand_in, nullptr, name);
}

// Both sides reach a managed variable through a pointer.
void __hipRegisterManagedVar(void **unit, void **host_pointer, void *, const char *name) {
  const Symbol *storage = find_in_unit(unit, std::string(name) + ".managed");
  *host_pointer = *static_cast<void **>(find_in_unit(unit, name)->address) = storage->address;
  symbols()[storage->address] = storage;
}
}

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  configurations.push_back({grid, block, shared, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, hipStream_t *stream) {
  const Configuration last = configurations.back();
  configurations.pop_back();
  *grid = last.grid;
  *block = last.block;
  *shared = last.shared_bytes;
  return answer(stream, last.stream);
}

hipError_t kernel_prepare(const hipKernelNodeParams &call, bool cooperative, Work &work) {
  const Symbol *kernel = symbol_of(call.func);
  const u64 threads = u64{call.blockDim.x} * call.blockDim.y * call.blockDim.z;
  if (!kernel) {
    return device_error(hipErrorInvalidDeviceFunction);
  }
  if (threads == 0 || threads > 1024 || !call.gridDim.x || !call.gridDim.y || !call.gridDim.z) {
    return device_error(hipErrorInvalidConfiguration);
  }
  if (call.sharedMemBytes > shared_limit) {
    return device_error(hipErrorInvalidValue);
  }
  struct alignas(128) Chunk {
    char bytes[128];
  };
  std::vector<std::vector<Chunk>> arguments;
  for (u64 i = 0; i < kernel->size; i++) {
    arguments.emplace_back(kernel->argument_sizes[i] / sizeof(Chunk) + 1);
    memcpy(arguments.back().data(), call.kernelParams[i], kernel->argument_sizes[i]);
  }
  work = [kernel, arguments, launch = describe(call, cooperative)]() mutable {
    std::vector<void *> addresses;
    addresses.reserve(arguments.size());
    for (std::vector<Chunk> &argument : arguments) {
      addresses.push_back(argument.data());
    }
    static std::mutex device;
    const std::lock_guard<std::mutex> one_at_a_time(device);
    wave_run(reinterpret_cast<KernelEntry>(kernel->address), addresses.data(), launch);
  };
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared, hipStream_t stream) {
  return launch(
      {block, nullptr, const_cast<void *>(kernel), grid, arguments, static_cast<u32>(shared)},
      false, stream);
}

hipError_t hipLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared, hipStream_t stream) {
  return launch({block, nullptr, const_cast<void *>(kernel), grid, arguments, shared}, true,
                stream);
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *c, const void *kernel, void **arguments) {
  bool cooperative = false;
  for (unsigned i = 0; i < c->numAttrs; i++) {
    cooperative |= c->attrs[i].id == hipLaunchAttributeCooperative && c->attrs[i].val.cooperative;
  }
  return launch({c->blockDim, nullptr, const_cast<void *>(kernel), c->gridDim, arguments,
                 static_cast<u32>(c->dynamicSmemBytes)},
                cooperative, c->stream);
}

hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) {
  return hipSuccess;
}

hipError_t hipFuncSetAttribute(const void *, hipFuncAttribute attribute, int value) {
  const bool too_much =
      attribute == hipFuncAttributeMaxDynamicSharedMemorySize && value > int{shared_limit};
  return device_error(too_much ? hipErrorInvalidValue : hipSuccess);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *out, const void *kernel) {
  *out = {};
  out->maxThreadsPerBlock = 1024;
  out->maxDynamicSharedSizeBytes = shared_limit;
  out->numRegs = 32;
  return device_error(symbol_of(kernel) ? hipSuccess : hipErrorInvalidDeviceFunction);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *, int,
                                                        size_t shared) {
  return answer(blocks, std::min<size_t>(2, shared_limit / std::max<size_t>(shared, 1)));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *kernel,
                                                                 int threads, size_t shared,
                                                                 unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, threads, shared);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *grid, int *block, const void *, size_t,
                                             int limit) {
  *block = limit > 0 ? std::min(limit, 1024) : 1024;
  return hipDeviceGetAttribute(grid, hipDeviceAttributeMultiprocessorCount, 0);
}

hipError_t hipGetSymbolAddress(void **address, const void *symbol) {
  return inside(symbol, 0, 0) ? answer(address, inside(symbol, 0, 0)) : hipPeekAtLastError();
}

hipError_t hipGetSymbolSize(size_t *size, const void *symbol) {
  return inside(symbol, 0, 0) ? answer(size, symbol_of(symbol)->size) : hipPeekAtLastError();
}

hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  char *to = inside(symbol, size, offset);
  return to ? hipMemcpyAsync(to, from, size, kind, stream) : hipPeekAtLastError();
}

hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  const char *from = inside(symbol, size, offset);
  return from ? hipMemcpyAsync(to, from, size, kind, stream) : hipPeekAtLastError();
}

hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                             hipMemcpyKind kind) {
  return hipMemcpyToSymbolAsync(symbol, from, size, offset, kind, nullptr);
}

hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                               hipMemcpyKind kind) {
  (void)print_flush();
  return hipMemcpyFromSymbolAsync(to, symbol, size, offset, kind, nullptr);
}
