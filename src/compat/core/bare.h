// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Storage for a __shared__ or __device__ object whose constructor does not run, as with nvcc.
#ifndef CU2HIP_COMPAT_BARE_H
#define CU2HIP_COMPAT_BARE_H

#include "base.h"

#if CU2HIP_KERNELS

template <class T> struct cu2hip_bare {
  alignas(T) unsigned char bytes[sizeof(T)];
};

namespace cu2hip {
template <class Storage> struct stored;
template <class T> struct stored<cu2hip_bare<T>> {
  typedef T type;
};
template <class T> struct stored<volatile cu2hip_bare<T>> {
  typedef volatile T type;
};
template <class Storage, size_t length> struct stored<Storage[length]> {
  typedef typename stored<Storage>::type type[length];
};
} // namespace cu2hip

template <class Storage>
__device__ inline typename cu2hip::stored<Storage>::type &cu2hip_object(Storage &storage) {
  return reinterpret_cast<typename cu2hip::stored<Storage>::type &>(storage);
}

// Outside functions no reference can stand for the storage, so it converts by itself.
template <class T> struct cu2hip_unmade : cu2hip_bare<T> {
  __host__ __device__ T *operator&() { return reinterpret_cast<T *>(this->bytes); }
  __host__ __device__ const T *operator&() const {
    return reinterpret_cast<const T *>(this->bytes);
  }
  __host__ __device__ operator T &() { return *operator&(); }
  __host__ __device__ T &operator=(const T &value) { return *operator&() = value; }
};
template <class T, size_t length> struct cu2hip_unmade<T[length]> : cu2hip_bare<T[length]> {
  __host__ __device__ operator T *() { return reinterpret_cast<T *>(this->bytes); }
};

#endif

#endif
