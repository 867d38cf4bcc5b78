// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA's warp functions, with CUDA's meaning on every AMD GPU: a warp is 32 lanes, so each half of
// a 64-lane wave is a warp of its own, and masks and lane numbers count within that half.
#ifndef CU2HIP_COMPAT_WARP_H
#define CU2HIP_COMPAT_WARP_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#ifdef __cplusplus
constexpr int cu2hip_warp_size = 32;
#else
enum { cu2hip_warp_size = 32 };
#endif
#endif

#if CU2HIP_KERNELS && (CU2HIP_AMD || CU2HIP_NVIDIA)
extern "C++" {

#define CU2HIP_WARP_FUNCTION __device__ inline __attribute__((always_inline))

// A broadcast is often handed a variable that only its source lane has set. Unless it is told so,
// clang takes that for a path that never runs.
#if CU2HIP_AMD && __has_attribute(maybe_undef)
#define CU2HIP_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define CU2HIP_MAYBE_UNSET
#endif

#if CU2HIP_NVIDIA

#define cu2hip_activemask __activemask
#define cu2hip_all_sync __all_sync
#define cu2hip_any_sync __any_sync
#define cu2hip_ballot_sync __ballot_sync
#define cu2hip_match_all_sync __match_all_sync
#define cu2hip_match_any_sync __match_any_sync
#define cu2hip_reduce_add_sync __reduce_add_sync
#define cu2hip_reduce_and_sync __reduce_and_sync
#define cu2hip_reduce_max_sync __reduce_max_sync
#define cu2hip_reduce_min_sync __reduce_min_sync
#define cu2hip_reduce_or_sync __reduce_or_sync
#define cu2hip_reduce_xor_sync __reduce_xor_sync
#define cu2hip_shfl_down_sync __shfl_down_sync
#define cu2hip_shfl_sync __shfl_sync
#define cu2hip_shfl_up_sync __shfl_up_sync
#define cu2hip_shfl_xor_sync __shfl_xor_sync
#define cu2hip_syncwarp __syncwarp
#define cu2hip_uni_sync __uni_sync

CU2HIP_WARP_FUNCTION unsigned cu2hip_lane_id() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32;
}

#else

