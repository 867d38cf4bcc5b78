// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The keys of CUB's radix sorts that rocPRIM gets wrong or does not take: a range of bits that ends
// at the key's width, bfloat16, and a struct that a decomposer splits with cuda::std::tuple.
#ifndef CU2HIP_COMPAT_CUB_KEYS_H
#define CU2HIP_COMPAT_CUB_KEYS_H

#include "base.h"

#if CU2HIP_AMD && CU2HIP_KERNELS && __has_include(<hipcub/hipcub.hpp>)
#include <hipcub/hipcub.hpp>
#include <tuple>

struct __hip_bfloat16;

namespace cu2hip_cub {

// rocPRIM's own makes its mask by a shift of the key's whole width, which is undefined.
template <bool Descending, class Key, class Bits> struct masked_order {
  Key mask;
  __host__ __device__ masked_order(unsigned first, unsigned count)
      : mask(count ? Key(~Bits(0) >> (8 * sizeof(Key) - count) << first) : 0) {}
  template <class Decomposer>
  __host__ __device__ masked_order(unsigned first, unsigned count, Decomposer)
      : masked_order(first, count) {}
  __host__ __device__ bool operator()(const Key &a, const Key &b) const {
    return Descending ? (a & mask) > (b & mask) : (a & mask) < (b & mask);
  }
};

// Gives rocPRIM its own tuple of the references that a decomposer returns.
template <class Decomposer> struct decomposing {
  mutable Decomposer inner;
  template <class... Part, size_t... Index>
  __host__ __device__ static rocprim::tuple<Part...> convert(const std::tuple<Part...> &parts,
                                                             std::index_sequence<Index...>) {
    return rocprim::tuple<Part...>(std::get<Index>(parts)...);
  }
  template <class Key> __host__ __device__ auto operator()(Key &key) const {
    const auto parts = inner(key);
    return convert(parts, std::make_index_sequence<std::tuple_size<decltype(parts)>::value>());
  }
};
template <class Decomposer>
__host__ __device__ inline decomposing<Decomposer> decomposer(Decomposer inner) {
  return {inner};
}

} // namespace cu2hip_cub

namespace rocprim {

// Narrower keys are widened before the shift, and so are right.
#if __has_include(<rocprim/thread/radix_key_codec.hpp>) || CU2HIP_ROCM_SINCE(7, 0)
#define CU2HIP_WHOLE_KEY identity_decomposer
#else
#define CU2HIP_WHOLE_KEY void
#endif
#define CU2HIP_MASKED_ORDER(Descending, Key, Bits)                                                 \
  template <>                                                                                      \
  struct detail::radix_merge_compare<Descending, true, Key, CU2HIP_WHOLE_KEY>                      \
      : cu2hip_cub::masked_order<Descending, Key, Bits> {                                          \
    using masked_order::masked_order;                                                              \
  };
#define CU2HIP_MASKED_ORDERS(Key, Bits)                                                            \
  CU2HIP_MASKED_ORDER(false, Key, Bits)                                                            \
  CU2HIP_MASKED_ORDER(true, Key, Bits)                                                             \
  CU2HIP_MASKED_ORDER(false, Bits, Bits)                                                           \
  CU2HIP_MASKED_ORDER(true, Bits, Bits)
CU2HIP_MASKED_ORDERS(int, unsigned)
CU2HIP_MASKED_ORDERS(long, unsigned long)
CU2HIP_MASKED_ORDERS(long long, unsigned long long)
CU2HIP_MASKED_ORDERS(__int128_t, __uint128_t)
#undef CU2HIP_MASKED_ORDERS
#undef CU2HIP_MASKED_ORDER
#undef CU2HIP_WHOLE_KEY

// rocPRIM knows only HIP's other bfloat16, which has the same bits.
#if CU2HIP_ROCM_SINCE(7, 0)
template <> struct traits::define<__hip_bfloat16> : traits::define<bfloat16> {};
#endif

} // namespace rocprim

#elif CU2HIP_NVIDIA && defined(__cplusplus)
namespace cu2hip_cub {
template <class Decomposer> __host__ __device__ inline Decomposer decomposer(Decomposer inner) {
  return inner;
}
} // namespace cu2hip_cub
#endif

#endif
