// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The parts of CUB that depend on the width of a warp, for warps of 32 lanes. In hipCUB that width
// is the hardware's.
#ifndef CU2HIP_COMPAT_CUB_WARP_H
#define CU2HIP_COMPAT_CUB_WARP_H

#include "warp.h"

#define CU2HIP_CUB_WARP_THREADS(architecture) 32
#define CU2HIP_CUB_LOG_WARP_THREADS(architecture) 5

#if CU2HIP_KERNELS && (CU2HIP_AMD || CU2HIP_NVIDIA)
#if __has_include(<hipcub/warp/warp_reduce.hpp>)
extern "C++" {

#include <hipcub/block/block_exchange.hpp>
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <hipcub/warp/warp_scan.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace cu2hip_cub {

// hipCUB fits one warp of any other width into a wave, where CUB fits one into each 32 lanes.
template <int Width> struct Checked {
  static_assert(CU2HIP_NVIDIA || (Width & (Width - 1)) == 0,
                "this warp's width must be a power of two");
  static constexpr int width = Width;
};

// What follows the width in CUB names an architecture or an algorithm, and changes no result.
template <class T, int Width = 32, int...>
using WarpReduce = hipcub::WarpReduce<T, Checked<Width>::width>;
template <class T, int Width = 32, int...>
using WarpScan = hipcub::WarpScan<T, Checked<Width>::width>;

template <class T, int Items, int Width = 32, int...>
using WarpExchange = hipcub::WarpExchange<T, Items, Width>;

template <class Key, int Items, int Width = 32, class Value = hipcub::NullType, int...>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Width, Value>;

template <class T, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Width = 32, int...>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Width>;

template <class T, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Width = 32, int...>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Width>;

CU2HIP_WARP_FUNCTION int rank_in_block() {
  return static_cast<int>(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z));
}

CU2HIP_WARP_FUNCTION unsigned WarpId() {
  return static_cast<unsigned>(rank_in_block()) / 32;
}

template <int Width, int...> __host__ __device__ inline unsigned WarpMask(unsigned warp) {
  return ~0u >> (32 - Width) << (Width < 32 && (Width & (Width - 1)) == 0 ? warp * Width : 0);
}

CU2HIP_WARP_FUNCTION int WARP_ANY(int predicate, unsigned mask) {
  return cu2hip_any_sync(mask, predicate);
}
CU2HIP_WARP_FUNCTION int WARP_ALL(int predicate, unsigned mask) {
  return cu2hip_all_sync(mask, predicate);
}

CU2HIP_WARP_FUNCTION int WARP_BALLOT(int predicate, unsigned mask) {
  return static_cast<int>(cu2hip_ballot_sync(mask, predicate));
}

template <int Bits> CU2HIP_WARP_FUNCTION unsigned MatchAny(unsigned label) {
  unsigned peers = ~0u;
  for (int bit = 0; bit < Bits; bit++) {
    const unsigned set = cu2hip_ballot_sync(~0u, (label >> bit & 1) != 0);
    peers &= label >> bit & 1 ? set : ~set;
  }
  return peers;
}

template <int Width, class T>
CU2HIP_WARP_FUNCTION T ShuffleIndex(CU2HIP_MAYBE_UNSET T value, int lane, unsigned mask) {
  return hipcub::ShuffleIndex<Width>(value, lane & (Width - 1), mask);
}

// hipCUB's versions ignore `first` and `last`.
template <int Width, class T>
CU2HIP_WARP_FUNCTION T ShuffleUp(T value, int delta, int first, unsigned mask) {
  const int self = static_cast<int>(cu2hip_lane_id() % Width);
  return cu2hip_cub::ShuffleIndex<Width>(value, self - delta < first ? self : self - delta, mask);
}

template <int Width, class T>
CU2HIP_WARP_FUNCTION T ShuffleDown(T value, int delta, int last, unsigned mask) {
  const int self = static_cast<int>(cu2hip_lane_id() % Width);
  return cu2hip_cub::ShuffleIndex<Width>(value, self + delta > last ? self : self + delta, mask);
}

// Where in a block's items a thread's item is, when each warp's share is dealt out to its lanes.
template <int Items> CU2HIP_WARP_FUNCTION int striped(int thread, int item) {
  return (thread & ~31) * Items + item * 32 + (thread & 31);
}

template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator from, T (&items)[Items],
                                                int count = 0x7fffffff) {
  for (int i = 0; i < Items; i++) {
    if (striped<Items>(thread, i) < count) {
      items[i] = from[striped<Items>(thread, i)];
    }
  }
}

template <class T, class Default, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator from, T (&items)[Items],
                                                int count, Default otherwise) {
  for (T &item : items) {
    item = otherwise;
  }
  cu2hip_cub::LoadDirectWarpStriped(thread, from, items, count);
}

template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void StoreDirectWarpStriped(int thread, Iterator to, T (&items)[Items],
                                                 int count = 0x7fffffff) {
  for (int i = 0; i < Items; i++) {
    if (striped<Items>(thread, i) < count) {
      to[striped<Items>(thread, i)] = items[i];
    }
  }
}

template <class T, int DimX, int Items, bool TimeSlicing = false, int DimY = 1, int DimZ = 1,
          int...>
class BlockExchange : public hipcub::BlockExchange<T, DimX, Items, TimeSlicing, DimY, DimZ> {
  using Base = hipcub::BlockExchange<T, DimX, Items, TimeSlicing, DimY, DimZ>;
  static constexpr int lanes = DimX * DimY * DimZ < 32 ? DimX * DimY * DimZ : 32;

public:
  using Base::Base;

  template <class Out>
  CU2HIP_WARP_FUNCTION void WarpStripedToBlocked(T (&from)[Items], Out (&to)[Items]) {
    int places[Items];
    for (int i = 0; i < Items; i++) {
      places[i] = (rank_in_block() & ~31) * Items + i * lanes + (rank_in_block() & 31);
    }
    this->ScatterToBlocked(from, to, places);
  }

  template <class Out>
  CU2HIP_WARP_FUNCTION void BlockedToWarpStriped(T (&from)[Items], Out (&to)[Items]) {
    int places[Items];
    for (int i = 0; i < Items; i++) {
      const int in_warp = (rank_in_block() & 31) * Items + i;
      places[i] = ((rank_in_block() & ~31) + in_warp % lanes) * Items + in_warp / lanes;
    }
    this->ScatterToBlocked(from, to, places);
  }

  CU2HIP_WARP_FUNCTION void WarpStripedToBlocked(T (&items)[Items]) {
    WarpStripedToBlocked(items, items);
  }
  CU2HIP_WARP_FUNCTION void BlockedToWarpStriped(T (&items)[Items]) {
    BlockedToWarpStriped(items, items);
  }
};

} // namespace cu2hip_cub

} // extern "C++"
#endif
#endif

#endif
