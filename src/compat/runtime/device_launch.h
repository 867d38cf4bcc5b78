// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Launches from device code, and the runtime calls that go with them.
//
//     CU2HIP_LAUNCH_CHILD((kernel), grid, block)(arguments)   in device code, queues the launch
//     CU2HIP_LAUNCH_PARENT((kernel), grid, block)(arguments)  on the host, runs a kernel and its
//     children
//
// Each holds a lambda with the real <<< >>>, which the host calls with the stored arguments. Host
// and device know it by a hash of its place, since clang gives its type another name on each.
#ifndef CU2HIP_COMPAT_DEVICE_LAUNCH_H
#define CU2HIP_COMPAT_DEVICE_LAUNCH_H

#include "launch_queue.h"

#define CU2HIP_KERNEL_NAME(...) __VA_ARGS__

// cu2hip: off
// clang-format off
#if CU2HIP_NVIDIA
#define CU2HIP_LAUNCH_CHILD(kernel, ...) CU2HIP_KERNEL_NAME kernel<<<__VA_ARGS__>>>
#define CU2HIP_LAUNCH_PARENT(kernel, ...) CU2HIP_KERNEL_NAME kernel<<<__VA_ARGS__>>>
#else
#define CU2HIP_LAUNCH_CHILD(...) CU2HIP_LAUNCH(true, __VA_ARGS__)
#define CU2HIP_LAUNCH_PARENT(...) CU2HIP_LAUNCH(false, __VA_ARGS__)
#define CU2HIP_LAUNCH(is_child, kernel, ...)                                                       \
  cu2hip::launches::prepare<is_child, cu2hip::launches::hash(                                      \
      __PRETTY_FUNCTION__, cu2hip::launches::hash(__BASE_FILE__ #kernel, __COUNTER__))>(           \
      [](auto cu2hip_tag) -> decltype(cu2hip_tag.of(CU2HIP_KERNEL_NAME kernel)) { return {}; },    \
      [=] __host__(const cu2hip::launches::settings &cu2hip_at, const auto &...cu2hip_values) {    \
        CU2HIP_KERNEL_NAME kernel<<<cu2hip_at.grid, cu2hip_at.block, cu2hip_at.shared_bytes,       \
                                    cu2hip_at.stream>>>(cu2hip_values...);                         \
      },                                                                                           \
      __VA_ARGS__)
#endif
// clang-format on
// cu2hip: on

#if CU2HIP_AMD && CU2HIP_KERNELS
#include <stdlib.h>
#include <type_traits>

namespace cu2hip {
namespace launches {

// A lambda and its arguments.
template <class Start, class... Values> struct call {
  Start start;
  template <class... Earlier>
  void operator()(const settings &where, const Earlier &...earlier) const {
    start(where, earlier...);
  }
};
template <class Start, class First, class... Values> struct call<Start, First, Values...> {
  First first;
  call<Start, Values...> rest;
  template <class... Earlier>
  void operator()(const settings &where, const Earlier &...earlier) const {
    rest(where, earlier..., first);
  }
};

template <class Start> __device__ call<Start> make_call(const Start &start) {
  return {start};
}
template <class Start, class First, class... Values>
__device__ call<Start, First, Values...> make_call(const Start &start, const First &first,
                                                   const Values &...values) {
  return {first, launches::make_call(start, values...)};
}

__host__ __device__ constexpr site_number hash(const char *text, site_number sum) {
  for (; *text; text++) {
    sum = (sum * 0x100000001b3 + 0xcbf29ce484222325) ^ static_cast<unsigned char>(*text);
  }
  return sum;
}

// Each unit has its own, so that a program works with and without -fgpu-rdc.
namespace {

__device__ queue *unit_queue;
const bool is_unit_known = server::get().add_unit(&unit_queue);

template <const bool *> struct use_of {};

template <bool IsChild, site_number Number, class Call> struct site {
  static const bool is_known;

  static void start(const settings &where, const void *stored) {
    alignas(Call) unsigned char aligned[sizeof(Call)];
    memcpy(aligned, stored, sizeof aligned);
    (*reinterpret_cast<const Call *>(aligned))(where);
  }

  // Naming this type has both passes of the compiler instantiate the site.
  typedef use_of<&is_known> instance;
};
template <bool IsChild, site_number Number, class Call>
const bool site<IsChild, Number, Call>::is_known = IsChild && server::get().add_site(Number, start);

template <class Start, class... Values>
__host__ void submit(site_number, const Start &start, const settings &where,
                     const Values &...values) {
  server::get().serve([&] { start(where, values...); }, where.stream);
}
template <class Start, class... Values>
__device__ void submit(site_number number, const Start &start, const settings &where,
                       const Values &...values) {
  const call<Start, Values...> made = launches::make_call(start, values...);
  if (void *const room = reserve(unit_queue, number, where, sizeof made)) {
    __builtin_memcpy(room, static_cast<const void *>(&made), sizeof made);
  }
}

template <class... Parameters> struct signature {};
struct unknown_signature {};
struct signature_probe {
  template <class... Parameters>
  __host__ __device__ signature<Parameters...> of(void (*)(Parameters...));
};
template <class Probe>
__host__ __device__ auto signature_of(Probe probe, int) -> decltype(probe(signature_probe()));
template <class Probe> __host__ __device__ unknown_signature signature_of(Probe, long);

// For a template or an overloaded kernel, the arguments are stored as they are.
template <bool IsChild, site_number Number, class Start, class Signature> struct launcher {
  Start start;
  settings where;

  template <class... Values> __host__ __device__ void operator()(Values... values) const {
    (void)typename site<IsChild, Number, call<Start, Values...>>::instance();
    launches::submit(Number, start, where, values...);
  }
};
// Otherwise they are converted first, so that NULL and braces work.
template <bool IsChild, site_number Number, class Start, class... Parameters>
struct launcher<IsChild, Number, Start, signature<Parameters...>> {
  launcher<IsChild, Number, Start, unknown_signature> plain;

  __host__ __device__ void operator()(Parameters... values) const { plain(values...); }
  template <class... Values,
            typename std::enable_if<(sizeof...(Values) < sizeof...(Parameters)), int>::type = 0>
  __host__ __device__ void operator()(Values... values) const {
    plain(values...);
  }
};

template <bool IsChild, site_number Number, class Probe, class Start>
__host__ __device__ auto prepare(Probe probe, Start start, dim3 grid, dim3 block,
                                 size_t shared_bytes = 0, hipStream_t stream = 0)
    -> launcher<IsChild, Number, Start, decltype(signature_of(probe, 0))> {
  return {start, settings{grid, block, shared_bytes, stream}};
}

template <class Byte>
__global__ void copy_bytes(Byte *to, const Byte *from, Byte value, size_t count) {
  for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < count;
       i += size_t(gridDim.x) * blockDim.x) {
    to[i] = from ? from[i] : value;
  }
}

template <class Byte>
__device__ hipError_t queue_bytes(void *to, const void *from, int value, size_t count,
                                  hipStream_t stream) {
  const unsigned blocks = count < (1 << 20) ? unsigned(count) / 1024 + 1 : 1024;
  CU2HIP_LAUNCH_CHILD((copy_bytes<Byte>), blocks, 256, 0, stream)(
      static_cast<Byte *>(to), static_cast<const Byte *>(from), Byte(value), count);
  return last_error(unit_queue, false);
}

} // namespace
} // namespace launches
} // namespace cu2hip

