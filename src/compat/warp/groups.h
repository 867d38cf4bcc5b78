// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA's cooperative groups: blocks, grids, tiles and coalesced groups. It stands in for HIP's own
// header, whose groups span 64 lanes on some GPUs and lack much of the interface.
#ifndef CU2HIP_COMPAT_GROUPS_H
#define CU2HIP_COMPAT_GROUPS_H

#include "warp.h"

#if CU2HIP_KERNELS && CU2HIP_NVIDIA
#include <hip/hip_cooperative_groups.h>
#elif CU2HIP_KERNELS && CU2HIP_AMD
extern "C++" {

#define CU2HIP_GROUP_STATIC static CU2HIP_WARP_FUNCTION

namespace cu2hip_groups {

enum class Kind { lanes, warps, block, grid, multi_grid };

CU2HIP_WARP_FUNCTION unsigned block_size() {
  return blockDim.x * blockDim.y * blockDim.z;
}

CU2HIP_WARP_FUNCTION unsigned rank_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

CU2HIP_WARP_FUNCTION unsigned low_bits(unsigned count) {
  return static_cast<unsigned>((1ull << count) - 1);
}

// The lane of a mask's member, by its rank. 31 if there are not that many.
CU2HIP_WARP_FUNCTION unsigned lane_of_rank(unsigned members, unsigned rank) {
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = 16; step > 0; step /= 2) {
    lane += static_cast<unsigned>(__builtin_popcount(members & low_bits(lane + step))) <= rank
                ? step
                : 0;
  }
  return lane;
}

// From a bit for each lane to a bit for each member.
CU2HIP_WARP_FUNCTION unsigned by_rank(unsigned members, unsigned lanes) {
  if (members == ~0u) {
    return lanes;
  }
  unsigned ranks = 0;
  for (lanes &= members; lanes != 0; lanes &= lanes - 1) {
    ranks |= 1u << __builtin_popcount(members & ~lanes & (lanes - 1));
  }
  return ranks;
}

// How many waves have come to the barrier of the calling thread's tile, over all rounds.
template <unsigned Size> CU2HIP_WARP_FUNCTION unsigned *arrivals() {
  __shared__ unsigned counts[1024 / Size];
  return &counts[rank_in_block() / Size];
}

// The hardware's barrier is for whole blocks, so the waves of a tile count themselves.
CU2HIP_WARP_FUNCTION void sync_warps(unsigned size, unsigned *count) {
  const unsigned waves = size / static_cast<unsigned>(cu2hip_warp::wave_size());
  __threadfence_block();
  cu2hip_syncwarp();
  if (waves > 1 && ::__lane_id() == 0) {
    const unsigned round = atomicAdd(count, 1u) / waves;
    while (*static_cast<volatile unsigned *>(count) / waves == round) {
      __builtin_amdgcn_s_sleep(1);
    }
  }
  cu2hip_syncwarp();
  __threadfence_block();
}

// Every thread of a tile of several warps gets the `value` that warp `wanted` of it offers.
template <class Tile, class T>
CU2HIP_WARP_FUNCTION T from_warp(const Tile &tile, T value, bool offer, unsigned wanted) {
  __shared__ unsigned slots[32][(sizeof(T) + 3) / 4];
  if (offer) {
    __builtin_memcpy(slots[rank_in_block() / 32], &value, sizeof(T));
  }
  tile.sync();
  const unsigned first_warp = (rank_in_block() - tile.thread_rank()) / 32;
  __builtin_memcpy(static_cast<void *>(&value), slots[first_warp + wanted], sizeof(T));
  tile.sync();
  return value;
}

} // namespace cu2hip_groups

namespace cooperative_groups {

// Any group. Each kind below hides these functions with ones that need not ask what it is.
class thread_group {
public:
  CU2HIP_WARP_FUNCTION thread_group(cu2hip_groups::Kind kind, unsigned extent = 0,
                                    unsigned *arrivals = nullptr)
      : kind_(kind), extent_(extent), arrivals_(arrivals) {}
  CU2HIP_WARP_FUNCTION unsigned long long num_threads() const;
  CU2HIP_WARP_FUNCTION unsigned long long size() const { return num_threads(); }
  CU2HIP_WARP_FUNCTION unsigned long long thread_rank() const;
  CU2HIP_WARP_FUNCTION void sync() const;

