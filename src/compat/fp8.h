// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda_fp8.h>: e4m3 and e5m2 in NVIDIA's (OCP) encoding, on every GPU and on the host.
// HIP has these types only from ROCm 6.3, and on gfx942, whose own format is FNUZ, only on the
// host.
#ifndef CU2HIP_COMPAT_FP8_H
#define CU2HIP_COMPAT_FP8_H

#include "aligned_vectors.h"
#include "bf16.h"
#include "half_raw.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda_fp8.h>
#elif CU2HIP_AMD && defined(__cplusplus)

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

namespace cu2hip {
namespace fp8 {

typedef __nv_fp8_interpretation_t kind;

// e4m3 has no infinity: its top exponent holds numbers, and one NaN.
template <class T>
__host__ __device__ inline unsigned encode(T x, kind k,
                                           __nv_saturation_t saturation = __NV_SATFINITE) {
  if (fp::is_nan(x)) {
    return 0x7f;
  }
  const unsigned magnitude = k == __NV_E4M3 ? fp::narrow_magnitude<fp::format<4, 3>>(x, fp::rn)
                                            : fp::narrow_magnitude<fp::format<5, 2>>(x, fp::rn);
  const unsigned limit = (k == __NV_E4M3 ? 0x7e : 0x7b) + (saturation == __NV_NOSAT);
  return (fp::is_negative(x) ? 0x80 : 0) | (magnitude < limit ? magnitude : limit);
}

// Both formats are a half with fewer digits.
__host__ __device__ inline float decode(unsigned bits, kind k) {
  if (k == __NV_E5M2) {
    return fp::widen<__half>((unsigned short)(bits << 8));
  }
  const unsigned magnitude = bits & 0x7f;
  return 256 *
         fp::widen<__half>(
             (unsigned short)(magnitude == 0x7f ? 0x7fff : (bits & 0x80) << 8 | magnitude << 7));
}

template <class T>
__host__ __device__ inline unsigned encode2(T low, T high, kind k,
                                            __nv_saturation_t saturation = __NV_SATFINITE) {
  return encode(low, k, saturation) | encode(high, k, saturation) << 8;
}

// Any of the 16-bit pair types.
template <class Pair>
__host__ __device__ inline unsigned encode_pair(const Pair &x, kind k,
                                                __nv_saturation_t saturation = __NV_SATFINITE) {
  return encode2(fp::value_of(x, 0), fp::value_of(x, 1), k, saturation);
}

template <class I> using if_integer = typename std::enable_if<std::is_integral<I>::value>::type;

template <kind K> struct one {
  __nv_fp8_storage_t __x;

  one() = default;
  __host__ __device__ explicit one(float x) : __x(encode(x, K)) {}
  __host__ __device__ explicit one(double x) : __x(encode(x, K)) {}
  __host__ __device__ explicit one(__half x) : one(fp::value_of(x)) {}
  __host__ __device__ explicit one(__hip_bfloat16 x) : one(fp::value_of(x)) {}
  template <class I, class = if_integer<I>> __host__ __device__ explicit one(I x) : one(float(x)) {}

  __host__ __device__ explicit operator float() const { return decode(__x, K); }
  __host__ __device__ explicit operator double() const { return decode(__x, K); }
  __host__ __device__ explicit operator __half() const {
    return fp::scalar_of<__half>(decode(__x, K));
  }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return fp::scalar_of<__hip_bfloat16>(decode(__x, K));
  }
  __host__ __device__ explicit operator bool() const { return __x & 0x7f; }
  template <class I, class = if_integer<I>> __host__ __device__ explicit operator I() const {
    return fp::to_integer<I>(decode(__x, K), fp::rz);
  }
};

template <kind K> struct two {
  __nv_fp8x2_storage_t __x;

  two() = default;
  __host__ __device__ explicit two(float2 v) : __x(encode2<float>(v.x, v.y, K)) {}
  __host__ __device__ explicit two(double2 v) : __x(encode2<double>(v.x, v.y, K)) {}
  __host__ __device__ explicit two(__half2 v) : __x(encode_pair(v, K)) {}
  __host__ __device__ explicit two(__hip_bfloat162 v) : __x(encode_pair(v, K)) {}

  __host__ __device__ explicit operator float2() const {
    return make_float2(decode(__x, K), decode(__x >> 8, K));
  }
  __host__ __device__ explicit operator __half2() const {
    return fp::pair_of<__half2>(decode(__x, K), decode(__x >> 8, K));
  }
};

template <kind K> struct four {
  __nv_fp8x4_storage_t __x;

  four() = default;
  __host__ __device__ explicit four(float4 v) : __x(encode4<float>(v)) {}
  __host__ __device__ explicit four(double4 v) : __x(encode4<double>(v)) {}
  __host__ __device__ explicit four(double4_16a v) : __x(encode4<double>(v)) {}
  __host__ __device__ explicit four(double4_32a v) : __x(encode4<double>(v)) {}
  __host__ __device__ explicit four(__half2 low, __half2 high)
      : __x(encode_pair(low, K) | encode_pair(high, K) << 16) {}
  __host__ __device__ explicit four(__hip_bfloat162 low, __hip_bfloat162 high)
      : __x(encode_pair(low, K) | encode_pair(high, K) << 16) {}

  __host__ __device__ explicit operator float4() const {
    return make_float4(decode(__x, K), decode(__x >> 8, K), decode(__x >> 16, K),
                       decode(__x >> 24, K));
  }

private:
  template <class T, class Vector> __host__ __device__ static unsigned encode4(const Vector &v) {
    return encode2<T>(v.x, v.y, K) | encode2<T>(v.z, v.w, K) << 16;
  }
};

} // namespace fp8
} // namespace cu2hip

