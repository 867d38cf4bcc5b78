// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Storage for a __shared__ object whose constructor does not run, as with nvcc.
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

#endif

#endif