  // The lanes of the calling thread's warp that belong to the group.
  CU2HIP_WARP_FUNCTION unsigned cu2hip_members() const {
    const unsigned from_this_warp =
        cu2hip_groups::block_size() - cu2hip_groups::rank_in_block() / 32 * 32;
    return kind_ == cu2hip_groups::Kind::lanes ? extent_
           : from_this_warp < 32               ? cu2hip_groups::low_bits(from_this_warp)
                                               : ~0u;
  }

protected:
  cu2hip_groups::Kind kind_;
  unsigned extent_; // of lanes: their mask; of warps: the number of threads
  unsigned *arrivals_;
};

// The whole wait happens in barrier_wait, which is later than needed and so as safe.
class thread_block : public thread_group {
public:
  struct arrival_token {};
  CU2HIP_WARP_FUNCTION thread_block() : thread_group(cu2hip_groups::Kind::block) {}
  CU2HIP_GROUP_STATIC void sync() { __syncthreads(); }
  CU2HIP_GROUP_STATIC arrival_token barrier_arrive() { return {}; }
  CU2HIP_GROUP_STATIC void barrier_wait(arrival_token &&) { sync(); }
  CU2HIP_GROUP_STATIC unsigned num_threads() { return cu2hip_groups::block_size(); }
  CU2HIP_GROUP_STATIC unsigned size() { return num_threads(); }
  CU2HIP_GROUP_STATIC unsigned thread_rank() { return cu2hip_groups::rank_in_block(); }
  CU2HIP_GROUP_STATIC dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  CU2HIP_GROUP_STATIC dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  CU2HIP_GROUP_STATIC dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  CU2HIP_GROUP_STATIC dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
public:
  using arrival_token = unsigned;
  CU2HIP_WARP_FUNCTION grid_group() : thread_group(cu2hip_groups::Kind::grid) {}
  CU2HIP_GROUP_STATIC bool is_valid() { return __ockl_grid_is_valid() != 0; }
  CU2HIP_GROUP_STATIC void sync() { __ockl_grid_sync(); }
  CU2HIP_GROUP_STATIC arrival_token barrier_arrive() { return 0; }
  CU2HIP_GROUP_STATIC void barrier_wait(arrival_token &&) { sync(); }
  CU2HIP_GROUP_STATIC dim3 block_index() { return thread_block::group_index(); }
  CU2HIP_GROUP_STATIC dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  CU2HIP_GROUP_STATIC dim3 group_dim() { return dim_blocks(); }
  CU2HIP_GROUP_STATIC unsigned long long size() { return num_threads(); }
  CU2HIP_GROUP_STATIC unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  CU2HIP_GROUP_STATIC unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  CU2HIP_GROUP_STATIC unsigned long long block_rank() {
    return blockIdx.x + gridDim.x * (blockIdx.y + 1ull * gridDim.y * blockIdx.z);
  }
  CU2HIP_GROUP_STATIC unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  CU2HIP_GROUP_STATIC dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  CU2HIP_GROUP_STATIC dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
};

class multi_grid_group : public thread_group {
public:
  CU2HIP_WARP_FUNCTION multi_grid_group() : thread_group(cu2hip_groups::Kind::multi_grid) {}
  CU2HIP_GROUP_STATIC bool is_valid() { return __ockl_multi_grid_is_valid() != 0; }
  CU2HIP_GROUP_STATIC unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
  CU2HIP_GROUP_STATIC unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
};

// Any lanes of one warp. Ranks, and the bits of its masks, count members and not lanes.
class coalesced_group : public thread_group {
public:
  CU2HIP_WARP_FUNCTION explicit coalesced_group(unsigned members, unsigned rank = 0,
                                                unsigned count = 1)
      : thread_group(cu2hip_groups::Kind::lanes, members), meta_rank_(rank), meta_size_(count) {}
  CU2HIP_GROUP_STATIC void sync() { cu2hip_syncwarp(); }
  CU2HIP_WARP_FUNCTION unsigned num_threads() const { return __builtin_popcount(extent_); }
  CU2HIP_WARP_FUNCTION unsigned size() const { return num_threads(); }
  CU2HIP_WARP_FUNCTION unsigned thread_rank() const {
    return __builtin_popcount(extent_ & cu2hip_lanemask_lt());
  }
  CU2HIP_WARP_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_size() const { return meta_size_; }
  CU2HIP_WARP_FUNCTION int any(int predicate) const { return cu2hip_any_sync(extent_, predicate); }
  CU2HIP_WARP_FUNCTION int all(int predicate) const { return cu2hip_all_sync(extent_, predicate); }
  CU2HIP_WARP_FUNCTION unsigned ballot(int predicate) const {
    return cu2hip_groups::by_rank(extent_, cu2hip_ballot_sync(extent_, predicate));
  }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_any(T value) const {
    return cu2hip_groups::by_rank(extent_, cu2hip_match_any_sync(extent_, value));
  }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_all(T value, int &same) const {
    return cu2hip_groups::by_rank(extent_, cu2hip_match_all_sync(extent_, value, &same));
  }
  // clang counts `this` as a parameter here, so it looks for the mark of `value` on the next one.
  template <class T>
  CU2HIP_WARP_FUNCTION T shfl(CU2HIP_MAYBE_UNSET T value, CU2HIP_MAYBE_UNSET int rank) const {
    const unsigned lane = cu2hip_groups::lane_of_rank(extent_, static_cast<unsigned>(rank) & 31);
    return cu2hip_warp::permute(value, cu2hip_warp::lane_at(lane, 32));
  }
  template <class T>
  CU2HIP_WARP_FUNCTION T shfl_up(CU2HIP_MAYBE_UNSET T value,
                                 CU2HIP_MAYBE_UNSET unsigned delta) const {
    return shfl(value, static_cast<int>(thread_rank() - (delta <= thread_rank() ? delta : 0)));
  }
  template <class T>
  CU2HIP_WARP_FUNCTION T shfl_down(CU2HIP_MAYBE_UNSET T value,
                                   CU2HIP_MAYBE_UNSET unsigned delta) const {
    return shfl(value,
                static_cast<int>(thread_rank() + (delta < size() - thread_rank() ? delta : 0)));
  }

private:
  unsigned meta_rank_, meta_size_;
};

} // namespace cooperative_groups

