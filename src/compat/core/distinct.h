// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Keeps apart overloads and specialisations on two CUDA types that are one type in HIP.
#ifndef CU2HIP_COMPAT_DISTINCT_H
#define CU2HIP_COMPAT_DISTINCT_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && defined(__cplusplus)

// Stands for the driver API's type, and converts to and from HIP's. A plain value prefers the
// overload for the runtime API's type, and comes here only where there is none.
template <class Type> struct cu2hip_driver {
  Type value;

  cu2hip_driver() = default;
  __host__ __device__ constexpr cu2hip_driver(Type given) : value(given) {}
  __host__ __device__ constexpr operator Type() const { return value; }
};

#endif

#endif
