// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Which memory a pointer is in, and its address within that memory.
// All are templates, so that a program's own function of the same name wins.
#ifndef CU2HIP_COMPAT_ADDRESS_SPACE_H
#define CU2HIP_COMPAT_ADDRESS_SPACE_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

namespace cu2hip {
namespace address {

// AMD's numbers for the two memories that have addresses of their own.
enum { shared = 3, local = 5 };

// By name, since clang 19 takes the built-in functions for the host's.
__device__ bool is_shared(const void *pointer) __asm("llvm.amdgcn.is.shared");
__device__ bool is_local(const void *pointer) __asm("llvm.amdgcn.is.private");

template <int Space> __device__ inline size_t within(const void *pointer) {
#if defined(__HIP_DEVICE_COMPILE__)
  return size_t((const __attribute__((address_space(Space))) void *)pointer);
#else
  return size_t(pointer);
#endif
}

template <int Space> __device__ inline void *generic(size_t address) {
#if defined(__HIP_DEVICE_COMPILE__)
  return (void *)(__attribute__((address_space(Space))) void *)address;
#else
  return (void *)address;
#endif
}

} // namespace address
} // namespace cu2hip

template <class = void> __device__ inline unsigned __isShared(const void *pointer) {
  return cu2hip::address::is_shared(pointer);
}
template <class = void> __device__ inline unsigned __isLocal(const void *pointer) {
  return cu2hip::address::is_local(pointer);
}
template <class = void> __device__ inline unsigned __isCtaShared(const void *pointer) {
  return __isShared(pointer);
}

// Constant memory is a part of global memory on AMD GPUs.
template <class = void> __device__ inline unsigned __isGlobal(const void *pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}
template <class = void> __device__ inline unsigned __isConstant(const void *) {
  return 0;
}
template <class = void> __device__ inline unsigned __isGridConstant(const void *) {
  return 0;
}

#define CU2HIP_CVTA(space, to_space, to_generic)                                                   \
  template <class = void>                                                                          \
  __device__ inline size_t __cvta_generic_to_##space(const void *pointer) {                        \
    return to_space(pointer);                                                                      \
  }                                                                                                \
  template <class = void> __device__ inline void *__cvta_##space##_to_generic(size_t address) {    \
    return to_generic(address);                                                                    \
  }
CU2HIP_CVTA(shared, cu2hip::address::within<cu2hip::address::shared>,
            cu2hip::address::generic<cu2hip::address::shared>)
CU2HIP_CVTA(local, cu2hip::address::within<cu2hip::address::local>,
            cu2hip::address::generic<cu2hip::address::local>)
CU2HIP_CVTA(global, reinterpret_cast<size_t>, reinterpret_cast<void *>)
CU2HIP_CVTA(constant, reinterpret_cast<size_t>, reinterpret_cast<void *>)
CU2HIP_CVTA(grid_constant, reinterpret_cast<size_t>, reinterpret_cast<void *>)
#undef CU2HIP_CVTA

// An access property is a hint for NVIDIA's L2 cache, and changes no result.
template <class = void>
__device__ inline void *__nv_associate_access_property(const void *pointer, unsigned long long) {
  return const_cast<void *>(pointer);
}

#endif

#endif