namespace cu2hip_groups {

template <unsigned Size, bool = (Size > 32)> class Tile : public cooperative_groups::thread_group {
public:
  CU2HIP_WARP_FUNCTION Tile() : thread_group(Kind::lanes, mask()) {}
  CU2HIP_GROUP_STATIC void sync() { cu2hip_syncwarp(); }
  CU2HIP_GROUP_STATIC int any(int predicate) { return cu2hip_any_sync(mask(), predicate); }
  CU2HIP_GROUP_STATIC int all(int predicate) { return cu2hip_all_sync(mask(), predicate); }
  CU2HIP_GROUP_STATIC unsigned ballot(int predicate) {
    return cu2hip_ballot_sync(mask(), predicate) >> first();
  }
  template <class T> CU2HIP_GROUP_STATIC unsigned match_any(T value) {
    return cu2hip_match_any_sync(mask(), value) >> first();
  }
  template <class T> CU2HIP_GROUP_STATIC unsigned match_all(T value, int &same) {
    return cu2hip_match_all_sync(mask(), value, &same) >> first();
  }
  template <class T> CU2HIP_GROUP_STATIC T shfl(CU2HIP_MAYBE_UNSET T value, int rank) {
    return cu2hip_warp::permute(value, cu2hip_warp::lane_at(static_cast<unsigned>(rank), Size));
  }
  template <class T> CU2HIP_GROUP_STATIC T shfl_up(CU2HIP_MAYBE_UNSET T value, unsigned delta) {
    return cu2hip_warp::permute(value, cu2hip_warp::lane_below(delta, Size));
  }
  template <class T> CU2HIP_GROUP_STATIC T shfl_down(CU2HIP_MAYBE_UNSET T value, unsigned delta) {
    return cu2hip_warp::permute(value, cu2hip_warp::lane_above(delta, Size));
  }
  template <class T> CU2HIP_GROUP_STATIC T shfl_xor(CU2HIP_MAYBE_UNSET T value, unsigned bits) {
    return cu2hip_warp::permute(value, cu2hip_warp::lane_across(bits, Size));
  }

protected:
  template <class Parent> CU2HIP_GROUP_STATIC void prepare(const Parent &) {}

private:
  CU2HIP_GROUP_STATIC unsigned first() { return cu2hip_lane_id() & ~(Size - 1); }
  CU2HIP_GROUP_STATIC unsigned mask() { return low_bits(Size) << first(); }
};

template <unsigned Size> class Tile<Size, true> : public cooperative_groups::thread_group {
public:
  CU2HIP_WARP_FUNCTION Tile() : thread_group(Kind::warps, Size, arrivals<Size>()) {}
  CU2HIP_GROUP_STATIC void sync() { sync_warps(Size, arrivals<Size>()); }
  CU2HIP_WARP_FUNCTION int all(int predicate) const { return !any(!predicate); }
  CU2HIP_WARP_FUNCTION int any(int predicate) const {
    const int in_warp = cu2hip_any(predicate);
    return cu2hip_any(
        from_warp(*this, in_warp, cu2hip_lane_id() == 0, cu2hip_lane_id() % (Size / 32)));
  }
  template <class T>
  CU2HIP_WARP_FUNCTION T shfl(CU2HIP_MAYBE_UNSET T value, CU2HIP_MAYBE_UNSET unsigned rank) const {
    return from_warp(*this, value, rank_in_block() % Size == rank % Size, rank % Size / 32);
  }

protected:
  template <class Parent> CU2HIP_GROUP_STATIC void prepare(const Parent &parent) {
    parent.sync();
    if (rank_in_block() % Size == 0) {
      *arrivals<Size>() = 0;
    }
    parent.sync();
  }
};

} // namespace cu2hip_groups

