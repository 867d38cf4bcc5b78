// The tuple and the complex number that Thrust and libcu++ both have. The standard library's cannot
// stand in for them: device code may not call all of their members, and <complex> is slow to parse.
#if !defined(CU2HIP_VALUE_TYPES_H) && defined(__cplusplus)
#define CU2HIP_VALUE_TYPES_H

#include "host_defines.h"

#include <stddef.h>
#include <utility>

// Both macros are expanded inside the library's namespace.
#define CU2HIP_TUPLES                                                                              \
  template <class A, class B> struct pair {                                                        \
    typedef A first_type;                                                                          \
    typedef B second_type;                                                                         \
    A first;                                                                                       \
    B second;                                                                                      \
    pair() = default;                                                                              \
    CU2HIP_BOTH pair(const A &a, const B &b) : first(a), second(b) {}                              \
    template <class C, class D>                                                                    \
    CU2HIP_BOTH pair(const pair<C, D> &from) : pair(from.first, from.second) {}                    \
    template <class C, class D>                                                                    \
    CU2HIP_BOTH pair(const ::std::pair<C, D> &from) : pair(from.first, from.second) {}             \
    CU2HIP_COMPARISONS(pair)                                                                       \
  };                                                                                               \
  template <class... T> struct tuple {                                                             \
    tuple() = default;                                                                             \
    template <class... A> CU2HIP_BOTH tuple(const A &...) CU2HIP_BODY;                             \
    CU2HIP_BOTH tuple(const cu2hip_unknown &);                                                     \
    CU2HIP_BOTH tuple &operator=(const tuple &) CU2HIP_BODY;                                       \
    template <class U> CU2HIP_BOTH tuple &operator=(const U &) CU2HIP_BODY;                        \
    template <size_t i> CU2HIP_BOTH __type_pack_element<i, T...> &get() const CU2HIP_BODY;         \
    CU2HIP_COMPARISONS(tuple)                                                                      \
  };                                                                                               \
  using ::std::tuple_element;                                                                      \
  using ::std::tuple_size;                                                                         \
  template <class A, class B> CU2HIP_BOTH pair<A, B> make_pair(A, B) CU2HIP_BODY;                  \
  template <class... T> CU2HIP_BOTH tuple<T...> make_tuple(T...) CU2HIP_BODY;                      \
  template <class... T> CU2HIP_BOTH tuple<T &...> tie(T &...) CU2HIP_BODY;                         \
  template <size_t i, class... T>                                                                  \
  CU2HIP_BOTH __type_pack_element<i, T...> &get(const tuple<T...> &) CU2HIP_BODY;                  \
  template <size_t i, class A, class B>                                                            \
  CU2HIP_BOTH __type_pack_element<i, A, B> &get(const pair<A, B> &) CU2HIP_BODY;                   \
  template <size_t i> CU2HIP_BOTH cu2hip_unknown &get(const cu2hip_unknown &) CU2HIP_BODY;

#define CU2HIP_COMPARISONS(T)                                                                      \
  CU2HIP_BOTH bool operator==(const T &) const CU2HIP_BODY;                                        \
  CU2HIP_BOTH bool operator!=(const T &) const CU2HIP_BODY;                                        \
  CU2HIP_BOTH bool operator<(const T &) const CU2HIP_BODY;                                         \
  CU2HIP_BOTH bool operator>(const T &) const CU2HIP_BODY;                                         \
  CU2HIP_BOTH bool operator<=(const T &) const CU2HIP_BODY;                                        \
  CU2HIP_BOTH bool operator>=(const T &) const CU2HIP_BODY;

// Structured bindings look these up.
#define CU2HIP_TUPLE_TRAITS(Tuple)                                                                 \
  template <class... T>                                                                            \
  struct std::tuple_size<Tuple<T...>> : std::integral_constant<size_t, sizeof...(T)> {};           \
  template <size_t i, class... T> struct std::tuple_element<i, Tuple<T...>> {                      \
    typedef __type_pack_element<i, T...> type;                                                     \
  };

