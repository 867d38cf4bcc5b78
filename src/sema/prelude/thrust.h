// A stand-in for all of Thrust. Vectors, pointers, tuples and complex numbers have their true
// element types. Algorithms take anything, and most iterators and results are unknown.
#if !defined(CU2HIP_THRUST_H) && defined(__cplusplus)
#define CU2HIP_THRUST_H

#include "cuda_runtime.h"
#include "value_types.h"

// Thrust brings these in, and programs count on it.
#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <iostream>
#include <limits>
#include <vector>

#define THRUST_VERSION 200700
#define THRUST_MAJOR_VERSION 2
#define THRUST_MINOR_VERSION 7
#define THRUST_SUBMINOR_VERSION 0
#define THRUST_PATCH_NUMBER 0
#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#ifndef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#endif

namespace thrust {
CU2HIP_TUPLES
}
CU2HIP_TUPLE_TRAITS(thrust::tuple)

namespace thrust {

CU2HIP_COMPLEX_NUMBERS

// Pointers and references.
template <class T> struct device_ptr;
template <class T> struct device_reference {
  CU2HIP_BOTH operator typename std::remove_const<T>::type() const CU2HIP_BODY;
  CU2HIP_BOTH device_ptr<T> operator&() const CU2HIP_BODY;
  template <class U = T> CU2HIP_BOTH device_reference &operator=(const U &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator+=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator-=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator*=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator/=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator%=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator&=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator|=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator^=(const T &) CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator++() CU2HIP_BODY;
  CU2HIP_BOTH device_reference &operator--() CU2HIP_BODY;
  CU2HIP_BOTH T operator++(int) CU2HIP_BODY;
  CU2HIP_BOTH T operator--(int) CU2HIP_BODY;
};
template <class S, class T, class = typename S::char_type>
S &operator<<(S &, const device_reference<T> &) CU2HIP_BODY;

#define CU2HIP_RANDOM_ACCESS(Name, Reference)                                                      \
  typedef typename std::remove_const<T>::type value_type;                                          \
  typedef Reference reference;                                                                     \
  typedef ptrdiff_t difference_type;                                                               \
  typedef std::random_access_iterator_tag iterator_category;                                       \
  CU2HIP_BOTH reference operator*() const CU2HIP_BODY;                                             \
  CU2HIP_BOTH reference operator[](ptrdiff_t) const CU2HIP_BODY;                                   \
  CU2HIP_BOTH T *operator->() const CU2HIP_BODY;                                                   \
  CU2HIP_BOTH Name operator+(ptrdiff_t) const CU2HIP_BODY;                                         \
  CU2HIP_BOTH Name operator-(ptrdiff_t) const CU2HIP_BODY;                                         \
  CU2HIP_BOTH Name operator++(int) CU2HIP_BODY;                                                    \
  CU2HIP_BOTH Name operator--(int) CU2HIP_BODY;                                                    \
  CU2HIP_BOTH Name &operator++() CU2HIP_BODY;                                                      \
  CU2HIP_BOTH Name &operator--() CU2HIP_BODY;                                                      \
  CU2HIP_BOTH Name &operator+=(ptrdiff_t) CU2HIP_BODY;                                             \
  CU2HIP_BOTH Name &operator-=(ptrdiff_t) CU2HIP_BODY;                                             \
  CU2HIP_BOTH ptrdiff_t operator-(const Name &) const CU2HIP_BODY;                                 \
  CU2HIP_COMPARISONS(Name)

template <class T> struct device_ptr {
  typedef device_ptr pointer;
  device_ptr() = default;
  CU2HIP_BOTH device_ptr(decltype(nullptr)) CU2HIP_BODY;
  template <class U> CU2HIP_BOTH explicit device_ptr(U *) CU2HIP_BODY;
  template <class U> CU2HIP_BOTH device_ptr(const device_ptr<U> &) CU2HIP_BODY;
  CU2HIP_BOTH T *get() const CU2HIP_BODY;
  CU2HIP_BOTH explicit operator bool() const CU2HIP_BODY;
  CU2HIP_RANDOM_ACCESS(device_ptr, device_reference<T>)
};
template <> struct device_ptr<void> {
  template <class... A> CU2HIP_BOTH device_ptr(const A &...) CU2HIP_BODY;
  CU2HIP_BOTH void *get() const;
};

template <class T> CU2HIP_BOTH device_ptr<T> device_pointer_cast(T *) CU2HIP_BODY;
template <class T> CU2HIP_BOTH device_ptr<T> device_pointer_cast(const device_ptr<T> &) CU2HIP_BODY;
template <class T> CU2HIP_BOTH T *raw_pointer_cast(T *) CU2HIP_BODY;
template <class T> CU2HIP_BOTH T *raw_pointer_cast(const device_ptr<T> &) CU2HIP_BODY;
CU2HIP_BOTH cu2hip_unknown raw_pointer_cast(const cu2hip_unknown &);
template <class T = void> device_ptr<T> device_malloc(size_t) CU2HIP_BODY;
template <class T, class... A> device_ptr<T> device_new(A &&...) CU2HIP_BODY;
void device_free(device_ptr<void>);

// Vectors.
template <class T, class Pointer, class Reference> struct cu2hip_iterator {
  typedef Pointer pointer;
  cu2hip_iterator() = default;
  CU2HIP_BOTH cu2hip_iterator(Pointer) {}
  template <class U, class P, class R>
  CU2HIP_BOTH cu2hip_iterator(const cu2hip_iterator<U, P, R> &) CU2HIP_BODY;
  CU2HIP_BOTH Pointer base() const CU2HIP_BODY;
  CU2HIP_RANDOM_ACCESS(cu2hip_iterator, Reference)
};

#define CU2HIP_VECTOR(Name, Pointer, ConstPointer, Reference, ConstReference)                      \
  template <class T, class Allocator = cu2hip_unknown> struct Name {                               \
    typedef T value_type;                                                                          \
    typedef size_t size_type;                                                                      \
    typedef ptrdiff_t difference_type;                                                             \
    typedef Pointer pointer;                                                                       \
    typedef ConstPointer const_pointer;                                                            \
    typedef Reference reference;                                                                   \
    typedef ConstReference const_reference;                                                        \
    typedef cu2hip_iterator<T, pointer, reference> iterator;                                       \
    typedef cu2hip_iterator<const T, const_pointer, const_reference> const_iterator;               \
    Name() CU2HIP_BODY;                                                                            \
    explicit Name(size_t) CU2HIP_BODY;                                                             \
    Name(size_t, const T &) CU2HIP_BODY;                                                           \
    Name(std::initializer_list<T>) CU2HIP_BODY;                                                    \
    template <class V, class = typename V::value_type> Name(const V &) CU2HIP_BODY;                \
    template <class A, class B, class... C> Name(const A &, const B &, const C &...) CU2HIP_BODY;  \
    ~Name();                                                                                       \
    size_t size() const, capacity() const, max_size() const;                                       \
    bool empty() const;                                                                            \
    pointer data() CU2HIP_BODY;                                                                    \
    const_pointer data() const CU2HIP_BODY;                                                        \
    reference operator[](size_t) CU2HIP_BODY;                                                      \
    reference front() CU2HIP_BODY;                                                                 \
    reference back() CU2HIP_BODY;                                                                  \
    const_reference operator[](size_t) const CU2HIP_BODY;                                          \
    const_reference front() const CU2HIP_BODY;                                                     \
    const_reference back() const CU2HIP_BODY;                                                      \
    iterator begin() CU2HIP_BODY;                                                                  \
    iterator end() CU2HIP_BODY;                                                                    \
    const_iterator begin() const CU2HIP_BODY;                                                      \
    const_iterator end() const CU2HIP_BODY;                                                        \
    const_iterator cbegin() const CU2HIP_BODY;                                                     \
    const_iterator cend() const CU2HIP_BODY;                                                       \
    cu2hip_unknown rbegin() const, rend() const, crbegin() const, crend() const,                   \
        get_allocator() const;                                                                     \
    void resize(size_t) CU2HIP_BODY;                                                               \
    void resize(size_t, const T &) CU2HIP_BODY;                                                    \
    void reserve(size_t) CU2HIP_BODY;                                                              \
    void clear() CU2HIP_BODY;                                                                      \
    void shrink_to_fit() CU2HIP_BODY;                                                              \
    void push_back(const T &) CU2HIP_BODY;                                                         \
    void pop_back() CU2HIP_BODY;                                                                   \
    void swap(Name &) CU2HIP_BODY;                                                                 \
    CU2HIP_LOOSE(void, assign);                                                                    \
    CU2HIP_LOOSE(iterator, insert);                                                                \
    CU2HIP_LOOSE(iterator, erase);                                                                 \
    template <class V> bool operator==(const V &) const CU2HIP_BODY;                               \
    template <class V> bool operator!=(const V &) const CU2HIP_BODY;                               \
  };
CU2HIP_VECTOR(host_vector, T *, const T *, T &, const T &)
CU2HIP_VECTOR(device_vector, device_ptr<T>, device_ptr<const T>, device_reference<T>,
              device_reference<const T>)

// Classes of which only the name is known.
#define CU2HIP_THRUST_CLASS(Name)                                                                  \
  template <class... T> struct Name : cu2hip_unknown {                                             \
    typedef cu2hip_unknown value_type, reference, pointer, difference_type;                        \
    CU2HIP_OPAQUE(Name)                                                                            \
    CU2HIP_BOTH cu2hip_unknown get_iterator_tuple() const;                                         \
  };
#define CU2HIP_THRUST_ITERATOR(kind)                                                               \
  CU2HIP_THRUST_CLASS(kind##_iterator)                                                             \
  template <class... T, class... A>                                                                \
  CU2HIP_BOTH cu2hip_unknown make_##kind##_iterator(const A &...) CU2HIP_BODY;
CU2HIP_THRUST_ITERATOR(constant)
CU2HIP_THRUST_ITERATOR(counting)
CU2HIP_THRUST_ITERATOR(discard)
CU2HIP_THRUST_ITERATOR(permutation)
CU2HIP_THRUST_ITERATOR(reverse)
CU2HIP_THRUST_ITERATOR(tabulate_output)
CU2HIP_THRUST_ITERATOR(transform)
CU2HIP_THRUST_ITERATOR(transform_input_output)
CU2HIP_THRUST_ITERATOR(transform_output)
CU2HIP_THRUST_ITERATOR(zip)
CU2HIP_THRUST_CLASS(device_allocator)
CU2HIP_THRUST_CLASS(device_malloc_allocator)
CU2HIP_THRUST_CLASS(iterator_adaptor)
CU2HIP_THRUST_CLASS(iterator_facade)
CU2HIP_THRUST_CLASS(universal_vector)
CU2HIP_THRUST_CLASS(zip_function)
struct use_default {};
using std::iterator_traits;
template <class I> struct iterator_value {
  typedef typename iterator_traits<I>::value_type type;
};
template <class I> struct iterator_difference {
  typedef typename iterator_traits<I>::difference_type type;
};

// Execution policies.
struct cu2hip_policy {
  CU2HIP_BOTH cu2hip_policy on(cudaStream_t) const;
  template <class A> CU2HIP_BOTH cu2hip_policy operator()(A &&) const CU2HIP_BODY;
};
template <class Derived> struct execution_policy : cu2hip_policy {};
constexpr cu2hip_policy host{}, device{}, seq{};
namespace system {
namespace cuda {
constexpr cu2hip_policy par{}, par_nosync{};
}
struct system_error : std::exception {
  template <class... A> system_error(const A &...) CU2HIP_BODY;
  cu2hip_unknown code() const;
};
cu2hip_unknown cuda_category();
} // namespace system
namespace cuda {
using namespace system::cuda;
}
namespace detail {}
using system::cuda_category;
using system::system_error;

// Function objects.
template <class A, class R> struct unary_function {
  typedef A argument_type;
  typedef R result_type;
};
template <class A, class B, class R> struct binary_function {
  typedef A first_argument_type;
  typedef B second_argument_type;
  typedef R result_type;
};
CU2HIP_BINARY(plus, T)
CU2HIP_BINARY(minus, T)
CU2HIP_BINARY(multiplies, T)
CU2HIP_BINARY(divides, T)
CU2HIP_BINARY(modulus, T)
CU2HIP_BINARY(maximum, T)
CU2HIP_BINARY(minimum, T)
CU2HIP_BINARY(bit_and, T)
CU2HIP_BINARY(bit_or, T)
CU2HIP_BINARY(bit_xor, T)
CU2HIP_BINARY(equal_to, bool)
CU2HIP_BINARY(not_equal_to, bool)
CU2HIP_BINARY(less, bool)
CU2HIP_BINARY(less_equal, bool)
CU2HIP_BINARY(greater, bool)
CU2HIP_BINARY(greater_equal, bool)
CU2HIP_BINARY(logical_and, bool)
CU2HIP_BINARY(logical_or, bool)
CU2HIP_FUNCTOR(identity, T, const T &)
CU2HIP_FUNCTOR(negate, T, const T &)
CU2HIP_FUNCTOR(square, T, const T &)
CU2HIP_FUNCTOR(logical_not, bool, const T &)
namespace placeholders {
constexpr cu2hip_unknown _1{}, _2{}, _3{}, _4{};
}

// Random numbers.
namespace random {
#define CU2HIP_ENGINE(Name)                                                                        \
  struct Name : cu2hip_unknown {                                                                   \
    CU2HIP_OPAQUE(Name) CU2HIP_LOOSE(void, seed);                                                  \
    CU2HIP_BOTH void discard(unsigned long long);                                                  \
    static constexpr cu2hip_unknown min{}, max{};                                                  \
  };
#define CU2HIP_DISTRIBUTION(Name, Default)                                                         \
  template <class T = Default> struct Name {                                                       \
    template <class... A> CU2HIP_BOTH explicit Name(const A &...) CU2HIP_BODY;                     \
    CU2HIP_LOOSE(T, operator());                                                                   \
  };
CU2HIP_ENGINE(minstd_rand)
CU2HIP_ENGINE(minstd_rand0)
CU2HIP_ENGINE(ranlux24)
CU2HIP_ENGINE(ranlux48)
CU2HIP_ENGINE(taus88)
typedef minstd_rand default_random_engine;
CU2HIP_DISTRIBUTION(uniform_int_distribution, int)
CU2HIP_DISTRIBUTION(uniform_real_distribution, double)
CU2HIP_DISTRIBUTION(normal_distribution, double)
} // namespace random
using namespace random;

// Algorithms, by their result.
template <class T> CU2HIP_BOTH T min(const T &, const T &) CU2HIP_BODY;
template <class T> CU2HIP_BOTH T max(const T &, const T &) CU2HIP_BODY;
template <class T> CU2HIP_BOTH void swap(T &, T &) CU2HIP_BODY;

// The type of the argument at `index`, counted after the policy if there is one.
template <size_t index, class First, class... A> struct cu2hip_argument {
  typedef __type_pack_element<index + __is_base_of(cu2hip_policy, First), First, A...,
                              cu2hip_unknown>
      type;
};
#define CU2HIP_GIVES(name, index)                                                                  \
  template <class... A>                                                                            \
  CU2HIP_BOTH typename cu2hip_argument<index, A...>::type name(A...) CU2HIP_BODY;
CU2HIP_GIVES(find, 0)
CU2HIP_GIVES(find_if, 0)
CU2HIP_GIVES(find_if_not, 0)
CU2HIP_GIVES(for_each, 0)
CU2HIP_GIVES(for_each_n, 0)
CU2HIP_GIVES(fill_n, 0)
CU2HIP_GIVES(generate_n, 0)
CU2HIP_GIVES(is_sorted_until, 0)
CU2HIP_GIVES(max_element, 0)
CU2HIP_GIVES(min_element, 0)
CU2HIP_GIVES(next, 0)
CU2HIP_GIVES(prev, 0)
CU2HIP_GIVES(partition, 0)
CU2HIP_GIVES(partition_point, 0)
CU2HIP_GIVES(stable_partition, 0)
CU2HIP_GIVES(remove, 0)
CU2HIP_GIVES(remove_if, 0)
CU2HIP_GIVES(unique, 0)
CU2HIP_GIVES(reduce, 2)
CU2HIP_GIVES(inner_product, 3)
CU2HIP_GIVES(transform_reduce, 3)

typedef pair<cu2hip_unknown, cu2hip_unknown> cu2hip_pair;
CU2HIP_LOOSE(void, advance);
CU2HIP_LOOSE(void, device_delete);
CU2HIP_LOOSE(void, fill);
CU2HIP_LOOSE(void, generate);
CU2HIP_LOOSE(void, replace);
CU2HIP_LOOSE(void, replace_if);
CU2HIP_LOOSE(void, reverse);
CU2HIP_LOOSE(void, scatter);
CU2HIP_LOOSE(void, scatter_if);
CU2HIP_LOOSE(void, sequence);
CU2HIP_LOOSE(void, shuffle);
CU2HIP_LOOSE(void, shuffle_copy);
CU2HIP_LOOSE(void, sort);
CU2HIP_LOOSE(void, sort_by_key);
CU2HIP_LOOSE(void, stable_sort);
CU2HIP_LOOSE(void, stable_sort_by_key);
CU2HIP_LOOSE(void, tabulate);
CU2HIP_LOOSE(void, uninitialized_fill);
CU2HIP_LOOSE(bool, all_of);
CU2HIP_LOOSE(bool, any_of);
CU2HIP_LOOSE(bool, equal);
CU2HIP_LOOSE(bool, is_partitioned);
CU2HIP_LOOSE(bool, is_sorted);
CU2HIP_LOOSE(bool, none_of);
CU2HIP_LOOSE(cu2hip_pair, equal_range);
CU2HIP_LOOSE(cu2hip_pair, merge_by_key);
CU2HIP_LOOSE(cu2hip_pair, minmax_element);
CU2HIP_LOOSE(cu2hip_pair, mismatch);
CU2HIP_LOOSE(cu2hip_pair, partition_copy);
CU2HIP_LOOSE(cu2hip_pair, reduce_by_key);
CU2HIP_LOOSE(cu2hip_pair, set_difference_by_key);
CU2HIP_LOOSE(cu2hip_pair, set_intersection_by_key);
CU2HIP_LOOSE(cu2hip_pair, set_symmetric_difference_by_key);
CU2HIP_LOOSE(cu2hip_pair, set_union_by_key);
CU2HIP_LOOSE(cu2hip_pair, stable_partition_copy);
CU2HIP_LOOSE(cu2hip_pair, unique_by_key);
CU2HIP_LOOSE(cu2hip_pair, unique_by_key_copy);
CU2HIP_LOOSE(cu2hip_unknown, adjacent_difference);
CU2HIP_LOOSE(cu2hip_unknown, binary_search);
CU2HIP_LOOSE(cu2hip_unknown, copy);
CU2HIP_LOOSE(cu2hip_unknown, copy_if);
CU2HIP_LOOSE(cu2hip_unknown, copy_n);
CU2HIP_LOOSE(cu2hip_unknown, count);
CU2HIP_LOOSE(cu2hip_unknown, count_if);
CU2HIP_LOOSE(cu2hip_unknown, distance);
CU2HIP_LOOSE(cu2hip_unknown, exclusive_scan);
CU2HIP_LOOSE(cu2hip_unknown, exclusive_scan_by_key);
CU2HIP_LOOSE(cu2hip_unknown, gather);
CU2HIP_LOOSE(cu2hip_unknown, gather_if);
CU2HIP_LOOSE(cu2hip_unknown, inclusive_scan);
CU2HIP_LOOSE(cu2hip_unknown, inclusive_scan_by_key);
CU2HIP_LOOSE(cu2hip_unknown, lower_bound);
CU2HIP_LOOSE(cu2hip_unknown, make_zip_function);
CU2HIP_LOOSE(cu2hip_unknown, merge);
CU2HIP_LOOSE(cu2hip_unknown, not1);
CU2HIP_LOOSE(cu2hip_unknown, not2);
CU2HIP_LOOSE(cu2hip_unknown, not_fn);
CU2HIP_LOOSE(cu2hip_unknown, raw_reference_cast);
CU2HIP_LOOSE(cu2hip_unknown, remove_copy);
CU2HIP_LOOSE(cu2hip_unknown, remove_copy_if);
CU2HIP_LOOSE(cu2hip_unknown, replace_copy);
CU2HIP_LOOSE(cu2hip_unknown, replace_copy_if);
CU2HIP_LOOSE(cu2hip_unknown, reverse_copy);
CU2HIP_LOOSE(cu2hip_unknown, set_difference);
CU2HIP_LOOSE(cu2hip_unknown, set_intersection);
CU2HIP_LOOSE(cu2hip_unknown, set_symmetric_difference);
CU2HIP_LOOSE(cu2hip_unknown, set_union);
CU2HIP_LOOSE(cu2hip_unknown, swap_ranges);
CU2HIP_LOOSE(cu2hip_unknown, transform);
CU2HIP_LOOSE(cu2hip_unknown, transform_exclusive_scan);
CU2HIP_LOOSE(cu2hip_unknown, transform_if);
CU2HIP_LOOSE(cu2hip_unknown, transform_inclusive_scan);
CU2HIP_LOOSE(cu2hip_unknown, uninitialized_copy);
CU2HIP_LOOSE(cu2hip_unknown, uninitialized_copy_n);
CU2HIP_LOOSE(cu2hip_unknown, uninitialized_fill_n);
CU2HIP_LOOSE(cu2hip_unknown, unique_copy);
CU2HIP_LOOSE(cu2hip_unknown, unique_count);
CU2HIP_LOOSE(cu2hip_unknown, upper_bound);

} // namespace thrust

#endif