namespace cooperative_groups {

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public cu2hip_groups::Tile<Size> {
  static_assert(Size > 0 && Size <= 1024 && (Size & (Size - 1)) == 0,
                "a tile's size is a power of two");

public:
  __host__ __device__ static constexpr unsigned num_threads() { return Size; }
  __host__ __device__ static constexpr unsigned size() { return Size; }
  CU2HIP_GROUP_STATIC unsigned thread_rank() { return cu2hip_groups::rank_in_block() % Size; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_size() const { return meta_size_; }

protected:
  CU2HIP_WARP_FUNCTION thread_block_tile(unsigned rank_in_parent, unsigned parent_size)
      : meta_rank_(rank_in_parent / Size), meta_size_((parent_size + Size - 1) / Size) {}

private:
  unsigned meta_rank_, meta_size_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
  CU2HIP_WARP_FUNCTION explicit thread_block_tile(const Parent &parent)
      : thread_block_tile<Size, void>(parent.thread_rank(), parent.size()) {
    this->prepare(parent);
  }
};

// Tiles of several warps bring their own shared memory.
template <unsigned... Sizes> struct block_tile_memory {};

CU2HIP_WARP_FUNCTION thread_block this_thread_block() {
  return {};
}
CU2HIP_WARP_FUNCTION grid_group this_grid() {
  return {};
}
CU2HIP_WARP_FUNCTION multi_grid_group this_multi_grid() {
  return {};
}
CU2HIP_WARP_FUNCTION coalesced_group coalesced_threads() {
  return coalesced_group(cu2hip_activemask());
}
CU2HIP_WARP_FUNCTION thread_block_tile<1, void> this_thread() {
  return thread_block_tile<1, thread_block>(thread_block());
}

template <unsigned... Sizes>
CU2HIP_WARP_FUNCTION thread_block this_thread_block(block_tile_memory<Sizes...> &) {
  return {};
}

template <class Group> CU2HIP_WARP_FUNCTION void sync(const Group &group) {
  group.sync();
}

template <class Group>
CU2HIP_WARP_FUNCTION auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
CU2HIP_WARP_FUNCTION auto group_size(const Group &group) -> decltype(group.size()) {
  return group.size();
}

template <unsigned Size, class Parent>
CU2HIP_WARP_FUNCTION thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return thread_block_tile<Size, Parent>(parent);
}

CU2HIP_WARP_FUNCTION coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  const unsigned members = parent.cu2hip_members(), first = parent.thread_rank() & ~(size - 1);
  const unsigned from = cu2hip_groups::lane_of_rank(members, first);
  const unsigned to = cu2hip_groups::lane_of_rank(members, first + size - 1);
  return coalesced_group(members & cu2hip_groups::low_bits(to + 1) >> from << from, first / size,
                         (parent.size() + size - 1) / size);
}

