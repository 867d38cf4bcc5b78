// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// HIP's warp functions with 64-bit masks, which span a whole wave, where this ROCm lacks them.
#ifndef CU2HIP_COMPAT_WARP_NATIVE_H
#define CU2HIP_COMPAT_WARP_NATIVE_H

#include "warp.h"

#if CU2HIP_KERNELS && CU2HIP_AMD
extern "C++" {

#if !CU2HIP_ROCM_SINCE(7, 0) && !(CU2HIP_ROCM_SINCE(6, 2) && defined(HIP_ENABLE_WARP_SYNC_BUILTINS))

CU2HIP_WARP_FUNCTION unsigned long long __activemask() {
  return __ballot(1);
}

CU2HIP_WARP_FUNCTION unsigned long long __ballot_sync(unsigned long long mask, int predicate) {
  return __ballot(predicate != 0) & mask;
}

CU2HIP_WARP_FUNCTION int __any_sync(unsigned long long mask, int predicate) {
  return __ballot_sync(mask, predicate) != 0;
}
CU2HIP_WARP_FUNCTION int __all_sync(unsigned long long mask, int predicate) {
  return !__any_sync(mask, !predicate);
}

template <class T>
CU2HIP_WARP_FUNCTION unsigned long long __match_any_sync(unsigned long long mask, T value) {
  return cu2hip_warp::peers(value) & mask;
}

template <class T>
CU2HIP_WARP_FUNCTION unsigned long long __match_all_sync(unsigned long long mask, T value,
                                                         int *same) {
  const unsigned long long members = __ballot_sync(mask, 1);
  *same = __match_any_sync(mask, value) == members;
  return *same ? members : 0;
}

#define CU2HIP_SHUFFLE(name, Operand)                                                              \
  template <class T>                                                                               \
  CU2HIP_WARP_FUNCTION cu2hip_warp::passed<T> name##_sync(                                         \
      unsigned long long, CU2HIP_MAYBE_UNSET T value, Operand operand, int width = warpSize) {     \
    const int source = name(static_cast<int>(::__lane_id()), operand, width);                      \
    return cu2hip_warp::permute<cu2hip_warp::passed<T>>(value, static_cast<unsigned>(source));     \
  }
CU2HIP_SHUFFLE(__shfl, int)
CU2HIP_SHUFFLE(__shfl_up, unsigned)
CU2HIP_SHUFFLE(__shfl_down, unsigned)
CU2HIP_SHUFFLE(__shfl_xor, int)
#undef CU2HIP_SHUFFLE

#endif

#if !CU2HIP_ROCM_SINCE(7, 0)

CU2HIP_WARP_FUNCTION void __syncwarp(unsigned long long = ~0ull) {
  cu2hip_syncwarp();
}

// Each half of the wave is reduced, and then takes in the result of the other.
#define CU2HIP_REDUCE(name, T, combined)                                                           \
  CU2HIP_WARP_FUNCTION T __##name(unsigned long long mask, T value) {                              \
    const T a = cu2hip_##name(cu2hip_warp::own_half(mask), value);                                 \
    const unsigned long long others =                                                              \
        __ballot(1) & mask & (::__lane_id() < 32 ? ~0ull << 32 : ~0u);                             \
    const T b = cu2hip_warp::permute(a, others ? __builtin_ctzll(others) : 0);                     \
    return others ? combined : a;                                                                  \
  }
CU2HIP_REDUCE(reduce_add_sync, unsigned, a + b)
CU2HIP_REDUCE(reduce_add_sync, int, static_cast<int>(0u + a + b))
CU2HIP_REDUCE(reduce_min_sync, unsigned, min(a, b))
CU2HIP_REDUCE(reduce_min_sync, int, min(a, b))
CU2HIP_REDUCE(reduce_max_sync, unsigned, max(a, b))
CU2HIP_REDUCE(reduce_max_sync, int, max(a, b))
CU2HIP_REDUCE(reduce_and_sync, unsigned, (a & b))
CU2HIP_REDUCE(reduce_or_sync, unsigned, (a | b))
CU2HIP_REDUCE(reduce_xor_sync, unsigned, (a ^ b))
#undef CU2HIP_REDUCE

#endif

CU2HIP_WARP_FUNCTION int __uni_sync(unsigned long long mask, int predicate) {
  const unsigned long long yes = __ballot(predicate != 0) & mask, no = __ballot(!predicate) & mask;
  return yes == 0 || no == 0;
}

} // extern "C++"
#endif

#endif
