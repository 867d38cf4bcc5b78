// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What CUB's device-wide algorithms accept and hipCUB's do not: scratch memory at any address, and
// segments whose starts and ends are given by iterators of two types.
#ifndef CU2HIP_COMPAT_CUB_DEVICE_H
#define CU2HIP_COMPAT_CUB_DEVICE_H

#include "cub_keys.h"
#include "mutable_equality.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS && __has_include(<hipcub/hipcub.hpp>)
#include <hipcub/hipcub.hpp>

namespace cu2hip_cub {

// rocPRIM uses its scratch memory from the first byte, with atomics that need it aligned.
constexpr size_t slack = 255;

__host__ __device__ inline void *aligned(void *scratch) {
  return static_cast<char *>(scratch) + (-reinterpret_cast<size_t>(scratch) & slack);
}

// For the length of a call, the size of the scratch memory less what aligning it may take.
class padded {
public:
  __host__ __device__ explicit padded(size_t &bytes)
      : whole_(bytes), usable_(bytes > slack ? bytes - slack : 0) {}
  padded(const padded &) = delete;
  __host__ __device__ ~padded() { whole_ = usable_ + slack; }
  __host__ __device__ operator size_t &() { return usable_; }

private:
  size_t &whole_;
  size_t usable_;
};

#if CU2HIP_AMD
// Reads the starts or the ends, and has one type for both.
template <class Starts, class Ends> struct boundary {
  Starts starts;
  Ends ends;
  bool is_end;
  __host__ __device__ typename std::iterator_traits<Starts>::value_type
  operator()(size_t segment) const {
    typedef typename std::iterator_traits<Starts>::value_type Offset;
    return is_end ? Offset(ends[segment]) : Offset(starts[segment]);
  }
};

// The starts are the argument that follows the first run of whole numbers.
template <class... Arguments> constexpr size_t place_of_starts() {
  const bool is_number[] = {std::is_integral<Arguments>::value..., false, false};
  size_t place = 1;
  while (place < sizeof...(Arguments) && !(is_number[place - 1] && !is_number[place])) {
    place++;
  }
  return place;
}

template <class... Arguments> struct segments {
  static constexpr size_t place = place_of_starts<std::decay_t<Arguments>...>();
  typedef std::tuple<std::decay_t<Arguments>..., void, void> Types;
  typedef std::tuple_element_t<place, Types> Starts;
  typedef std::tuple_element_t<place + 1, Types> Ends;
  static constexpr bool are_mixed =
      place + 1 < sizeof...(Arguments) && !std::is_same<Starts, Ends>::value;

  template <size_t Index, class All, std::enable_if_t<Index - place >= 2, int> = 0>
  static auto &argument(All &all) {
    return std::get<Index>(all);
  }
  template <size_t Index, class All, std::enable_if_t<(Index - place < 2), int> = 0>
  static auto argument(All &all) {
    return rocprim::make_transform_iterator(
        rocprim::counting_iterator<size_t>(0),
        boundary<Starts, Ends>{std::get<place>(all), std::get<place + 1>(all), Index != place});
  }
  template <class Call, class All, size_t... Index>
  static hipError_t pass(Call call, All all, std::index_sequence<Index...>) {
    return call(argument<Index>(all)...);
  }
};

// hipCUB's function, and beside it one for the calls that it does not take.
#define CU2HIP_SEGMENTED(Class, name)                                                              \
  using hipcub::Class::name;                                                                       \
  template <class... Arguments, std::enable_if_t<segments<Arguments...>::are_mixed, int> = 0>      \
  static hipError_t name(void *scratch, size_t &bytes, Arguments &&...arguments) {                 \
    return segments<Arguments...>::pass(                                                           \
        [&](auto &&...same) { return hipcub::Class::name(scratch, bytes, same...); },              \
        std::tie(arguments...), std::index_sequence_for<Arguments...>());                          \
  }
#define CU2HIP_SEGMENTED_SORTS(Class, start)                                                       \
  CU2HIP_SEGMENTED(Class, start##Keys)                                                             \
  CU2HIP_SEGMENTED(Class, start##KeysDescending)                                                   \
  CU2HIP_SEGMENTED(Class, start##Pairs)                                                            \
  CU2HIP_SEGMENTED(Class, start##PairsDescending)

struct DeviceSegmentedReduce : hipcub::DeviceSegmentedReduce {
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, Reduce)
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, Sum)
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, Min)
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, Max)
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, ArgMin)
  CU2HIP_SEGMENTED(DeviceSegmentedReduce, ArgMax)
};
struct DeviceSegmentedRadixSort : hipcub::DeviceSegmentedRadixSort {
  CU2HIP_SEGMENTED_SORTS(DeviceSegmentedRadixSort, Sort)
};
struct DeviceSegmentedSort : hipcub::DeviceSegmentedSort {
  CU2HIP_SEGMENTED_SORTS(DeviceSegmentedSort, Sort)
  CU2HIP_SEGMENTED_SORTS(DeviceSegmentedSort, StableSort)
};
#undef CU2HIP_SEGMENTED_SORTS
#undef CU2HIP_SEGMENTED
#else
using hipcub::DeviceSegmentedRadixSort;
using hipcub::DeviceSegmentedReduce;
using hipcub::DeviceSegmentedSort;
#endif

} // namespace cu2hip_cub

#endif

#endif
