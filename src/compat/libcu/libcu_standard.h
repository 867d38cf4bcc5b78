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

// A number comes back as a copy: rocThrust takes the result's type from a mutable argument, and
// then passes a constant one.
struct identity {
  template <class T, class Value = typename ::std::decay<T>::type>
  __host__ __device__ constexpr
      typename ::std::conditional<::std::is_arithmetic<Value>::value, Value, T &&>::type
      operator()(T &&x) const {
    return static_cast<T &&>(x);
  }
};

#if __cplusplus >= 201703L
// The C++ library's cannot be changed in a kernel before C++20, and its value() throws.
template <class T> struct optional : ::std::optional<T> {
  typedef ::std::optional<T> base;

  optional() = default;
  template <class Other = T,
            class = ::std::enable_if_t<::std::is_constructible_v<base, Other> &&
                                       !::std::is_same_v<::std::decay_t<Other>, optional>>>
  __host__ __device__ constexpr optional(Other &&x) : base(::std::forward<Other>(x)) {}

  __host__ __device__ void reset() { *this = optional(); }
  template <class... Arguments> __host__ __device__ T &emplace(Arguments &&...arguments) {
    return *(*this = optional(T(::std::forward<Arguments>(arguments)...)));
  }
  __host__ __device__ constexpr T &value() { return *this ? **this : (__builtin_trap(), **this); }
  __host__ __device__ constexpr const T &value() const {
    return *this ? **this : (__builtin_trap(), **this);
  }

  // Else one of the two would be taken for a value.
#define CU2HIP_COMPARISON(op)                                                                      \
  template <class Other>                                                                           \
  __host__ __device__ constexpr bool operator op(const optional<Other> &b) const {                 \
    return static_cast<const base &>(*this) op static_cast<const ::std::optional<Other> &>(b);     \
  }
  CU2HIP_COMPARISON(==)
  CU2HIP_COMPARISON(!=)
  CU2HIP_COMPARISON(<)
  CU2HIP_COMPARISON(<=)
  CU2HIP_COMPARISON(>)
  CU2HIP_COMPARISON(>=)
#undef CU2HIP_COMPARISON
};
template <class T> optional(T) -> optional<T>;

template <class T> __host__ __device__ constexpr optional<::std::decay_t<T>> make_optional(T &&x) {
  return ::std::forward<T>(x);
}
#endif

} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
