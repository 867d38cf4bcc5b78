// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The classes of one, two and four floating-point numbers of a byte or less each.
// A Codec has encode(x), decode(bits), and `stride`: the bits from one number to the next.
#ifndef CU2HIP_COMPAT_SMALL_FLOAT_H
#define CU2HIP_COMPAT_SMALL_FLOAT_H

#include "aligned_vectors.h"
#include "bf16.h"
#include "half_raw.h"

#if CU2HIP_AMD && defined(__cplusplus)

namespace cu2hip {
namespace small_float {

template <int Bits>
using storage = typename std::conditional<
    (Bits <= 8), unsigned char,
    typename std::conditional<Bits == 16, unsigned short, unsigned>::type>::type;

template <class Codec, class T>
__host__ __device__ inline unsigned encode2(Codec codec, T low, T high) {
  return codec.encode(low) | codec.encode(high) << Codec::stride;
}
// From half2 or bfloat162.
template <class Codec, class Pair>
__host__ __device__ inline unsigned encode2(Codec codec, const Pair &x) {
  return encode2(codec, floating::value_of(x, 0), floating::value_of(x, 1));
}
template <class Codec> __host__ __device__ inline float element(Codec codec, unsigned bits, int i) {
  return codec.decode(bits >> i * Codec::stride & ((1u << Codec::stride) - 1));
}
template <class Pair, class Codec>
__host__ __device__ inline Pair decode2(Codec codec, unsigned bits) {
  return floating::pair_of<Pair>(element(codec, bits, 0), element(codec, bits, 1));
}

template <class Integer>
using if_integer = typename std::enable_if<std::is_integral<Integer>::value>::type;

template <class Codec> struct one {
  unsigned char __x;

  one() = default;
  __host__ __device__ explicit one(float x) : __x(Codec().encode(x)) {}
  __host__ __device__ explicit one(double x) : __x(Codec().encode(x)) {}
  __host__ __device__ explicit one(__half x) : one(floating::value_of(x)) {}
  __host__ __device__ explicit one(__hip_bfloat16 x) : one(floating::value_of(x)) {}
  template <class Integer, class = if_integer<Integer>>
  __host__ __device__ explicit one(Integer x) : one(floating::sticky_double(+x)) {}

  __host__ __device__ explicit operator float() const { return element(Codec(), __x, 0); }
  __host__ __device__ explicit operator double() const { return float(*this); }
  __host__ __device__ explicit operator __half() const {
    return floating::scalar_of<__half>(float(*this));
  }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return floating::scalar_of<__hip_bfloat16>(float(*this));
  }
  __host__ __device__ explicit operator bool() const {
    return floating::bits_of(float(*this)) << 1;
  }
  template <class Integer, class = if_integer<Integer>>
  __host__ __device__ explicit operator Integer() const {
    return floating::to_integer<Integer>(float(*this), floating::rz);
  }
};

template <class Codec> struct two {
  storage<2 * Codec::stride> __x;

  two() = default;
  __host__ __device__ explicit two(float2 v) : __x(encode2<Codec, float>(Codec(), v.x, v.y)) {}
  __host__ __device__ explicit two(double2 v) : __x(encode2<Codec, double>(Codec(), v.x, v.y)) {}
  __host__ __device__ explicit two(__half2 v) : __x(encode2(Codec(), v)) {}
  __host__ __device__ explicit two(__hip_bfloat162 v) : __x(encode2(Codec(), v)) {}

  __host__ __device__ explicit operator float2() const {
    return make_float2(element(Codec(), __x, 0), element(Codec(), __x, 1));
  }
  __host__ __device__ explicit operator __half2() const { return decode2<__half2>(Codec(), __x); }
  __host__ __device__ explicit operator __hip_bfloat162() const {
    return decode2<__hip_bfloat162>(Codec(), __x);
  }
};

template <class Codec> struct four {
  storage<4 * Codec::stride> __x;

  four() = default;
  __host__ __device__ explicit four(float4 v) : __x(from_vector<float>(v)) {}
  __host__ __device__ explicit four(double4 v) : __x(from_vector<double>(v)) {}
  __host__ __device__ explicit four(double4_16a v) : __x(from_vector<double>(v)) {}
  __host__ __device__ explicit four(double4_32a v) : __x(from_vector<double>(v)) {}
  __host__ __device__ explicit four(__half2 low, __half2 high)
      : __x(joined(encode2(Codec(), low), encode2(Codec(), high))) {}
  __host__ __device__ explicit four(__hip_bfloat162 low, __hip_bfloat162 high)
      : __x(joined(encode2(Codec(), low), encode2(Codec(), high))) {}

  __host__ __device__ explicit operator float4() const {
    return make_float4(element(Codec(), __x, 0), element(Codec(), __x, 1), element(Codec(), __x, 2),
                       element(Codec(), __x, 3));
  }

private:
  __host__ __device__ static unsigned joined(unsigned low, unsigned high) {
    return low | high << 2 * Codec::stride;
  }
  template <class T, class Vector>
  __host__ __device__ static unsigned from_vector(const Vector &v) {
    return joined(encode2<Codec, T>(Codec(), v.x, v.y), encode2<Codec, T>(Codec(), v.z, v.w));
  }
};

} // namespace small_float
} // namespace cu2hip

