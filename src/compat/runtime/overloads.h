// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The runtime's overloads and default arguments that HIP lacks. A call that shows its arguments is
// mended where it stands. These serve the others: through an alias, a pack or a pointer.
#ifndef CU2HIP_COMPAT_OVERLOADS_H
#define CU2HIP_COMPAT_OVERLOADS_H

#include "device_query.h"
#include "graph_roots.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA

static inline hipError_t cu2hipMallocHost(void **pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

#ifdef __cplusplus
extern "C++" {

template <class T> hipError_t cu2hipMallocHost(T **pointer, size_t bytes, unsigned flags = 0) {
  return hipHostMalloc((void **)pointer, bytes, flags);
}
template <class T> hipError_t cu2hipHostGetDevicePointer(T **device, void *host, unsigned flags) {
  return hipHostGetDevicePointer((void **)device, host, flags);
}

inline hipError_t cu2hipEventCreate(hipEvent_t *event) {
  return hipEventCreate(event);
}
inline hipError_t cu2hipEventCreate(hipEvent_t *event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

inline hipError_t cu2hipGraphInstantiate(hipGraphExec_t *made, hipGraph_t graph,
                                         unsigned long long flags = 0) {
  return cu2hipGraphInstantiateWithFlags(made, graph, flags);
}
inline hipError_t cu2hipGraphInstantiate(hipGraphExec_t *made, hipGraph_t graph,
                                         hipGraphNode_t *faulty, char *log, size_t log_size) {
  return cu2hipGraphInstantiateWithLog(made, graph, faulty, log, log_size);
}

template <class Kernel> hipError_t cu2hipFuncGetAttributes(hipFuncAttributes *all, Kernel *kernel) {
  return cu2hip_kernel_attributes(all, (const void *)kernel);
}
template <class Kernel>
hipError_t cu2hipFuncSetAttribute(Kernel *kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void *)kernel, attribute, value);
}
template <class Kernel> hipError_t cu2hipFuncSetCacheConfig(Kernel *kernel, hipFuncCache_t cache) {
  return hipFuncSetCacheConfig((const void *)kernel, cache);
}
template <class Kernel>
hipError_t cu2hipFuncSetSharedMemConfig(Kernel *kernel, hipSharedMemConfig banks) {
  return hipFuncSetSharedMemConfig((const void *)kernel, banks);
}
template <class Kernel>
hipError_t cu2hipLaunchKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                              size_t shared_bytes = 0, hipStream_t stream = 0) {
  return hipLaunchKernel((const void *)kernel, grid, block, arguments, shared_bytes, stream);
}
template <class Kernel>
hipError_t cu2hipLaunchCooperativeKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                                         size_t shared_bytes = 0, hipStream_t stream = 0) {
  return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments,
                                    (unsigned)shared_bytes, stream);
}

// As in CUDA, a `const void *` is a symbol's address, and anything else is the symbol.
inline hipError_t cu2hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes,
                                            size_t offset, hipMemcpyKind kind,
                                            hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, stream);
}
template <class T>
hipError_t cu2hipMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes,
                                     size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice,
                                     hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}
inline hipError_t cu2hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes,
                                              size_t offset, hipMemcpyKind kind,
                                              hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, stream);
}
template <class T>
hipError_t cu2hipMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                       hipMemcpyKind kind = hipMemcpyDeviceToHost,
                                       hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}

} // extern "C++"
#else

#define cu2hipHostGetDevicePointer hipHostGetDevicePointer
#define cu2hipEventCreate hipEventCreate
#define cu2hipFuncGetAttributes cu2hip_kernel_attributes
#define cu2hipFuncSetAttribute hipFuncSetAttribute
#define cu2hipFuncSetCacheConfig hipFuncSetCacheConfig
#define cu2hipFuncSetSharedMemConfig hipFuncSetSharedMemConfig
#define cu2hipLaunchKernel hipLaunchKernel
#define cu2hipLaunchCooperativeKernel hipLaunchCooperativeKernel
#define cu2hipMemcpyToSymbolAsync hipMemcpyToSymbolAsync
#define cu2hipMemcpyFromSymbolAsync hipMemcpyFromSymbolAsync

// It has five arguments before CUDA 12, and three since.
#define CU2HIP_SIXTH(a, b, c, d, e, sixth, ...) sixth
#define cu2hipGraphInstantiate(...)                                                                \
  CU2HIP_SIXTH(__VA_ARGS__, cu2hipGraphInstantiateWithLog, ,                                       \
               cu2hipGraphInstantiateWithFlags, )(__VA_ARGS__)

#endif
#endif

#endif
