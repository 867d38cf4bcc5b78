// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Loads and stores with a cache hint, for any type.
// Programs poll with __ldcg and __ldcv, and publish with __stcg and __stwt, since these pass by the
// cache of one multiprocessor. So here they are relaxed atomic accesses, which do the same.
#ifndef CU2HIP_COMPAT_CACHE_HINTS_H
#define CU2HIP_COMPAT_CACHE_HINTS_H

#include "base.h"

#if CU2HIP_NVIDIA
#define cu2hip_ldcg __ldcg
#elif CU2HIP_AMD && CU2HIP_KERNELS
#include <type_traits>

namespace cu2hip {
namespace cache {

template <class T> struct exactly {
  typedef T type;
};

// The widest unsigned type that an object with this alignment is made of.
template <size_t Alignment> struct unit : exactly<unsigned long long> {};
template <> struct unit<1> : exactly<unsigned char> {};
template <> struct unit<2> : exactly<unsigned short> {};
template <> struct unit<4> : exactly<unsigned> {};

// An access that streams may move 16 bytes at once.
template <size_t Alignment>
struct streaming_unit
    : std::conditional<(Alignment < 16), unit<Alignment>, streaming_unit<16>>::type {};
template <> struct streaming_unit<16> {
  typedef unsigned type __attribute__((ext_vector_type(4)));
};

template <class T> struct streaming {
  typedef typename streaming_unit<alignof(T)>::type __attribute__((may_alias)) piece;
  __device__ static piece load(const piece *from) { return __builtin_nontemporal_load(from); }
  __device__ static void store(piece *to, piece value) { __builtin_nontemporal_store(value, to); }
};

template <class T, int Scope> struct coherent {
  typedef typename unit<alignof(T)>::type __attribute__((may_alias)) piece;
  __device__ static piece load(const piece *from) {
    return __hip_atomic_load(from, __ATOMIC_RELAXED, Scope);
  }
  __device__ static void store(piece *to, piece value) {
    __hip_atomic_store(to, value, __ATOMIC_RELAXED, Scope);
  }
};

template <class Access, class T> __device__ inline T load(const T *from) {
  typedef typename Access::piece piece;
  T value;
#pragma unroll
  for (size_t i = 0; i < sizeof(T) / sizeof(piece); i++) {
    const piece part = Access::load(reinterpret_cast<const piece *>(from) + i);
    __builtin_memcpy(reinterpret_cast<char *>(&value) + i * sizeof part, &part, sizeof part);
  }
  return value;
}

template <class Access, class T> __device__ inline void store(T *to, const T &value) {
  typedef typename Access::piece piece;
#pragma unroll
  for (size_t i = 0; i < sizeof(T) / sizeof(piece); i++) {
    piece part;
    __builtin_memcpy(&part, reinterpret_cast<const char *>(&value) + i * sizeof part, sizeof part);
    Access::store(reinterpret_cast<piece *>(to) + i, part);
  }
}

} // namespace cache
} // namespace cu2hip

// The trailing pack makes these lose to a program's own template of the same name.
template <class T, class... None> __device__ inline T __ldca(const T *from, None...) {
  return *from;
}
template <class T, class... None> __device__ inline T __ldcs(const T *from, None...) {
  return cu2hip::cache::load<cu2hip::cache::streaming<T>>(from);
}
template <class T, class... None> __device__ inline T __ldlu(const T *from, None...) {
  return cu2hip::cache::load<cu2hip::cache::streaming<T>>(from);
}
template <class T, class... None> __device__ inline T __ldcv(const T *from, None...) {
  return cu2hip::cache::load<cu2hip::cache::coherent<T, __HIP_MEMORY_SCOPE_SYSTEM>>(from);
}
// HIP has __ldcg for half alone, as a plain load.
template <class T> __device__ inline T cu2hip_ldcg(const T *from) {
  return cu2hip::cache::load<cu2hip::cache::coherent<T, __HIP_MEMORY_SCOPE_AGENT>>(from);
}

template <class T>
__device__ inline void __stwb(T *to, typename cu2hip::cache::exactly<T>::type value) {
  *to = value;
}
template <class T>
__device__ inline void __stcs(T *to, typename cu2hip::cache::exactly<T>::type value) {
  cu2hip::cache::store<cu2hip::cache::streaming<T>>(to, value);
}
template <class T>
__device__ inline void __stcg(T *to, typename cu2hip::cache::exactly<T>::type value) {
  cu2hip::cache::store<cu2hip::cache::coherent<T, __HIP_MEMORY_SCOPE_AGENT>>(to, value);
}
template <class T>
__device__ inline void __stwt(T *to, typename cu2hip::cache::exactly<T>::type value) {
  cu2hip::cache::store<cu2hip::cache::coherent<T, __HIP_MEMORY_SCOPE_SYSTEM>>(to, value);
}

// HIP lacks __ldg for ushort4 and the bfloat16 types.
template <class T, class... None> __device__ inline T __ldg(const T *from, None...) {
  return *from;
}

#endif

#endif
