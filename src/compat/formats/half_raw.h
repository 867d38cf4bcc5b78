// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// __half_raw and __half2_raw, whose members are the bits. In HIP the first member is a _Float16, so
// __half_raw{0x3c00} is 15360 and not 1, and the members of a pair are not integers.
#ifndef CU2HIP_COMPAT_HALF_RAW_H
#define CU2HIP_COMPAT_HALF_RAW_H

#include "half_bits.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda_fp16.h>
typedef __half_raw cu2hip_half_raw;
typedef __half2_raw cu2hip_half2_raw;
#elif CU2HIP_AMD && defined(__cplusplus)
#include <hip/hip_fp16.h>

struct cu2hip_half_raw {
  unsigned short x;

  cu2hip_half_raw() = default;
  __host__ __device__ constexpr cu2hip_half_raw(unsigned short bits) : x(bits) {}
  template <class T, class = typename std::enable_if<std::is_same<T, __half>::value>::type>
  __host__ __device__ cu2hip_half_raw(const T &value)
      : x(cu2hip::floating::element_bits(&value, 0)) {}

#if defined(__HIP__) && CU2HIP_ROCM_SINCE(7, 2)
  __host__ __device__ constexpr operator __half() const {
    return __half_raw{__builtin_bit_cast(_Float16, x)};
  }
#else
  __host__ __device__ operator __half() const { return cu2hip::floating::bits_as<__half>(x); }
#endif
};

struct alignas(4) cu2hip_half2_raw {
  unsigned short x, y;

  cu2hip_half2_raw() = default;
  __host__ __device__ constexpr cu2hip_half2_raw(unsigned short low, unsigned short high = 0)
      : x(low), y(high) {}
  __host__ __device__ cu2hip_half2_raw(const __half2 &value)
      : x(cu2hip::floating::element_bits(&value, 0)), y(cu2hip::floating::element_bits(&value, 1)) {
  }

  __host__ __device__ operator __half2() const { return cu2hip::floating::bits_as<__half2>(*this); }
};

#endif

#endif
