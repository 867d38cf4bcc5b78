// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// For casts in templates. HIP's classes make those between half and bfloat16 ambiguous, and those
// from a 64-bit integer to bfloat16. cu2hip_castable<To>(x) is x, or else its value as a number.
#ifndef CU2HIP_COMPAT_HALF_CAST_H
#define CU2HIP_COMPAT_HALF_CAST_H

#include "half_bits.h"

#if CU2HIP_AMD && defined(__cplusplus)

namespace cu2hip {
namespace floating {

template <class To, class From, class Same>
struct cast_step
    : std::conditional<is_bfloat<To>::value && std::is_integral<From>::value, double, Same> {};
template <class Same> struct cast_step<__half, __hip_bfloat16, Same> : std::decay<float> {};
template <class Same> struct cast_step<__hip_bfloat16, __half, Same> : std::decay<float> {};

} // namespace floating
} // namespace cu2hip

template <class To, class From,
          class Step = typename cu2hip::floating::cast_step<
              typename std::decay<To>::type, typename std::decay<From>::type, From &&>::type>
__host__ __device__ constexpr Step cu2hip_castable(From &&x) {
  return static_cast<Step>(x);
}

// A float that rounds to bfloat16 as the integer does: what it cannot hold becomes one low bit.
__host__ __device__ constexpr float cu2hip_round_once(unsigned x) {
  return float(x >> 24 && x & 0xff ? (x & ~0xffu) | 0x100 : x);
}
__host__ __device__ constexpr float cu2hip_round_once(int x) {
  return x < 0 ? -cu2hip_round_once(0u - unsigned(x)) : cu2hip_round_once(unsigned(x));
}

#elif defined(__cplusplus)

#define cu2hip_round_once(x) (x)

template <class To, class From>
#if CU2HIP_KERNELS
__host__ __device__
#endif
    constexpr From &&
    cu2hip_castable(From &&x) {
  return static_cast<From &&>(x);
}

#endif

#endif
