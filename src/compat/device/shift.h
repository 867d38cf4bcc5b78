// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// NVIDIA GPUs shift every bit out when the count reaches the width of the value, and code such as
// `mask >> (32 - lane)` relies on it. AMD GPUs take the count modulo the width.
#ifndef CU2HIP_COMPAT_SHIFT_H
#define CU2HIP_COMPAT_SHIFT_H

#if defined(__HIP_DEVICE_COMPILE__) && defined(__clang__) && !defined(__NVCC__)
#include <type_traits>

extern "C++" {
namespace cu2hip {
// It converts back for the operators of classes.
template <class Count> struct shift_count {
  Count value;
  constexpr operator Count() const { return value; }
  template <class Value> constexpr bool is_within() const {
    return static_cast<unsigned>(value) < sizeof(Value) * 8;
  }
};

template <class Count>
constexpr typename std::enable_if<std::is_integral<Count>::value, shift_count<Count>>::type
shift_by(Count count) {
  return {count};
}
template <class Count>
constexpr typename std::enable_if<!std::is_integral<Count>::value, Count>::type
shift_by(Count count) {
  return count;
}

template <class Value>
using promoted = typename std::enable_if<std::is_integral<Value>::value, decltype(+Value())>::type;

template <class Value, class Count>
constexpr promoted<Value> operator<<(Value value, shift_count<Count> count) {
  return count.template is_within<promoted<Value>>() ? value << count.value : 0;
}
template <class Value, class Count>
constexpr promoted<Value> operator>>(Value value, shift_count<Count> count) {
  return count.template is_within<promoted<Value>>() ? value >> count.value
                                                     : +value >> (sizeof(+value) * 8 - 1) >> 1;
}
template <class Value, class Count, class = promoted<typename std::remove_cv<Value>::type>>
__attribute__((device)) inline Value &operator<<=(Value &value, shift_count<Count> count) {
  value = static_cast<Value>(value << count);
  return value;
}
template <class Value, class Count, class = promoted<typename std::remove_cv<Value>::type>>
__attribute__((device)) inline Value &operator>>=(Value &value, shift_count<Count> count) {
  value = static_cast<Value>(value >> count);
  return value;
}
} // namespace cu2hip
}

#define CU2HIP_SHIFT(count) (cu2hip::shift_by(count))
#else
#define CU2HIP_SHIFT(count) (count)
#endif

#endif
