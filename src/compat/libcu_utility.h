// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/std/utility> and <cuda/std/tuple>. Before C++20 the C++ library's pair and
// tuple cannot be assigned or swapped in a kernel, so these add that to them.
#ifndef CU2HIP_COMPAT_LIBCU_UTILITY_H
#define CU2HIP_COMPAT_LIBCU_UTILITY_H

#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/tuple>
#include <cuda/std/utility>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <tuple>

namespace cu2hip {
namespace libcu_std {

using ::std::get;

// Each takes a trailing pack, so that it loses to the C++ library's where a call finds both.
template <class T, class... None> __host__ __device__ inline void swap(T &a, T &b, None...) {
  T held = ::std::move(a);
  a = ::std::move(b);
  b = ::std::move(held);
}
template <class T, ::std::size_t N, class... None>
__host__ __device__ inline void swap(T (&a)[N], T (&b)[N], None...) {
  for (::std::size_t i = 0; i < N; i++) {
    libcu_std::swap(a[i], b[i]);
  }
}
template <class T, class U = T, class... None>
__host__ __device__ inline T exchange(T &object, U &&next, None...) {
  T old = ::std::move(object);
  object = ::std::forward<U>(next);
  return old;
}

template <class A, class B> struct pair {
  typedef A first_type;
  typedef B second_type;
  A first;
  B second;

  __host__ __device__ constexpr pair() : first(), second() {}
  __host__ __device__ constexpr pair(const A &a, const B &b) : first(a), second(b) {}
  template <class C, class D,
            class = typename ::std::enable_if<
                ::std::is_convertible<C, A>::value && ::std::is_convertible<D, B>::value>::type>
  __host__ __device__ constexpr pair(C &&a, D &&b)
      : first(::std::forward<C>(a)), second(::std::forward<D>(b)) {}
  template <class C, class D>
  __host__ __device__ constexpr pair(const pair<C, D> &other)
      : first(other.first), second(other.second) {}
  template <class C, class D>
  __host__ __device__ constexpr pair(const ::std::pair<C, D> &other)
      : first(other.first), second(other.second) {}

  __host__ __device__ void swap(pair &other) { libcu_std::swap(*this, other); }

  __host__ __device__ friend constexpr bool operator==(const pair &a, const pair &b) {
    return a.first == b.first && a.second == b.second;
  }
  __host__ __device__ friend constexpr bool operator<(const pair &a, const pair &b) {
    return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
  }
  __host__ __device__ friend constexpr bool operator!=(const pair &a, const pair &b) {
    return !(a == b);
  }
  __host__ __device__ friend constexpr bool operator>(const pair &a, const pair &b) {
    return b < a;
  }
  __host__ __device__ friend constexpr bool operator<=(const pair &a, const pair &b) {
    return !(b < a);
  }
  __host__ __device__ friend constexpr bool operator>=(const pair &a, const pair &b) {
    return !(a < b);
  }
};

template <::std::size_t I, class A, class B>
__host__ __device__ constexpr typename ::std::conditional<I == 0, A, B>::type &get(pair<A, B> &p) {
  return ::std::get<I>(::std::tie(p.first, p.second));
}
template <::std::size_t I, class A, class B>
__host__ __device__ constexpr const typename ::std::conditional<I == 0, A, B>::type &
get(const pair<A, B> &p) {
  return ::std::get<I>(::std::tie(p.first, p.second));
}
template <::std::size_t I, class A, class B>
__host__ __device__ constexpr typename ::std::conditional<I == 0, A, B>::type &&
get(pair<A, B> &&p) {
  return static_cast<typename ::std::conditional<I == 0, A, B>::type &&>(libcu_std::get<I>(p));
}

template <class A, class B>
__host__ __device__ constexpr pair<typename ::std::decay<A>::type, typename ::std::decay<B>::type>
make_pair(A &&a, B &&b) {
  return {::std::forward<A>(a), ::std::forward<B>(b)};
}

template <class... T> struct tuple : ::std::tuple<T...> {
  tuple() = default;
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  __host__ __device__ constexpr tuple(const ::std::tuple<T...> &other)
      : ::std::tuple<T...>(other) {}
  // Inherited constructors would be for the host alone. The first takes arguments in braces too.
  template <::std::size_t N = sizeof...(T), class = typename ::std::enable_if<N != 0>::type>
  __host__ __device__ constexpr tuple(const T &...values) : ::std::tuple<T...>(values...) {}
  template <class... U, class = typename ::std::enable_if<
                            sizeof...(U) == sizeof...(T) &&
                            ::std::is_constructible<::std::tuple<T...>, U...>::value>::type>
  __host__ __device__ constexpr tuple(U &&...values)
      : ::std::tuple<T...>(::std::forward<U>(values)...) {}
  template <class... U, class = typename ::std::enable_if<::std::is_constructible<
                            ::std::tuple<T...>, const ::std::tuple<U...> &>::value>::type>
  __host__ __device__ constexpr tuple(const tuple<U...> &other)
      : ::std::tuple<T...>(static_cast<const ::std::tuple<U...> &>(other)) {}

  __host__ __device__ tuple &operator=(const tuple &other) { return assign(other, position<0>()); }
  template <class... U> __host__ __device__ tuple &operator=(const ::std::tuple<U...> &other) {
    return assign(other, position<0>());
  }
  template <class A, class B> __host__ __device__ tuple &operator=(const pair<A, B> &other) {
    return assign(other, position<0>());
  }

private:
  template <::std::size_t I> using position = ::std::integral_constant<::std::size_t, I>;

  template <class Other, ::std::size_t I>
  __host__ __device__ tuple &assign(const Other &other, position<I>) {
    ::std::get<I>(*this) = libcu_std::get<I>(other);
    return assign(other, position<I + 1>());
  }
  template <class Other> __host__ __device__ tuple &assign(const Other &, position<sizeof...(T)>) {
    return *this;
  }
};

#if __cpp_deduction_guides
template <class A, class B> pair(A, B) -> pair<A, B>;
template <class... T> tuple(T...) -> tuple<T...>;
#endif

template <class... T> __host__ __device__ constexpr tuple<T &...> tie(T &...objects) {
  return tuple<T &...>(objects...);
}
template <class... T>
__host__ __device__ constexpr tuple<typename ::std::decay<T>::type...> make_tuple(T &&...values) {
  return tuple<typename ::std::decay<T>::type...>(::std::forward<T>(values)...);
}

template <class... T>
__host__ __device__ constexpr const ::std::tuple<T...> &plain(const ::std::tuple<T...> &t) {
  return t;
}
template <class... T>
__host__ __device__ constexpr tuple<T...> adopted(const ::std::tuple<T...> &t) {
  return t;
}
template <class... Tuples>
__host__ __device__ constexpr auto tuple_cat(const Tuples &...tuples)
    -> decltype(libcu_std::adopted(::std::tuple_cat(libcu_std::plain(tuples)...))) {
  return ::std::tuple_cat(libcu_std::plain(tuples)...);
}

#if __cplusplus >= 201402L
template <class Function, class Tuple, ::std::size_t... I>
__host__ __device__ constexpr decltype(auto) apply_at(Function &&function, Tuple &&arguments,
                                                      ::std::index_sequence<I...>) {
  return ::std::forward<Function>(function)(get<I>(::std::forward<Tuple>(arguments))...);
}
template <class Function, class Tuple, class... None>
__host__ __device__ constexpr decltype(auto) apply(Function &&function, Tuple &&arguments,
                                                   None...) {
  return libcu_std::apply_at(
      ::std::forward<Function>(function), ::std::forward<Tuple>(arguments),
      ::std::make_index_sequence<::std::tuple_size<::std::decay_t<Tuple>>::value>());
}
#endif

} // namespace libcu_std
} // namespace cu2hip

namespace std {
template <class A, class B>
struct tuple_size<cu2hip::libcu_std::pair<A, B>> : integral_constant<size_t, 2> {};
template <size_t I, class A, class B>
struct tuple_element<I, cu2hip::libcu_std::pair<A, B>> : conditional<I == 0, A, B> {};
template <class... T>
struct tuple_size<cu2hip::libcu_std::tuple<T...>> : tuple_size<tuple<T...>> {};
template <size_t I, class... T>
struct tuple_element<I, cu2hip::libcu_std::tuple<T...>> : tuple_element<I, tuple<T...>> {};
} // namespace std

#endif

#endif
