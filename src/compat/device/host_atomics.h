// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Atomic functions that also take effect on managed and pinned host memory, where most AMD GPUs
// drop HIP's. They win over HIP's, and on those GPUs they compare and swap. If no atomic function
// reaches such memory, define CU2HIP_DEVICE_MEMORY_ATOMICS to keep HIP's faster ones.
#ifndef CU2HIP_COMPAT_HOST_ATOMICS_H
#define CU2HIP_COMPAT_HOST_ATOMICS_H

#include "atomic_core.h"
#include "prefer.h"

#if CU2HIP_AMD && CU2HIP_KERNELS && !defined(CU2HIP_DEVICE_MEMORY_ATOMICS)

#define CU2HIP_FOR_TYPE(name, T)                                                                   \
  __device__ inline T name(T *at, T x) CU2HIP_PREFER {                                             \
    return cu2hip::atomics::any_memory::name(at, x);                                               \
  }
#define CU2HIP_FOR_INTEGERS(name)                                                                  \
  CU2HIP_FOR_TYPE(name, int)                                                                       \
  CU2HIP_FOR_TYPE(name, unsigned)                                                                  \
  CU2HIP_FOR_TYPE(name, long long)                                                                 \
  CU2HIP_FOR_TYPE(name, unsigned long long)
CU2HIP_FOR_INTEGERS(atomicMin)
CU2HIP_FOR_INTEGERS(atomicMax)
CU2HIP_FOR_INTEGERS(atomicAnd)
CU2HIP_FOR_INTEGERS(atomicOr)
CU2HIP_FOR_INTEGERS(atomicXor)
CU2HIP_FOR_TYPE(atomicInc, unsigned)
CU2HIP_FOR_TYPE(atomicDec, unsigned)
#undef CU2HIP_FOR_INTEGERS
#undef CU2HIP_FOR_TYPE

#endif

#endif
