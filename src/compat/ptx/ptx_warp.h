// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's warp instructions, on warps of 32 lanes. With no mask, they are the forms without .sync.
#ifndef CU2HIP_COMPAT_PTX_WARP_H
#define CU2HIP_COMPAT_PTX_WARP_H

#include "ptx.h"
#include "warp.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

template <class> CU2HIP_PTX reg activemask() {
  return cu2hip_activemask();
}

CU2HIP_PTX void bar_warp(reg mask) {
  cu2hip_syncwarp(mask.as<unsigned>());
}

// `c` holds the bits of a lane number that choose its segment, and the bound within that segment.
// `source` and `in_range` are expressions in lane, offset, segment and bound.
#define CU2HIP_PTX_SHFL(name, source, in_range)                                                    \
  template <class> CU2HIP_PTX pair name(reg a, reg b, reg c, reg mask = cu2hip_activemask()) {     \
    const int lane = int(cu2hip_lane_id()), offset = b.as<int>() & 31;                             \
    const int segment = (c.as<int>() >> 8) & 31;                                                   \
    const int bound = (lane & segment) | (c.as<int>() & 31 & ~segment), from = source;             \
    const bool valid = from in_range bound;                                                        \
    return {cu2hip_shfl_sync(mask.as<unsigned>(), a.as<unsigned>(), valid ? from : lane), valid};  \
  }
CU2HIP_PTX_SHFL(shfl_up, lane - offset, >=)
CU2HIP_PTX_SHFL(shfl_down, lane + offset, <=)
CU2HIP_PTX_SHFL(shfl_bfly, lane ^ offset, <=)
CU2HIP_PTX_SHFL(shfl_idx, (lane & segment) | (offset & ~segment), <=)
#undef CU2HIP_PTX_SHFL

template <class> CU2HIP_PTX reg vote_ballot(reg holds, reg mask = cu2hip_activemask()) {
  return cu2hip_ballot_sync(mask.as<unsigned>(), bool(holds));
}
template <class> CU2HIP_PTX reg vote_all(reg holds, reg mask = cu2hip_activemask()) {
  return cu2hip_all_sync(mask.as<unsigned>(), bool(holds)) != 0;
}
template <class> CU2HIP_PTX reg vote_any(reg holds, reg mask = cu2hip_activemask()) {
  return cu2hip_any_sync(mask.as<unsigned>(), bool(holds)) != 0;
}
template <class> CU2HIP_PTX reg vote_uni(reg holds, reg mask = cu2hip_activemask()) {
  return cu2hip_uni_sync(mask.as<unsigned>(), bool(holds)) != 0;
}

template <class Word> CU2HIP_PTX reg match_any(reg a, reg mask) {
  return cu2hip_match_any_sync(mask.as<unsigned>(), a.as<Word>());
}
template <class Word> CU2HIP_PTX pair match_all(reg a, reg mask) {
  int same;
  const unsigned members = cu2hip_match_all_sync(mask.as<unsigned>(), a.as<Word>(), &same);
  return {members, same != 0};
}

CU2HIP_PTX pair elect(reg mask) {
  const unsigned leader = unsigned(__ffs(int(cu2hip_ballot_sync(mask.as<unsigned>(), 1)))) - 1;
  return {leader, leader == cu2hip_lane_id()};
}

#define CU2HIP_PTX_REDUX(name, function)                                                           \
  template <class Word> CU2HIP_PTX reg name(reg a, reg mask) {                                     \
    return function(mask.as<unsigned>(), a.as<Word>());                                            \
  }
CU2HIP_PTX_REDUX(redux_add, cu2hip_reduce_add_sync)
CU2HIP_PTX_REDUX(redux_min, cu2hip_reduce_min_sync)
CU2HIP_PTX_REDUX(redux_max, cu2hip_reduce_max_sync)
CU2HIP_PTX_REDUX(redux_and, cu2hip_reduce_and_sync)
CU2HIP_PTX_REDUX(redux_or, cu2hip_reduce_or_sync)
CU2HIP_PTX_REDUX(redux_xor, cu2hip_reduce_xor_sync)
#undef CU2HIP_PTX_REDUX

} // namespace cu2hip_ptx

#endif
#endif
