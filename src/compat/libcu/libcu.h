// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The namespaces cuda and cuda::std of libcu++, and the small utilities of cuda.
// cuda::std is the C++ library itself wherever that works in kernels, as all that is constexpr
// does. The names arrive through using-directives, so those of libhipcxx or of the program win.
#ifndef CU2HIP_COMPAT_LIBCU_H
#define CU2HIP_COMPAT_LIBCU_H

#include "base.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/type_traits>
#if __has_include(<cuda/cmath>)
#include <cuda/cmath>
#endif
#if __has_include(<cuda/functional>)
#include <cuda/functional>
#endif
#elif CU2HIP_AMD && defined(__cplusplus)
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace cu2hip {

namespace libcu_std {
using namespace ::std;

// libcu++ has these before C++20 too.
#if __cplusplus < 202002L
template <class T> struct type_identity {
  typedef T type;
};
template <class T> using type_identity_t = typename type_identity<T>::type;
template <class T> using remove_cvref = ::std::remove_cv<typename ::std::remove_reference<T>::type>;
template <class T> using remove_cvref_t = typename remove_cvref<T>::type;
template <class Iterator>
using iter_value_t = typename ::std::iterator_traits<remove_cvref_t<Iterator>>::value_type;
template <class Iterator>
using iter_difference_t =
    typename ::std::iterator_traits<remove_cvref_t<Iterator>>::difference_type;
template <class Iterator> using iter_reference_t = decltype(*::std::declval<Iterator &>());
#endif
} // namespace libcu_std

namespace libcu {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread = 10
};

template <class First, class Second> using common = typename std::common_type<First, Second>::type;

template <class First, class Second>
__host__ __device__ constexpr common<First, Second> ceil_div(First a, Second b) {
  return a / b + (a % b != 0);
}
template <class First, class Second>
__host__ __device__ constexpr common<First, Second> round_up(First a, Second b) {
  return libcu::ceil_div(a, b) * b;
}
template <class First, class Second>
__host__ __device__ constexpr common<First, Second> round_down(First a, Second b) {
  return a / b * b;
}

template <class T> __host__ __device__ constexpr int ilog2(T x) {
  return x > 1 ? 1 + libcu::ilog2(x >> 1) : 0;
}
template <class T> __host__ __device__ constexpr bool is_power_of_two(T x) {
  return x > 0 && (x & (x - 1)) == 0;
}
template <class T> __host__ __device__ constexpr T prev_power_of_two(T x) {
  return x > 0 ? T(T(1) << libcu::ilog2(x)) : T(0);
}
template <class T> __host__ __device__ constexpr T next_power_of_two(T x) {
  return x > 1 ? T(T(2) << libcu::ilog2(x - 1)) : T(1);
}

#define CU2HIP_EXTREME(name, second_wins)                                                          \
  template <class T = void> struct name {                                                          \
    __host__ __device__ constexpr T operator()(const T &a, const T &b) const {                     \
      return second_wins ? b : a;                                                                  \
    }                                                                                              \
  };                                                                                               \
  template <> struct name<void> {                                                                  \
    template <class First, class Second>                                                           \
    __host__ __device__ constexpr common<First, Second> operator()(const First &a,                 \
                                                                   const Second &b) const {        \
      return second_wins ? b : a;                                                                  \
    }                                                                                              \
  };
CU2HIP_EXTREME(maximum, a < b)
CU2HIP_EXTREME(minimum, b < a)
#undef CU2HIP_EXTREME

template <class Result, class Function> struct returning {
  mutable Function function;
  template <class... Arguments>
  __host__ __device__ Result operator()(Arguments &&...arguments) const {
    return function(static_cast<Arguments &&>(arguments)...);
  }
};
template <class Result, class Function>
__host__ __device__ returning<Result, Function> proclaim_return_type(Function function) {
  return {function};
}

} // namespace libcu
} // namespace cu2hip

namespace cuda {
using namespace ::cu2hip::libcu;
namespace std {
using namespace ::cu2hip::libcu_std;
}
} // namespace cuda

#endif

#endif
