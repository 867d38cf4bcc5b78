// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// nvcc's built-in atomic functions (__nv_atomic_load_n, ...), with their orders and scopes.
#ifndef CU2HIP_COMPAT_ATOMIC_BUILTINS_H
#define CU2HIP_COMPAT_ATOMIC_BUILTINS_H

#include "atomic_core.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST,
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM,
};

namespace cu2hip {
namespace atomics {

// The device is the narrowest scope that holds a cluster.
__device__ constexpr scope scope_of(int nv) {
  return nv <= __NV_THREAD_SCOPE_BLOCK ? block : nv == __NV_THREAD_SCOPE_SYSTEM ? system : device;
}

} // namespace atomics
} // namespace cu2hip

// Defines name(parameters..., order, scope), in whose body `s` is the scope.
#define CU2HIP_BUILTIN(Result, name, body, ...)                                                    \
  template <class T>                                                                               \
  __device__ inline Result __nv_atomic_##name(__VA_ARGS__, int order,                              \
                                              int scope = __NV_THREAD_SCOPE_SYSTEM) {              \
    const cu2hip::atomics::scope s = cu2hip::atomics::scope_of(scope);                             \
    const cu2hip::atomics::ordering ordered(order, s);                                             \
    return body;                                                                                   \
  }
#define CU2HIP_VALUE cu2hip::atomics::value<T>
#define CU2HIP_FETCH(name)                                                                         \
  CU2HIP_BUILTIN(CU2HIP_VALUE, fetch_##name, cu2hip::atomics::fetch_##name(at, x, s), T *at,       \
                 CU2HIP_VALUE x)                                                                   \
  CU2HIP_BUILTIN(void, name, void(cu2hip::atomics::fetch_##name(at, x, s)), T *at, CU2HIP_VALUE x)
CU2HIP_BUILTIN(CU2HIP_VALUE, load_n, cu2hip::atomics::load(at, s), T *at)
CU2HIP_BUILTIN(void, load, void(*old = cu2hip::atomics::load(at, s)), T *at, CU2HIP_VALUE *old)
CU2HIP_BUILTIN(void, store_n, cu2hip::atomics::store(at, x, s), T *at, CU2HIP_VALUE x)
CU2HIP_BUILTIN(void, store, cu2hip::atomics::store(at, *x, s), T *at, const CU2HIP_VALUE *x)
CU2HIP_BUILTIN(CU2HIP_VALUE, exchange_n, cu2hip::atomics::exchange(at, x, s), T *at, CU2HIP_VALUE x)
CU2HIP_BUILTIN(void, exchange, void(*old = cu2hip::atomics::exchange(at, *x, s)), T *at,
               const CU2HIP_VALUE *x, CU2HIP_VALUE *old)
CU2HIP_FETCH(add)
CU2HIP_FETCH(sub)
CU2HIP_FETCH(min)
CU2HIP_FETCH(max)
CU2HIP_FETCH(and)
CU2HIP_FETCH(or)
CU2HIP_FETCH(xor)

template <class T>
__device__ inline bool __nv_atomic_compare_exchange_n(T *at, CU2HIP_VALUE *expected, CU2HIP_VALUE x,
                                                      bool, int order, int failure_order,
                                                      int scope = __NV_THREAD_SCOPE_SYSTEM) {
  const cu2hip::atomics::scope s = cu2hip::atomics::scope_of(scope);
  const cu2hip::atomics::ordering ordered(cu2hip::atomics::stronger(order, failure_order), s);
  return cu2hip::atomics::compare_exchange(at, *expected, x, s);
}
template <class T>
__device__ inline bool
__nv_atomic_compare_exchange(T *at, CU2HIP_VALUE *expected, const CU2HIP_VALUE *x, bool weak,
                             int order, int failure_order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __nv_atomic_compare_exchange_n(at, expected, *x, weak, order, failure_order, scope);
}
#undef CU2HIP_FETCH
#undef CU2HIP_VALUE
#undef CU2HIP_BUILTIN

__device__ inline void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  const cu2hip::atomics::ordering ordered(order, cu2hip::atomics::scope_of(scope));
}

#endif

#endif
