// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// float4{x} as CUDA means it: a copy of a vector, or a first element followed by zeros. HIP would
// put a number in every element.
#ifndef CU2HIP_COMPAT_VECTOR_OF_H
#define CU2HIP_COMPAT_VECTOR_OF_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)
#include <type_traits>

namespace cu2hip {
template <class Vector> struct vector_of;
template <class T, unsigned rank> struct vector_of<HIP_vector_type<T, rank>> {
  typedef HIP_vector_type<T, rank> Vector;
  template <unsigned count> using Count = std::integral_constant<unsigned, count>;

  __host__ __device__ static constexpr Vector make(const Vector &whole) { return whole; }
  __host__ __device__ static constexpr Vector make(T x, T y = 0, T z = 0, T w = 0) {
    return first(Count<rank>(), x, y, z, w);
  }
  __host__ __device__ static constexpr Vector first(Count<1>, T x, T, T, T) { return Vector(x); }
  __host__ __device__ static constexpr Vector first(Count<2>, T x, T y, T, T) { return {x, y}; }
  __host__ __device__ static constexpr Vector first(Count<3>, T x, T y, T z, T) {
    return {x, y, z};
  }
  __host__ __device__ static constexpr Vector first(Count<4>, T x, T y, T z, T w) {
    return {x, y, z, w};
  }
};

// The same in a template, where T may be no vector, and the value no number.
template <class T, class Value, bool = std::is_arithmetic<Value>::value> struct first_of {
  template <class Same> __host__ __device__ static constexpr Same &&make(Same &&value) {
    return static_cast<Same &&>(value);
  }
};
template <class T, class Number> struct first_of<T, Number, true> {
  __host__ __device__ static constexpr Number make(Number number) { return number; }
};
template <class T, unsigned rank, class Number>
struct first_of<HIP_vector_type<T, rank>, Number, true> : vector_of<HIP_vector_type<T, rank>> {};
} // namespace cu2hip

#define CU2HIP_VECTOR_OF(Vector, ...) (cu2hip::vector_of<Vector>::make(__VA_ARGS__))
#define CU2HIP_FIRST_OF(T, number)                                                                 \
  (cu2hip::first_of<typename std::remove_cv<T>::type,                                              \
                    typename std::decay<decltype(number)>::type>::make(number))
#else
#define CU2HIP_FIRST_OF(T, number) number
#define CU2HIP_VECTOR_OF(Vector, ...) __VA_ARGS__
#endif

#endif