namespace cu2hip_warp {

// CUDA has an overload for each of these, so a bool or a short is shuffled as an int. Any other
// type (half, bfloat16, their pairs, a struct) travels as it is.
__host__ __device__ int overload_for(int);
__host__ __device__ unsigned overload_for(unsigned);
__host__ __device__ long overload_for(long);
__host__ __device__ unsigned long overload_for(unsigned long);
__host__ __device__ long long overload_for(long long);
__host__ __device__ unsigned long long overload_for(unsigned long long);
__host__ __device__ float overload_for(float);
__host__ __device__ double overload_for(double);

template <class T> __host__ __device__ auto passed_as(T *x, int) -> decltype(overload_for(*x));
template <class T> __host__ __device__ T passed_as(T *, long);
template <class T> using passed = decltype(passed_as(static_cast<T *>(nullptr), 0));

// Programs have macros of these names.
#pragma push_macro("warpSize")
#undef warpSize
CU2HIP_WARP_FUNCTION int wave_size() {
  return warpSize;
}
CU2HIP_WARP_FUNCTION unsigned long long wave_ballot(bool vote) {
  return (__ballot)(vote);
}
#pragma pop_macro("warpSize")

// The 32 bits of a wave-wide mask that are the calling lane's warp's. mbcnt_lo is the lane's
// number up to 32, for one instruction less than the whole number.
CU2HIP_WARP_FUNCTION unsigned own_half(unsigned long long wave_mask) {
  const unsigned first = wave_size() == 32 ? 0 : __builtin_amdgcn_mbcnt_lo(~0u, 0) & 32;
  return static_cast<unsigned>(wave_mask >> first);
}

// `value` as another lane of the wave has it.
template <class T> CU2HIP_WARP_FUNCTION T permute(T value, unsigned wave_lane) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
#pragma unroll
  for (int &word : words) {
    word = __builtin_amdgcn_ds_bpermute(static_cast<int>(wave_lane << 2), word);
  }
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

// The lane of the wave that each kind of shuffle reads. As on NVIDIA, only the low five bits of
// the operand count, and a lane whose source lies outside its `width` lanes reads itself.
CU2HIP_WARP_FUNCTION unsigned within(int width) {
  return static_cast<unsigned>(width - 1) & 31;
}

CU2HIP_WARP_FUNCTION unsigned lane_at(unsigned index, int width) {
  return (::__lane_id() & ~within(width)) | (index & within(width));
}

CU2HIP_WARP_FUNCTION unsigned lane_below(unsigned delta, int width) {
  const unsigned self = ::__lane_id();
  return (self & within(width)) < (delta & 31) ? self : self - (delta & 31);
}

CU2HIP_WARP_FUNCTION unsigned lane_above(unsigned delta, int width) {
  const unsigned self = ::__lane_id();
  return (self & within(width)) + (delta & 31) > within(width) ? self : self + (delta & 31);
}

CU2HIP_WARP_FUNCTION unsigned lane_across(unsigned bits, int width) {
  const unsigned self = ::__lane_id(), other = self ^ (bits & 31);
  return (bits & 31 & ~within(width)) && other > (self | within(width)) ? self : other;
}

// Values match by their bits: a NaN matches itself, and 0.0 does not match -0.0.
template <class T> CU2HIP_WARP_FUNCTION unsigned long long bits_of(T value) {
  static_assert(sizeof(T) <= 8, "only values of up to 64 bits can be matched");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  return bits;
}

// `wave_lane` must be the same in every lane.
CU2HIP_WARP_FUNCTION unsigned long long bits_in_lane(unsigned long long bits, int wave_lane) {
  const unsigned long long high =
      static_cast<unsigned>(__builtin_amdgcn_readlane(static_cast<int>(bits >> 32), wave_lane));
  return high << 32 |
         static_cast<unsigned>(__builtin_amdgcn_readlane(static_cast<int>(bits), wave_lane));
}

// The lanes of the wave that hold the same value. All of them stay in the loop to its end.
template <class T> CU2HIP_WARP_FUNCTION unsigned long long peers(T value) {
  const unsigned long long bits = bits_of(value);
  unsigned long long own = 0;
  for (unsigned long long left = wave_ballot(1); left != 0;) {
    const bool same = bits == bits_in_lane(bits, __builtin_ctzll(left));
    const unsigned long long found = wave_ballot(same);
    own = same ? found : own;
    left &= ~found;
  }
  return own;
}

// A butterfly. Where the mask has holes, any member of the opposite wing stands for all of it.
template <class T, class Op> CU2HIP_WARP_FUNCTION T reduce(unsigned mask, T value, Op op) {
  const unsigned members = own_half(wave_ballot(1)) & mask, self = ::__lane_id();
  if (members == ~0u) {
#pragma unroll
    for (unsigned span = 1; span < 32; span *= 2) {
      value = op(value, permute(value, self ^ span));
    }
    return value;
  }
  for (unsigned span = 1; span < 32; span *= 2) {
    const unsigned wing = members & ((1u << span) - 1) << ((self ^ span) & (32 - span));
    const T other = permute(value, wing ? lane_at(__builtin_ctz(wing), 32) : self);
    value = wing ? op(value, other) : value;
  }
  return value;
}

} // namespace cu2hip_warp

CU2HIP_WARP_FUNCTION unsigned cu2hip_lane_id() {
  return ::__lane_id() & 31;
}

// The lanes of a wave run in step, so only memory needs ordering.
CU2HIP_WARP_FUNCTION void cu2hip_syncwarp(unsigned = ~0u) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

CU2HIP_WARP_FUNCTION unsigned cu2hip_activemask() {
  return cu2hip_warp::own_half(cu2hip_warp::wave_ballot(1));
}

CU2HIP_WARP_FUNCTION unsigned cu2hip_ballot_sync(unsigned mask, int predicate) {
  return cu2hip_warp::own_half(cu2hip_warp::wave_ballot(predicate != 0)) & mask;
}

CU2HIP_WARP_FUNCTION int cu2hip_any_sync(unsigned mask, int predicate) {
  return cu2hip_ballot_sync(mask, predicate) != 0;
}

CU2HIP_WARP_FUNCTION int cu2hip_all_sync(unsigned mask, int predicate) {
  return cu2hip_ballot_sync(mask, !predicate) == 0;
}

CU2HIP_WARP_FUNCTION int cu2hip_uni_sync(unsigned mask, int predicate) {
  const int any = cu2hip_any_sync(mask, predicate), all = cu2hip_all_sync(mask, predicate);
  return all || !any;
}

#define CU2HIP_SHUFFLE(name, Operand, source)                                                      \
  template <class T>                                                                               \
  CU2HIP_WARP_FUNCTION cu2hip_warp::passed<T> name(unsigned, CU2HIP_MAYBE_UNSET T value,           \
                                                   Operand operand, int width = 32) {              \
    return cu2hip_warp::permute<cu2hip_warp::passed<T>>(                                           \
        value, cu2hip_warp::source(static_cast<unsigned>(operand), width));                        \
  }
