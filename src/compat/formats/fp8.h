// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda_fp8.h>: e4m3 and e5m2 in NVIDIA's (OCP) encoding, on every GPU and on the host.
// HIP has these types only from ROCm 6.3, and on gfx942, whose own format is FNUZ, only on the
// host.
#ifndef CU2HIP_COMPAT_FP8_H
#define CU2HIP_COMPAT_FP8_H

#include "small_float.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda_fp8.h>
#elif CU2HIP_AMD && defined(__cplusplus)

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

namespace cu2hip {
namespace small_float {

// e4m3 has no infinity: its top exponent holds numbers, and one NaN.
template <__nv_fp8_interpretation_t Kind = __NV_E4M3> struct fp8 {
  static constexpr int stride = 8;
  bool saturates, is_e4m3;

  __host__ __device__ fp8(__nv_saturation_t saturation, __nv_fp8_interpretation_t kind)
      : saturates(saturation == __NV_SATFINITE), is_e4m3(kind == __NV_E4M3) {}
  __host__ __device__ explicit fp8(__nv_fp8_interpretation_t kind = Kind)
      : fp8(__NV_SATFINITE, kind) {}

  template <class T> __host__ __device__ unsigned encode(T x) const {
    const unsigned sign = floating::is_negative(x) ? 0x80 : 0;
    if (floating::is_nan(x)) {
      return sizeof x == 8 ? sign | (0x7e + is_e4m3) : 0x7f; // as CUDA has it
    }
    const unsigned magnitude =
        is_e4m3 ? floating::narrow_magnitude<floating::format<4, 3>>(x, floating::rn)
                : floating::narrow_magnitude<floating::format<5, 2>>(x, floating::rn);
    const unsigned limit = (is_e4m3 ? 0x7e : 0x7b) + !saturates;
    return sign | (magnitude < limit ? magnitude : limit);
  }

  // Both formats are a half with fewer digits.
  __host__ __device__ float decode(unsigned bits) const {
    if (!is_e4m3) {
      return floating::widen<__half>((unsigned short)(bits << 8));
    }
    const unsigned magnitude = bits & 0x7f;
    return 256 *
           floating::widen<__half>(
               (unsigned short)(magnitude == 0x7f ? 0x7fff : (bits & 0x80) << 8 | magnitude << 7));
  }
};

} // namespace small_float
} // namespace cu2hip

CU2HIP_SMALL_FLOAT_TYPES(fp8, e4m3, cu2hip::small_float::fp8<__NV_E4M3>)
CU2HIP_SMALL_FLOAT_TYPES(fp8, e5m2, cu2hip::small_float::fp8<__NV_E5M2>)
CU2HIP_SMALL_FLOAT_FUNCTIONS(fp8, cu2hip::small_float::fp8<>, __nv_saturation_t,
                             __nv_fp8_interpretation_t, __nv_fp8_interpretation_t)

#endif

#endif
