// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The iterators and helpers that CUB had before CCCL 3, for the hipCUB that has dropped them too.
#ifndef CU2HIP_COMPAT_CUB_ITERATORS_H
#define CU2HIP_COMPAT_CUB_ITERATORS_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS && __has_include(<rocprim/rocprim.hpp>)
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>

#define CU2HIP_CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define CU2HIP_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CU2HIP_CUB_QUOTIENT_FLOOR(a, b) ((a) / (b))
#define CU2HIP_CUB_QUOTIENT_CEILING(a, b) (((a) + (b) - 1) / (b))
#define CU2HIP_CUB_ROUND_UP_NEAREST(a, b) (CU2HIP_CUB_QUOTIENT_CEILING(a, b) * (b))
#define CU2HIP_CUB_ROUND_DOWN_NEAREST(a, b) ((a) / (b) * (b))

namespace cu2hip_cub {

template <class Value, class Offset = ptrdiff_t>
using ConstantInputIterator = rocprim::constant_iterator<Value, Offset>;
template <class Value, class Offset = ptrdiff_t>
using CountingInputIterator = rocprim::counting_iterator<Value, Offset>;
template <class Offset = ptrdiff_t> using DiscardOutputIterator = rocprim::discard_iterator;
template <class Value, class Function, class Input, class Offset = ptrdiff_t>
using TransformInputIterator = rocprim::transform_iterator<Input, Function, Value>;

} // namespace cu2hip_cub

#endif

#endif
