// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's video instructions: on a whole word, on two halves (by2) or on four bytes (by4).
#ifndef CU2HIP_COMPAT_PTX_VIDEO_H
#define CU2HIP_COMPAT_PTX_VIDEO_H

#include "ptx_integer.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

template <class To, class Left, class Right, class Operation>
CU2HIP_PTX reg video(reg a, reg b, reg c, mode how, Operation operation) {
  const unsigned width = how & by4 ? 8 : how & by2 ? 16 : 32;
  const int64_t most = int64_t(low_bits(width - std::is_signed<To>::value));
  const int64_t least = std::is_signed<To>::value ? ~most : 0;
  const int64_t third = c.as<To>();
  uint64_t packed = 0;
  int64_t sum = 0;
  for (unsigned i = 0; i < 32 / width; i++) {
    int64_t value = operation(part<Left>(a, i, width), part<Right>(b, i, width));
    if (how & sat) {
      value = value < least ? least : value > most ? most : value;
    }
    packed |= (uint64_t(value) & low_bits(width)) << (i * width);
    sum += value;
  }
  return how & then_add   ? To(sum + third)
         : how & then_min ? To(sum < third ? sum : third)
         : how & then_max ? To(sum > third ? sum : third)
                          : To(packed);
}

#define CU2HIP_PTX_VIDEO(name, result)                                                             \
  template <class To, class Left, class Right>                                                     \
  CU2HIP_PTX reg name(reg a, reg b, mode how, reg c = reg()) {                                     \
    return video<To, Left, Right>(a, b, c, how,                                                    \
                                  [=](int64_t x, int64_t y) -> int64_t { return result; });        \
  }
CU2HIP_PTX_VIDEO(vadd, x + y)
CU2HIP_PTX_VIDEO(vsub, x - y)
CU2HIP_PTX_VIDEO(vabsdiff, x < y ? y - x : x - y)
CU2HIP_PTX_VIDEO(vmin, x < y ? x : y)
CU2HIP_PTX_VIDEO(vmax, x < y ? y : x)
CU2HIP_PTX_VIDEO(vavrg, (x + y + (x + y >= 0)) >> 1)
CU2HIP_PTX_VIDEO(vshl, int64_t(uint64_t(x) << wrapped_or_clamped(y, how)))
CU2HIP_PTX_VIDEO(vshr, x >> wrapped_or_clamped(y, how))
#undef CU2HIP_PTX_VIDEO

template <class Left, class Right> CU2HIP_PTX reg vset(reg a, reg b, mode how, reg c = reg()) {
  return video<uint32_t, Left, Right>(
      a, b, c, how, [=](int64_t x, int64_t y) -> int64_t { return compare(x, y, how); });
}

} // namespace cu2hip_ptx

#endif
#endif
