// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/std/array> and <cuda/std/span>. Parts of the C++ library's array cannot be
// called in a kernel, and its span needs C++20.
#ifndef CU2HIP_COMPAT_LIBCU_SPAN_H
#define CU2HIP_COMPAT_LIBCU_SPAN_H

#include "libcu_utility.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/std/array>
#include <cuda/std/span>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <iterator>

// A constexpr member is const in C++11.
#if __cplusplus >= 201402L
#define CU2HIP_MEMBER __host__ __device__ constexpr
#else
#define CU2HIP_MEMBER __host__ __device__
#endif

// The members that follow from data() and size().
#define CU2HIP_ACCESS(Element, qualifier)                                                          \
  CU2HIP_MEMBER Element *begin() qualifier {                                                       \
    return data();                                                                                 \
  }                                                                                                \
  CU2HIP_MEMBER Element *end() qualifier {                                                         \
    return data() + size();                                                                        \
  }                                                                                                \
  CU2HIP_MEMBER ::std::reverse_iterator<Element *> rbegin() qualifier {                            \
    return ::std::reverse_iterator<Element *>(end());                                              \
  }                                                                                                \
  CU2HIP_MEMBER ::std::reverse_iterator<Element *> rend() qualifier {                              \
    return ::std::reverse_iterator<Element *>(begin());                                            \
  }                                                                                                \
  CU2HIP_MEMBER Element &operator[](size_type i) qualifier {                                       \
    return data()[i];                                                                              \
  }                                                                                                \
  CU2HIP_MEMBER Element &at(size_type i) qualifier {                                               \
    return data()[i < size() ? i : (__builtin_trap(), 0)];                                         \
  }                                                                                                \
  CU2HIP_MEMBER Element &front() qualifier {                                                       \
    return data()[0];                                                                              \
  }                                                                                                \
  CU2HIP_MEMBER Element &back() qualifier {                                                        \
    return data()[size() - 1];                                                                     \
  }
#define CU2HIP_TYPES(T)                                                                            \
  typedef typename ::std::remove_cv<T>::type value_type;                                           \
  typedef ::std::size_t size_type;                                                                 \
  typedef ::std::ptrdiff_t difference_type;                                                        \
  typedef T &reference, *pointer, *iterator;                                                       \
  typedef const T &const_reference, *const_pointer, *const_iterator;