CU2HIP_WARP_FUNCTION thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return tiled_partition(coalesced_group(parent.cu2hip_members()), size);
}

CU2HIP_WARP_FUNCTION coalesced_group binary_partition(const thread_group &parent, bool side) {
  const unsigned members = parent.cu2hip_members(), chosen = cu2hip_ballot_sync(members, side);
  const unsigned own = side ? chosen : members & ~chosen;
  return own == members ? coalesced_group(own) : coalesced_group(own, side, 2);
}

template <class Label>
CU2HIP_WARP_FUNCTION coalesced_group labeled_partition(const thread_group &parent, Label label) {
  const unsigned members = parent.cu2hip_members(), own = cu2hip_match_any_sync(members, label);
  const unsigned leaders = cu2hip_ballot_sync(members, (own & cu2hip_lanemask_lt()) == 0);
  return coalesced_group(own, __builtin_popcount(leaders & ~own & (own - 1)),
                         __builtin_popcount(leaders));
}

// Where CUDA 11 had tiles of several warps.
namespace experimental {
using cooperative_groups::block_tile_memory;
using cooperative_groups::this_thread_block;
using cooperative_groups::tiled_partition;
} // namespace experimental

CU2HIP_WARP_FUNCTION unsigned long long thread_group::num_threads() const {
  using cu2hip_groups::Kind;
  return kind_ == Kind::lanes   ? coalesced_group(extent_).size()
         : kind_ == Kind::warps ? extent_
         : kind_ == Kind::block ? thread_block::size()
         : kind_ == Kind::grid  ? grid_group::size()
                                : __ockl_multi_grid_size();
}

CU2HIP_WARP_FUNCTION unsigned long long thread_group::thread_rank() const {
  using cu2hip_groups::Kind;
  return kind_ == Kind::lanes   ? coalesced_group(extent_).thread_rank()
         : kind_ == Kind::warps ? thread_block::thread_rank() & (extent_ - 1)
         : kind_ == Kind::block ? thread_block::thread_rank()
         : kind_ == Kind::grid  ? grid_group::thread_rank()
                                : __ockl_multi_grid_thread_rank();
}

CU2HIP_WARP_FUNCTION void thread_group::sync() const {
  using cu2hip_groups::Kind;
  kind_ == Kind::lanes   ? coalesced_group::sync()
  : kind_ == Kind::warps ? cu2hip_groups::sync_warps(extent_, arrivals_)
  : kind_ == Kind::block ? thread_block::sync()
  : kind_ == Kind::grid  ? grid_group::sync()
                         : __ockl_multi_grid_sync();
}

} // namespace cooperative_groups

#undef CU2HIP_GROUP_STATIC
} // extern "C++"
#endif

#endif
