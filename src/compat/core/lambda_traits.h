// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// nvcc's tests for the type of a lambda with a __device__ mark. clang has no such test, so the
// translation wraps each of those lambdas in a class that has the answer.
#ifndef CU2HIP_COMPAT_LAMBDA_TRAITS_H
#define CU2HIP_COMPAT_LAMBDA_TRAITS_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)
extern "C++" {
namespace cu2hip {

template <class Lambda, bool runs_on_host> struct extended_lambda : Lambda {
  __host__ __device__ constexpr extended_lambda(Lambda lambda)
      : Lambda(static_cast<Lambda &&>(lambda)) {}
};

template <class Type, bool runs_on_host> struct is_extended_lambda {
  static constexpr bool value = false;
};
template <class Lambda, bool runs_on_host>
struct is_extended_lambda<extended_lambda<Lambda, runs_on_host>, runs_on_host> {
  static constexpr bool value = true;
};
template <class Type, bool runs_on_host>
struct is_extended_lambda<const Type, runs_on_host> : is_extended_lambda<Type, runs_on_host> {};

} // namespace cu2hip

template <class Lambda>
__host__ __device__ constexpr cu2hip::extended_lambda<Lambda, false>
cu2hip_device_lambda(Lambda lambda) {
  return {static_cast<Lambda &&>(lambda)};
}
template <class Lambda>
__host__ __device__ constexpr cu2hip::extended_lambda<Lambda, true>
cu2hip_host_device_lambda(Lambda lambda) {
  return {static_cast<Lambda &&>(lambda)};
}
}

#define __nv_is_extended_device_lambda_closure_type(...)                                           \
  ::cu2hip::is_extended_lambda<__VA_ARGS__, false>::value
#define __nv_is_extended_host_device_lambda_closure_type(...)                                      \
  ::cu2hip::is_extended_lambda<__VA_ARGS__, true>::value
#else
#define cu2hip_device_lambda(...) __VA_ARGS__
#define cu2hip_host_device_lambda(...) __VA_ARGS__
#endif

#endif
