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
template <class T, ::std::size_t Length, class... None>
__host__ __device__ inline void swap(T (&a)[Length], T (&b)[Length], None...) {
  for (::std::size_t i = 0; i < Length; i++) {
    libcu_std::swap(a[i], b[i]);
  }
}
template <class T, class Other = T, class... None>
__host__ __device__ inline T exchange(T &object, Other &&next, None...) {
  T old = ::std::move(object);
  object = ::std::forward<Other>(next);
  return old;
}

template <class First, class Second> struct pair {
  typedef First first_type;
  typedef Second second_type;
  First first;
  Second second;

  __host__ __device__ constexpr pair() : first(), second() {}
  __host__ __device__ constexpr pair(const First &a, const Second &b) : first(a), second(b) {}
  template <class Third, class Fourth,
            class = typename ::std::enable_if<::std::is_convertible<
                Third, First>::value && ::std::is_convertible<Fourth, Second>::value>::type>
  __host__ __device__ constexpr pair(Third &&a, Fourth &&b)
      : first(::std::forward<Third>(a)), second(::std::forward<Fourth>(b)) {}
  template <class Third, class Fourth>
  __host__ __device__ constexpr pair(const pair<Third, Fourth> &other)
      : first(other.first), second(other.second) {}
  template <class Third, class Fourth>
  __host__ __device__ constexpr pair(const ::std::pair<Third, Fourth> &other)
      : first(other.first), second(other.second) {}

  __host__ __device__ void swap(pair &other) noexcept { libcu_std::swap(*this, other); }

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

template <::std::size_t Index, class First, class Second>
__host__ __device__ constexpr typename ::std::conditional<Index == 0, First, Second>::type &
get(pair<First, Second> &p) {
  return ::std::get<Index>(::std::tie(p.first, p.second));
}
template <::std::size_t Index, class First, class Second>
__host__ __device__ constexpr const typename ::std::conditional<Index == 0, First, Second>::type &
get(const pair<First, Second> &p) {
  return ::std::get<Index>(::std::tie(p.first, p.second));
}
template <::std::size_t Index, class First, class Second>
__host__ __device__ constexpr typename ::std::conditional<Index == 0, First, Second>::type &&
get(pair<First, Second> &&p) {
  return static_cast<typename ::std::conditional<Index == 0, First, Second>::type &&>(
      libcu_std::get<Index>(p));
}

template <class First, class Second>
__host__ __device__ constexpr pair<typename ::std::decay<First>::type,
                                   typename ::std::decay<Second>::type>
make_pair(First &&a, Second &&b) {
  return {::std::forward<First>(a), ::std::forward<Second>(b)};
}

template <class... T> struct tuple : ::std::tuple<T...> {
  tuple() = default;
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  __host__ __device__ constexpr tuple(const ::std::tuple<T...> &other)
      : ::std::tuple<T...>(other) {}
  // Inherited constructors would be for the host alone. The first takes arguments in braces too.
  template <::std::size_t Length = sizeof...(T),
            class = typename ::std::enable_if<Length != 0>::type>
  __host__ __device__ constexpr tuple(const T &...values) : ::std::tuple<T...>(values...) {}
  template <class... Other, class = typename ::std::enable_if<
                                sizeof...(Other) == sizeof...(T) &&
                                ::std::is_constructible<::std::tuple<T...>, Other...>::value>::type>
  __host__ __device__ constexpr tuple(Other &&...values)
      : ::std::tuple<T...>(::std::forward<Other>(values)...) {}
  template <class... Other, class = typename ::std::enable_if<::std::is_constructible<
                                ::std::tuple<T...>, const ::std::tuple<Other...> &>::value>::type>
  __host__ __device__ constexpr tuple(const tuple<Other...> &other)
      : ::std::tuple<T...>(static_cast<const ::std::tuple<Other...> &>(other)) {}

  __host__ __device__ tuple &operator=(const tuple &other) { return assign(other, position<0>()); }
  template <class... Other>
  __host__ __device__ tuple &operator=(const ::std::tuple<Other...> &other) {
    return assign(other, position<0>());
  }
  template <class First, class Second>
  __host__ __device__ tuple &operator=(const pair<First, Second> &other) {
    return assign(other, position<0>());
  }

private:
  template <::std::size_t Index> using position = ::std::integral_constant<::std::size_t, Index>;

  template <class Source, ::std::size_t Index>
  __host__ __device__ tuple &assign(const Source &other, position<Index>) {
    ::std::get<Index>(*this) = libcu_std::get<Index>(other);
    return assign(other, position<Index + 1>());
  }
  template <class Source>
  __host__ __device__ tuple &assign(const Source &, position<sizeof...(T)>) {
    return *this;
  }
};

#if __cpp_deduction_guides
template <class First, class Second> pair(First, Second) -> pair<First, Second>;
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
template <class Function, class Tuple, ::std::size_t... Index>
__host__ __device__ constexpr decltype(auto) apply_at(Function &&function, Tuple &&arguments,
                                                      ::std::index_sequence<Index...>) {
  return ::std::forward<Function>(function)(get<Index>(::std::forward<Tuple>(arguments))...);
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
template <class First, class Second>
struct tuple_size<cu2hip::libcu_std::pair<First, Second>> : integral_constant<size_t, 2> {};
template <size_t Index, class First, class Second>
struct tuple_element<Index, cu2hip::libcu_std::pair<First, Second>>
    : conditional<Index == 0, First, Second> {};
template <class... T>
struct tuple_size<cu2hip::libcu_std::tuple<T...>> : tuple_size<tuple<T...>> {};
template <size_t Index, class... T>
struct tuple_element<Index, cu2hip::libcu_std::tuple<T...>> : tuple_element<Index, tuple<T...>> {};
} // namespace std

#endif

#endif