namespace cu2hip {
namespace libcu_std {

template <class T, ::std::size_t Length> struct array {
  CU2HIP_TYPES(T)
  T elements[Length ? Length : 1];

  CU2HIP_MEMBER T *data() { return elements; }
  CU2HIP_MEMBER const T *data() const { return elements; }
  __host__ __device__ constexpr size_type size() const { return Length; }
  __host__ __device__ constexpr size_type max_size() const { return Length; }
  __host__ __device__ constexpr bool empty() const { return Length == 0; }
  CU2HIP_MEMBER const T *cbegin() const { return begin(); }
  CU2HIP_MEMBER const T *cend() const { return end(); }
  CU2HIP_ACCESS(T, )
  CU2HIP_ACCESS(const T, const)

  CU2HIP_MEMBER void fill(const T &value) {
    for (T &element : *this) {
      element = value;
    }
  }
  __host__ __device__ void swap(array &other) noexcept {
    libcu_std::swap(elements, other.elements);
  }

  friend CU2HIP_MEMBER bool operator==(const array &a, const array &b) {
    size_type i = 0;
    while (i < Length && a[i] == b[i]) {
      i++;
    }
    return i == Length;
  }
  friend CU2HIP_MEMBER bool operator<(const array &a, const array &b) {
    size_type i = 0;
    while (i < Length && !(a[i] < b[i]) && !(b[i] < a[i])) {
      i++;
    }
    return i < Length && a[i] < b[i];
  }
  friend CU2HIP_MEMBER bool operator!=(const array &a, const array &b) { return !(a == b); }
  friend CU2HIP_MEMBER bool operator>(const array &a, const array &b) { return b < a; }
  friend CU2HIP_MEMBER bool operator<=(const array &a, const array &b) { return !(b < a); }
  friend CU2HIP_MEMBER bool operator>=(const array &a, const array &b) { return !(a < b); }
};

template <::std::size_t Index, class T, ::std::size_t Length>
CU2HIP_MEMBER T &get(array<T, Length> &a) {
  return a[Index];
}
template <::std::size_t Index, class T, ::std::size_t Length>
CU2HIP_MEMBER const T &get(const array<T, Length> &a) {
  return a[Index];
}
template <::std::size_t Index, class T, ::std::size_t Length>
CU2HIP_MEMBER T &&get(array<T, Length> &&a) {
  return ::std::move(a[Index]);
}

constexpr ::std::size_t dynamic_extent = ::std::size_t(-1);

template <class T, ::std::size_t Extent = dynamic_extent> class span {
  template <class Other>
  using if_element =
      typename ::std::enable_if<::std::is_convertible<Other (*)[], T (*)[]>::value>::type;
  template <class Range>
  using element_of =
      typename ::std::remove_pointer<decltype(::std::declval<Range &>().data())>::type;

public:
  CU2HIP_TYPES(T)
  typedef T element_type;
  static constexpr size_type extent = Extent;

  __host__ __device__ constexpr span() : data_(nullptr), size_(0) {}
  __host__ __device__ constexpr span(T *first, size_type count) : data_(first), size_(count) {}
  template <class Other, class = if_element<Other>>
  __host__ __device__ constexpr span(T *first, Other *last)
      : data_(first), size_(size_type(last - first)) {}
  template <size_type Length>
  __host__ __device__ constexpr span(T (&elements)[Length]) : data_(elements), size_(Length) {}
  // Constexpr alone, so that on the host it also takes a std::vector.
  template <class Range, class = if_element<element_of<Range>>>
  constexpr span(Range &&range) : data_(range.data()), size_(range.size()) {}

  __host__ __device__ constexpr T *data() const { return data_; }
  __host__ __device__ constexpr size_type size() const {
    return Extent == dynamic_extent ? size_ : Extent;
  }
  __host__ __device__ constexpr size_type size_bytes() const { return size() * sizeof(T); }
  __host__ __device__ constexpr bool empty() const { return size() == 0; }
  CU2HIP_ACCESS(T, const)

  __host__ __device__ constexpr span<T> first(size_type count) const { return {data_, count}; }
  __host__ __device__ constexpr span<T> last(size_type count) const {
    return {data_ + size() - count, count};
  }
  __host__ __device__ constexpr span<T> subspan(size_type offset,
                                                size_type count = dynamic_extent) const {
    return {data_ + offset, count == dynamic_extent ? size() - offset : count};
  }
  template <size_type Count> __host__ __device__ constexpr span<T, Count> first() const {
    return first(Count);
  }
  template <size_type Count> __host__ __device__ constexpr span<T, Count> last() const {
    return last(Count);
  }
  template <size_type Offset, size_type Count = dynamic_extent>
  __host__ __device__ constexpr span<
      T, Count == dynamic_extent && Extent != dynamic_extent ? Extent - Offset : Count>
  subspan() const {
    return subspan(Offset, Count);
  }

private:
  T *data_;
  size_type size_;
};

#if __cpp_deduction_guides
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
template <class T, class End> span(T *, End) -> span<T>;
template <class T, ::std::size_t Length> span(T (&)[Length]) -> span<T, Length>;
template <class Range>
span(Range &&) -> span<::std::remove_pointer_t<decltype(::std::declval<Range &>().data())>>;
#endif

} // namespace libcu_std
} // namespace cu2hip

#undef CU2HIP_TYPES
#undef CU2HIP_ACCESS
#undef CU2HIP_MEMBER

namespace std {
template <class T, size_t Length>
struct tuple_size<cu2hip::libcu_std::array<T, Length>> : integral_constant<size_t, Length> {};
template <size_t Index, class T, size_t Length>
struct tuple_element<Index, cu2hip::libcu_std::array<T, Length>> {
  typedef T type;
};
} // namespace std

#endif

#endif
