// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Lets reduce_by_key take a predicate whose operator() is not const, as Thrust's and CUB's do.
#ifndef CU2HIP_COMPAT_MUTABLE_EQUALITY_H
#define CU2HIP_COMPAT_MUTABLE_EQUALITY_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS && __has_include(<rocprim/type_traits.hpp>)
// These are the releases that are known to call the predicate through this class.
#if CU2HIP_ROCM_SINCE(6, 4) && !CU2HIP_ROCM_SINCE(7, 3)
#include <rocprim/type_traits.hpp>
#if __has_include(<rocprim/type_traits_functions.hpp>)
#include <rocprim/type_traits_functions.hpp>
#endif

template <class Equal> struct rocprim::detail::guarded_inequality_wrapper<Equal, 0> {
  mutable Equal equal;
  size_t count;
  __host__ __device__ guarded_inequality_wrapper(Equal predicate, size_t valid)
      : equal(predicate), count(valid) {}
  template <class Key>
  __host__ __device__ bool operator()(const Key &a, const Key &b, size_t index) const {
    return index < count && !equal(a, b);
  }
};

#endif
#endif

#endif
