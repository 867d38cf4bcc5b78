// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of the headers of cuda::std whose contents work in kernels as the C++ library has them.
#ifndef CU2HIP_COMPAT_LIBCU_STANDARD_H
#define CU2HIP_COMPAT_LIBCU_STANDARD_H

#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/chrono>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/functional>
#include <cuda/std/iterator>
#include <cuda/std/optional>
#include <cuda/std/ratio>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <algorithm>
#include <chrono>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iterator>
#include <numeric>
#include <ratio>
#if __cplusplus >= 201703L
#include <optional>
#endif

namespace cu2hip {
namespace libcu_std {

// HIP declares these for the device outside std.
using ::memcpy;
using ::memset;

struct identity {
  template <class T> __host__ __device__ constexpr T &&operator()(T &&x) const {
    return static_cast<T &&>(x);
  }
};

} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