// Defines __nv_fp8_e4m3, __nv_fp8x2_e4m3 and __nv_fp8x4_e4m3, for example. They are structs, and
// not aliases, since programs declare them ahead.
#define CU2HIP_SMALL_FLOAT_TYPE(name, shape, Codec)                                                \
  struct name : cu2hip::small_float::shape<Codec> {                                                \
    using shape::shape;                                                                            \
  };
#define CU2HIP_SMALL_FLOAT_TYPES(size, kind, Codec)                                                \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##size##_##kind, one, Codec)                                        \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##size##x2_##kind, two, Codec)                                      \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##size##x4_##kind, four, Codec)

// Defines the __nv_cvt_* functions of a size. A and B are the types of the two arguments that a
// Codec is made from, and Kind is that of the one that names the format.
#define CU2HIP_SMALL_FLOAT_ENCODER(name, From, Codec, First, Second, count, ...)                   \
  __host__ __device__ inline cu2hip::small_float::storage<count * Codec::stride> name(             \
      From x, First a, Second b) {                                                                 \
    const Codec codec(a, b);                                                                       \
    return __VA_ARGS__;                                                                            \
  }
#define CU2HIP_SMALL_FLOAT_FUNCTIONS(size, Codec, First, Second, Kind)                             \
  typedef unsigned char __nv_##size##_storage_t;                                                   \
  typedef cu2hip::small_float::storage<2 * Codec::stride> __nv_##size##x2_storage_t;               \
  typedef cu2hip::small_float::storage<4 * Codec::stride> __nv_##size##x4_storage_t;               \
  CU2HIP_SMALL_FLOAT_FROM_NUMBERS(size, float, Codec, First, Second)                               \
  CU2HIP_SMALL_FLOAT_FROM_NUMBERS(size, double, Codec, First, Second)                              \
  CU2HIP_SMALL_FLOAT_FROM_RAW(size, half, cu2hip_half, __half, Codec, First, Second)               \
  CU2HIP_SMALL_FLOAT_FROM_RAW(size, bfloat16, __hip_bfloat16, __hip_bfloat16, Codec, First,        \
                              Second)                                                              \
  __host__ __device__ inline cu2hip_half_raw __nv_cvt_##size##_to_halfraw(                         \
      __nv_##size##_storage_t x, Kind kind) {                                                      \
    return cu2hip::floating::shorten<__half>(cu2hip::small_float::element(Codec(kind), x, 0));     \
  }                                                                                                \
  __host__ __device__ inline cu2hip_half2_raw __nv_cvt_##size##x2_to_halfraw2(                     \
      __nv_##size##x2_storage_t x, Kind kind) {                                                    \
    return cu2hip::small_float::decode2<__half2>(Codec(kind), x);                                  \
  }
#define CU2HIP_SMALL_FLOAT_FROM_NUMBERS(size, T, Codec, First, Second)                             \
  CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_##T##_to_##size, T, Codec, First, Second, 1,                 \
                             codec.encode(x))                                                      \
  CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_##T##2_to_##size##x2, T##2, Codec, First, Second, 2,         \
                             cu2hip::small_float::encode2<Codec, T>(codec, x.x, x.y))
#define CU2HIP_SMALL_FLOAT_FROM_RAW(size, name, raw, T, Codec, First, Second)                      \
  CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_##name##raw_to_##size, raw##_raw, Codec, First, Second, 1,   \
                             codec.encode(cu2hip::floating::widen<T>(x.x)))                        \
  CU2HIP_SMALL_FLOAT_ENCODER(__nv_cvt_##name##raw2_to_##size##x2, raw##2_raw, Codec, First,        \
                             Second, 2, cu2hip::small_float::encode2(codec, T##2(x)))

#endif

#endif