CU2HIP_SHUFFLE(cu2hip_shfl_sync, int, lane_at)
CU2HIP_SHUFFLE(cu2hip_shfl_up_sync, unsigned, lane_below)
CU2HIP_SHUFFLE(cu2hip_shfl_down_sync, unsigned, lane_above)
CU2HIP_SHUFFLE(cu2hip_shfl_xor_sync, int, lane_across)
#undef CU2HIP_SHUFFLE

template <class T> CU2HIP_WARP_FUNCTION unsigned cu2hip_match_any_sync(unsigned mask, T value) {
  return cu2hip_warp::own_half(cu2hip_warp::peers<cu2hip_warp::passed<T>>(value)) & mask;
}

template <class T>
CU2HIP_WARP_FUNCTION unsigned cu2hip_match_all_sync(unsigned mask, T value, int *all_same) {
  const unsigned long long bits = cu2hip_warp::bits_of<cu2hip_warp::passed<T>>(value);
  const unsigned members = cu2hip_ballot_sync(mask, 1);
  const int first = __builtin_ctz(members | 1u << 31);
  const int same = cu2hip_all_sync(mask, bits == cu2hip_shfl_sync(mask, bits, first));
  *all_same = same;
  return same ? members : 0;
}

#define CU2HIP_REDUCE(name, T, combined)                                                           \
  CU2HIP_WARP_FUNCTION T name(unsigned mask, T value) {                                            \
    return cu2hip_warp::reduce(mask, value, [](T a, T b) { return combined; });                    \
  }
CU2HIP_REDUCE(cu2hip_reduce_add_sync, unsigned, a + b)
CU2HIP_REDUCE(cu2hip_reduce_add_sync, int, static_cast<int>(0u + a + b))
CU2HIP_REDUCE(cu2hip_reduce_min_sync, unsigned, b < a ? b : a)
CU2HIP_REDUCE(cu2hip_reduce_min_sync, int, b < a ? b : a)
CU2HIP_REDUCE(cu2hip_reduce_max_sync, unsigned, b > a ? b : a)
CU2HIP_REDUCE(cu2hip_reduce_max_sync, int, b > a ? b : a)
CU2HIP_REDUCE(cu2hip_reduce_and_sync, unsigned, (a & b))
CU2HIP_REDUCE(cu2hip_reduce_or_sync, unsigned, a | b)
CU2HIP_REDUCE(cu2hip_reduce_xor_sync, unsigned, a ^ b)
#undef CU2HIP_REDUCE

#endif

// The lanes of the warp by their place relative to the calling one.
CU2HIP_WARP_FUNCTION unsigned cu2hip_lanemask_eq() {
  return 1u << cu2hip_lane_id();
}
CU2HIP_WARP_FUNCTION unsigned cu2hip_lanemask_lt() {
  return cu2hip_lanemask_eq() - 1;
}
CU2HIP_WARP_FUNCTION unsigned cu2hip_lanemask_le() {
  return cu2hip_lanemask_eq() * 2 - 1;
}
CU2HIP_WARP_FUNCTION unsigned cu2hip_lanemask_gt() {
  return ~cu2hip_lanemask_le();
}
CU2HIP_WARP_FUNCTION unsigned cu2hip_lanemask_ge() {
  return ~cu2hip_lanemask_lt();
}

// The forms from before CUDA 9, for whichever lanes are there.
CU2HIP_WARP_FUNCTION unsigned cu2hip_ballot(int predicate) {
  return cu2hip_ballot_sync(cu2hip_activemask(), predicate);
}

CU2HIP_WARP_FUNCTION int cu2hip_any(int predicate) {
  return cu2hip_ballot(predicate) != 0;
}
CU2HIP_WARP_FUNCTION int cu2hip_all(int predicate) {
  return cu2hip_ballot(!predicate) == 0;
}

#define CU2HIP_OLD_SHUFFLE(name, Operand)                                                          \
  template <class T>                                                                               \
  CU2HIP_WARP_FUNCTION auto name(CU2HIP_MAYBE_UNSET T value, Operand operand, int width = 32)      \
      -> decltype(name##_sync(0u, value, operand, width)) {                                        \
    return name##_sync(cu2hip_activemask(), value, operand, width);                                \
  }
CU2HIP_OLD_SHUFFLE(cu2hip_shfl, int)
CU2HIP_OLD_SHUFFLE(cu2hip_shfl_up, unsigned)
CU2HIP_OLD_SHUFFLE(cu2hip_shfl_down, unsigned)
CU2HIP_OLD_SHUFFLE(cu2hip_shfl_xor, int)
#undef CU2HIP_OLD_SHUFFLE

} // extern "C++"
#endif

#endif