// Structs, and not aliases, since programs declare them ahead.
#define CU2HIP_FP8_TYPE(name, shape, K)                                                            \
  struct name : cu2hip::fp8::shape<K> {                                                            \
    using shape::shape;                                                                            \
  };
CU2HIP_FP8_TYPE(__nv_fp8_e4m3, one, __NV_E4M3)
CU2HIP_FP8_TYPE(__nv_fp8_e5m2, one, __NV_E5M2)
CU2HIP_FP8_TYPE(__nv_fp8x2_e4m3, two, __NV_E4M3)
CU2HIP_FP8_TYPE(__nv_fp8x2_e5m2, two, __NV_E5M2)
CU2HIP_FP8_TYPE(__nv_fp8x4_e4m3, four, __NV_E4M3)
CU2HIP_FP8_TYPE(__nv_fp8x4_e5m2, four, __NV_E5M2)
#undef CU2HIP_FP8_TYPE

#define CU2HIP_TO_FP8(name, Result, From, encoder, ...)                                            \
  __host__ __device__ inline Result name(From x, __nv_saturation_t saturation,                     \
                                         __nv_fp8_interpretation_t kind) {                         \
    return Result(cu2hip::fp8::encoder(__VA_ARGS__, kind, saturation));                            \
  }
CU2HIP_TO_FP8(__nv_cvt_float_to_fp8, __nv_fp8_storage_t, float, encode, x)
CU2HIP_TO_FP8(__nv_cvt_double_to_fp8, __nv_fp8_storage_t, double, encode, x)
CU2HIP_TO_FP8(__nv_cvt_halfraw_to_fp8, __nv_fp8_storage_t, cu2hip_half_raw, encode,
              cu2hip::fp::widen<__half>(x.x))
CU2HIP_TO_FP8(__nv_cvt_bfloat16raw_to_fp8, __nv_fp8_storage_t, __hip_bfloat16_raw, encode,
              cu2hip::fp::widen<__hip_bfloat16>(x.x))
CU2HIP_TO_FP8(__nv_cvt_float2_to_fp8x2, __nv_fp8x2_storage_t, float2, encode2<float>, x.x, x.y)
CU2HIP_TO_FP8(__nv_cvt_double2_to_fp8x2, __nv_fp8x2_storage_t, double2, encode2<double>, x.x, x.y)
CU2HIP_TO_FP8(__nv_cvt_halfraw2_to_fp8x2, __nv_fp8x2_storage_t, cu2hip_half2_raw,
              encode_pair<__half2>, x)
CU2HIP_TO_FP8(__nv_cvt_bfloat16raw2_to_fp8x2, __nv_fp8x2_storage_t, __hip_bfloat162_raw,
              encode_pair<__hip_bfloat162>, x)
#undef CU2HIP_TO_FP8

__host__ __device__ inline cu2hip_half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x,
                                                                   __nv_fp8_interpretation_t kind) {
  return cu2hip::fp::shorten<__half>(cu2hip::fp8::decode(x, kind));
}
__host__ __device__ inline cu2hip_half2_raw
__nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x, __nv_fp8_interpretation_t kind) {
  return cu2hip::fp::pair_of<__half2>(cu2hip::fp8::decode(x, kind),
                                      cu2hip::fp8::decode(x >> 8, kind));
}

#endif

#endif