#define CU2HIP_COMPLEX_OPERATOR(op)                                                                \
  template <class T, class U>                                                                      \
  CU2HIP_BOTH complex<decltype(T() * U())> operator op(const complex<T> &, const complex<U> &)     \
      CU2HIP_BODY;                                                                                 \
  template <class T, class U>                                                                      \
  CU2HIP_BOTH complex<decltype(T() * U())> operator op(const complex<T> &, const U &) CU2HIP_BODY; \
  template <class T, class U>                                                                      \
  CU2HIP_BOTH complex<decltype(T() * U())> operator op(const T &, const complex<U> &) CU2HIP_BODY; \
  template <class T, class U>                                                                      \
  CU2HIP_BOTH complex<T> &operator op##=(complex<T> &, const U &) CU2HIP_BODY
#define CU2HIP_OF_COMPLEX(Result, name)                                                            \
  template <class T> CU2HIP_BOTH Result name(const complex<T> &) CU2HIP_BODY
#define CU2HIP_COMPLEX_TRIGONOMETRY(name)                                                          \
  CU2HIP_OF_COMPLEX(complex<T>, name);                                                             \
  CU2HIP_OF_COMPLEX(complex<T>, name##h);                                                          \
  CU2HIP_OF_COMPLEX(complex<T>, a##name);                                                          \
  CU2HIP_OF_COMPLEX(complex<T>, a##name##h)
#define CU2HIP_COMPLEX_NUMBERS                                                                     \
  template <class T> struct alignas(2 * sizeof(T)) complex {                                       \
    typedef T value_type;                                                                          \
    complex() = default;                                                                           \
    CU2HIP_BOTH constexpr complex(const T &real, const T &imag = T()) : parts{real, imag} {}       \
    template <class C, class = decltype(::std::declval<C>().imag())>                               \
    CU2HIP_BOTH complex(const C &) CU2HIP_BODY;                                                    \
    CU2HIP_BOTH T real() const, imag() const;                                                      \
    CU2HIP_BOTH void real(T), imag(T);                                                             \
    CU2HIP_BOTH complex operator+() const, operator-() const;                                      \
    CU2HIP_BOTH bool operator==(const complex &) const, operator!=(const complex &) const;         \
                                                                                                   \
  private:                                                                                         \
    T parts[2];                                                                                    \
  };                                                                                               \
  CU2HIP_COMPLEX_OPERATOR(+);                                                                      \
  CU2HIP_COMPLEX_OPERATOR(-);                                                                      \
  CU2HIP_COMPLEX_OPERATOR(*);                                                                      \
  CU2HIP_COMPLEX_OPERATOR(/);                                                                      \
  CU2HIP_OF_COMPLEX(T, abs);                                                                       \
  CU2HIP_OF_COMPLEX(T, arg);                                                                       \
  CU2HIP_OF_COMPLEX(T, norm);                                                                      \
  CU2HIP_OF_COMPLEX(T, real);                                                                      \
  CU2HIP_OF_COMPLEX(T, imag);                                                                      \
  CU2HIP_OF_COMPLEX(complex<T>, conj);                                                             \
  CU2HIP_OF_COMPLEX(complex<T>, proj);                                                             \
  CU2HIP_OF_COMPLEX(complex<T>, exp);                                                              \
  CU2HIP_OF_COMPLEX(complex<T>, log);                                                              \
  CU2HIP_OF_COMPLEX(complex<T>, log10);                                                            \
  CU2HIP_OF_COMPLEX(complex<T>, sqrt);                                                             \
  CU2HIP_COMPLEX_TRIGONOMETRY(sin);                                                                \
  CU2HIP_COMPLEX_TRIGONOMETRY(cos);                                                                \
  CU2HIP_COMPLEX_TRIGONOMETRY(tan);                                                                \
  template <class T> CU2HIP_BOTH complex<T> polar(const T &, const T & = T()) CU2HIP_BODY;         \
  template <class T, class U>                                                                      \
  CU2HIP_BOTH cu2hip_unknown pow(const complex<T> &, const U &) CU2HIP_BODY;                       \
  template <class S, class T, class = typename S::char_type>                                       \
  S &operator<<(S &, const complex<T> &) CU2HIP_BODY;

// A function object, such as plus<T>. With no T it takes anything.
#define CU2HIP_FUNCTOR(name, Result, ...)                                                          \
  template <class T = void> struct name {                                                          \
    CU2HIP_BOTH Result operator()(__VA_ARGS__) const CU2HIP_BODY;                                  \
  };                                                                                               \
  template <> struct name<void> : cu2hip_unknown {};
#define CU2HIP_BINARY(name, Result) CU2HIP_FUNCTOR(name, Result, const T &, const T &)

#endif
