// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda_fp4.h> and <cuda_fp6.h>, with the e8m0 scale factors that go with them.
// HIP has fp4 and fp6 only from ROCm 7, and there ignores the rounding that a call names.
#ifndef CU2HIP_COMPAT_MICROSCALING_H
#define CU2HIP_COMPAT_MICROSCALING_H

#include "fp8.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#if __has_include(<cuda_fp4.h>)
#include <cuda_fp4.h>
#endif
#elif CU2HIP_AMD && defined(__cplusplus)

enum cudaRoundMode {
  cudaRoundNearest = cu2hip::floating::rn,
  cudaRoundZero = cu2hip::floating::rz,
  cudaRoundPosInf = cu2hip::floating::ru,
  cudaRoundMinInf = cu2hip::floating::rd,
};
enum __nv_fp4_interpretation_t { __NV_E2M1 };
enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };

namespace cu2hip {
namespace small_float {

// These formats hold nothing but numbers. What is too large gives the largest, and so does NaN.
template <class Format, class T>
__host__ __device__ inline unsigned encode_clamped(T x, cudaRoundMode rounding) {
  const unsigned magnitude = floating::narrow_magnitude<Format>(x, floating::mode(rounding));
  return (floating::is_negative(x) && !floating::is_nan(x) ? Format::sign : 0) |
         (magnitude < Format::sign ? magnitude : Format::sign - 1);
}

struct fp4 {
  static constexpr int stride = 4;
  cudaRoundMode rounding;

  __host__ __device__ explicit fp4(__nv_fp4_interpretation_t = __NV_E2M1,
                                   cudaRoundMode mode = cudaRoundNearest)
      : rounding(mode) {}
  template <class T> __host__ __device__ unsigned encode(T x) const {
    return encode_clamped<floating::format<2, 1>>(x, rounding);
  }
  __host__ __device__ float decode(unsigned bits) const {
    return floating::widen_finite<floating::format<2, 1>>(bits);
  }
};

template <__nv_fp6_interpretation_t Kind = __NV_E2M3> struct fp6 {
  static constexpr int stride = 8;
  bool is_e2m3;
  cudaRoundMode rounding;

  __host__ __device__ explicit fp6(__nv_fp6_interpretation_t kind = Kind,
                                   cudaRoundMode mode = cudaRoundNearest)
      : is_e2m3(kind == __NV_E2M3), rounding(mode) {}
  template <class T> __host__ __device__ unsigned encode(T x) const {
    return is_e2m3 ? encode_clamped<floating::format<2, 3>>(x, rounding)
                   : encode_clamped<floating::format<3, 2>>(x, rounding);
  }
  __host__ __device__ float decode(unsigned bits) const {
    return is_e2m3 ? floating::widen_finite<floating::format<2, 3>>(bits)
                   : floating::widen_finite<floating::format<3, 2>>(bits);
  }
};

// 2 to the power of the byte less 127, with no sign. 255 is NaN.
struct e8m0 {
  static constexpr int stride = 8;
  bool saturates, rounds_up;

  __host__ __device__ explicit e8m0(__nv_saturation_t saturation = __NV_SATFINITE,
                                    cudaRoundMode mode = cudaRoundPosInf)
      : saturates(saturation == __NV_SATFINITE), rounds_up(mode == cudaRoundPosInf) {}
  __host__ __device__ unsigned encode(double x) const {
    const unsigned long long bits = floating::bits_of(x);
    const int byte = int(bits >> 52 & 0x7ff) - 1023 + 127 + (rounds_up && bits << 12);
    const bool stays_finite =
        saturates ? !floating::is_nan(x) : !rounds_up && floating::is_finite(x);
    return byte < 0 ? 0 : byte < 255 ? byte : stays_finite ? 254 : 255;
  }
  __host__ __device__ float decode(unsigned byte) const {
    return floating::bits_as<float>(byte << 23 | (byte % 255 == 0 ? 1u << 22 : 0));
  }
};

} // namespace small_float
} // namespace cu2hip

CU2HIP_SMALL_FLOAT_TYPES(fp4, e2m1, cu2hip::small_float::fp4)
CU2HIP_SMALL_FLOAT_TYPES(fp6, e2m3, cu2hip::small_float::fp6<__NV_E2M3>)
CU2HIP_SMALL_FLOAT_TYPES(fp6, e3m2, cu2hip::small_float::fp6<__NV_E3M2>)
CU2HIP_SMALL_FLOAT_TYPES(fp8, e8m0, cu2hip::small_float::e8m0)
CU2HIP_SMALL_FLOAT_FUNCTIONS(fp4, cu2hip::small_float::fp4, __nv_fp4_interpretation_t,
                             cudaRoundMode, __nv_fp4_interpretation_t)
CU2HIP_SMALL_FLOAT_FUNCTIONS(fp6, cu2hip::small_float::fp6<>, __nv_fp6_interpretation_t,
                             cudaRoundMode, __nv_fp6_interpretation_t)
CU2HIP_SMALL_FLOAT_FROM_NUMBERS(e8m0, float, cu2hip::small_float::e8m0, __nv_saturation_t,
                                cudaRoundMode)
CU2HIP_SMALL_FLOAT_FROM_NUMBERS(e8m0, double, cu2hip::small_float::e8m0, __nv_saturation_t,
                                cudaRoundMode)
CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_bfloat16raw_to_e8m0, __hip_bfloat16_raw,
                           cu2hip::small_float::e8m0, __nv_saturation_t, cudaRoundMode, 1,
                           codec.encode(cu2hip::floating::widen<__hip_bfloat16>(x.x)))
CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_bfloat162raw_to_e8m0x2, __hip_bfloat162_raw,
                           cu2hip::small_float::e8m0, __nv_saturation_t, cudaRoundMode, 2,
                           cu2hip::small_float::encode2(codec, __hip_bfloat162(x)))

__host__ __device__ inline __hip_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) {
  return {cu2hip::floating::shorten<__hip_bfloat16>(cu2hip::small_float::e8m0().decode(x))};
}
__host__ __device__ inline __hip_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  return cu2hip::small_float::decode2<__hip_bfloat162>(cu2hip::small_float::e8m0(), x);
}

#endif

#endif
