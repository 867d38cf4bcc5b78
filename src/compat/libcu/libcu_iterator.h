// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/iterator>. Each iterator wraps rocThrust's, which the algorithms of rocThrust
// and hipCUB take, and has the template parameters and the deduction that libcu++ gives it.
#ifndef CU2HIP_COMPAT_LIBCU_ITERATOR_H
#define CU2HIP_COMPAT_LIBCU_ITERATOR_H

#include "libcu_utility.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#if __has_include(<cuda/iterator>)
#include <cuda/iterator>
#endif
#elif CU2HIP_AMD && __cplusplus >= 201703L && __has_include(<thrust/iterator/iterator_adaptor.h>)
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>

namespace cu2hip {
namespace libcu {

template <class T>
using numbers = thrust::counting_iterator<T, thrust::use_default, thrust::use_default, ptrdiff_t>;

template <class T>
struct counting_iterator : thrust::iterator_adaptor<counting_iterator<T>, numbers<T>> {
  __host__ __device__ explicit counting_iterator(T start = T())
      : counting_iterator::iterator_adaptor(numbers<T>(start)) {}
};

template <class T, class Index = ptrdiff_t>
struct constant_iterator
    : thrust::iterator_adaptor<constant_iterator<T, Index>, thrust::constant_iterator<T, Index>> {
  __host__ __device__ constant_iterator(T value = T(), Index index = 0)
      : constant_iterator::iterator_adaptor(thrust::constant_iterator<T, Index>(value, index)) {}
};

using discard_iterator = thrust::discard_iterator<>;

template <class Input, class Function>
struct transform_iterator : thrust::iterator_adaptor<transform_iterator<Input, Function>,
                                                     thrust::transform_iterator<Function, Input>> {
  transform_iterator() = default;
  __host__ __device__ transform_iterator(Input input, Function function)
      : transform_iterator::iterator_adaptor({input, function}) {}
  __host__ __device__ Input base() const { return this->base_reference().base(); }
};

template <class Output, class Function>
struct transform_output_iterator
    : thrust::iterator_adaptor<transform_output_iterator<Output, Function>,
                               thrust::transform_output_iterator<Function, Output>> {
  transform_output_iterator() = default;
  __host__ __device__ transform_output_iterator(Output output, Function function)
      : transform_output_iterator::iterator_adaptor({output, function}) {}
  __host__ __device__ Output base() const { return this->base_reference().base(); }
};

template <class Elements, class Indices>
struct permutation_iterator
    : thrust::iterator_adaptor<permutation_iterator<Elements, Indices>,
                               thrust::permutation_iterator<Elements, Indices>> {
  permutation_iterator() = default;
  __host__ __device__ permutation_iterator(Elements elements, Indices indices)
      : permutation_iterator::iterator_adaptor(
            thrust::permutation_iterator<Elements, Indices>(elements, indices)) {}
};

template <class Elements, class Stride = ptrdiff_t>
class strided_iterator
    : public thrust::iterator_adaptor<strided_iterator<Elements, Stride>, Elements> {
public:
  strided_iterator() = default;
  __host__ __device__ strided_iterator(Elements elements, Stride stride)
      : strided_iterator::iterator_adaptor(elements), stride_(stride) {}
  __host__ __device__ ptrdiff_t stride() const { return stride_; }

private:
  friend thrust::iterator_core_access;
  __host__ __device__ void advance(ptrdiff_t count) { this->base_reference() += count * stride(); }
  __host__ __device__ void increment() { advance(1); }
  __host__ __device__ void decrement() { advance(-1); }
  __host__ __device__ ptrdiff_t distance_to(const strided_iterator &other) const {
    return (other.base() - this->base()) / stride();
  }

  Stride stride_;
};

// Its elements are tuples of cuda::std, where those of rocThrust's are its own.
template <class... Each>
class zip_iterator : public thrust::iterator_adaptor<
                         zip_iterator<Each...>, thrust::zip_iterator<thrust::tuple<Each...>>,
                         libcu_std::tuple<typename std::iterator_traits<Each>::value_type...>,
                         thrust::use_default, thrust::use_default,
                         libcu_std::tuple<typename std::iterator_traits<Each>::reference...>> {
public:
  zip_iterator() = default;
  __host__ __device__ explicit zip_iterator(Each... each)
      : zip_iterator::iterator_adaptor(thrust::make_zip_iterator(thrust::make_tuple(each...))) {}

private:
  friend thrust::iterator_core_access;
  template <size_t... Index>
  __host__ __device__ auto elements(std::index_sequence<Index...>) const {
    return
        typename zip_iterator::reference(*thrust::get<Index>(this->base().get_iterator_tuple())...);
  }
  __host__ __device__ auto dereference() const {
    return elements(std::index_sequence_for<Each...>());
  }
};

#define CU2HIP_MAKE(name)                                                                          \
  template <class... Arguments>                                                                    \
  __host__ __device__ inline auto make_##name(Arguments... arguments) {                            \
    return name<Arguments...>(arguments...);                                                       \
  }
CU2HIP_MAKE(counting_iterator)
CU2HIP_MAKE(constant_iterator)
CU2HIP_MAKE(transform_iterator)
CU2HIP_MAKE(transform_output_iterator)
CU2HIP_MAKE(permutation_iterator)
CU2HIP_MAKE(strided_iterator)
CU2HIP_MAKE(zip_iterator)
#undef CU2HIP_MAKE

__host__ __device__ inline discard_iterator make_discard_iterator(ptrdiff_t index = 0) {
  return discard_iterator(index);
}

} // namespace libcu
} // namespace cu2hip

#endif

#endif