// These overload HIP's functions for the host.
#define CU2HIP_ON_DEVICE template <class = void> static __device__ inline

CU2HIP_ON_DEVICE hipError_t hipGetLastError() {
  return cu2hip::launches::last_error(cu2hip::launches::unit_queue, true);
}
CU2HIP_ON_DEVICE hipError_t hipPeekAtLastError() {
  return cu2hip::launches::last_error(cu2hip::launches::unit_queue, false);
}
CU2HIP_ON_DEVICE const char *hipGetErrorName(hipError_t error) {
  return error == hipSuccess                              ? "hipSuccess"
         : error == hipErrorOutOfMemory                   ? "hipErrorOutOfMemory"
         : error == hipErrorInvalidConfiguration          ? "hipErrorInvalidConfiguration"
         : error == cu2hipErrorLaunchPendingCountExceeded ? "cu2hipErrorLaunchPendingCountExceeded"
                                                          : "hipErrorUnknown";
}
CU2HIP_ON_DEVICE const char *hipGetErrorString(hipError_t error) {
  return error == hipSuccess                              ? "no error"
         : error == hipErrorOutOfMemory                   ? "out of memory"
         : error == hipErrorInvalidConfiguration          ? "invalid configuration argument"
         : error == cu2hipErrorLaunchPendingCountExceeded ? "the queue of launches is full"
                                                          : "unknown error";
}

// The queue's order keeps every stream and event, so they need no state.
CU2HIP_ON_DEVICE hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned) {
  *stream = cu2hipStreamFireAndForget;
  return hipSuccess;
}
CU2HIP_ON_DEVICE hipError_t hipStreamDestroy(hipStream_t) {
  return hipSuccess;
}
CU2HIP_ON_DEVICE hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0) {
  return hipSuccess;
}
CU2HIP_ON_DEVICE hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned) {
  *event = nullptr;
  return hipSuccess;
}
CU2HIP_ON_DEVICE hipError_t hipEventRecord(hipEvent_t, hipStream_t = 0) {
  return hipSuccess;
}
CU2HIP_ON_DEVICE hipError_t hipEventDestroy(hipEvent_t) {
  return hipSuccess;
}

template <class T> static __device__ inline hipError_t hipMalloc(T **memory, size_t bytes) {
  *memory = static_cast<T *>(malloc(bytes));
  return *memory || bytes == 0 ? hipSuccess : hipErrorOutOfMemory;
}
CU2HIP_ON_DEVICE hipError_t hipFree(void *memory) {
  free(memory);
  return hipSuccess;
}
#undef CU2HIP_ON_DEVICE

template <class Byte = unsigned char>
static __device__ inline hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes,
                                                   hipMemcpyKind, hipStream_t stream = 0) {
  return cu2hip::launches::queue_bytes<Byte>(to, from, 0, bytes, stream);
}
template <class Byte = unsigned char>
static __device__ inline hipError_t hipMemsetAsync(void *to, int value, size_t bytes,
                                                   hipStream_t stream = 0) {
  return cu2hip::launches::queue_bytes<Byte>(to, nullptr, value, bytes, stream);
}
#endif

#endif
