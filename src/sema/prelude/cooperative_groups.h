// Cooperative groups, with their reductions, scans and copies.
#if !defined(_COOPERATIVE_GROUPS_H_) && defined(__cplusplus)
#define _COOPERATIVE_GROUPS_H_

#include "cuda_runtime.h"

namespace cooperative_groups {

struct thread_group {
  __device__ void sync() const;
  __device__ unsigned long long size() const, num_threads() const, thread_rank() const;
  __device__ unsigned get_type() const;
};

#define CU2HIP_SPLIT_BARRIER                                                                       \
  struct arrival_token {};                                                                         \
  __device__ arrival_token barrier_arrive() const;                                                 \
  __device__ void barrier_wait(arrival_token &&) const;

struct thread_block : thread_group {
  CU2HIP_SPLIT_BARRIER
  static __device__ void sync();
  static __device__ unsigned size(), num_threads(), thread_rank();
  static __device__ dim3 group_index(), thread_index(), group_dim(), dim_threads();
};

struct cluster_group : thread_group {
  CU2HIP_SPLIT_BARRIER
  static __device__ void sync(), barrier_wait();
  static __device__ unsigned size(), num_threads(), thread_rank(), num_blocks(), block_rank(),
      query_shared_rank(const void *);
  static __device__ dim3 block_index(), thread_index(), dim_blocks(), dim_threads();
  template <class T> static __device__ T *map_shared_rank(T *, int) CU2HIP_BODY;
};

struct grid_group : thread_group {
  CU2HIP_SPLIT_BARRIER
  __device__ bool is_valid() const;
  static __device__ unsigned long long size(), num_threads(), thread_rank(), num_blocks(),
      block_rank(), num_clusters(), cluster_rank();
  static __device__ dim3 group_dim(), dim_threads(), dim_blocks(), dim_clusters(), thread_index(),
      block_index(), cluster_index();
};

struct multi_grid_group : thread_group {
  __device__ bool is_valid() const;
  __device__ unsigned grid_rank() const, num_grids() const;
};

// What the groups within a warp have in common.
#define CU2HIP_WARP_MEMBERS                                                                        \
  template <class T> __device__ T shfl(T, int) const CU2HIP_BODY;                                  \
  template <class T> __device__ T shfl_up(T, unsigned) const CU2HIP_BODY;                          \
  template <class T> __device__ T shfl_down(T, unsigned) const CU2HIP_BODY;                        \
  template <class T> __device__ unsigned match_any(T) const CU2HIP_BODY;                           \
  template <class T> __device__ unsigned match_all(T, int &) const CU2HIP_BODY;                    \
  __device__ int any(int) const, all(int) const;                                                   \
  __device__ unsigned ballot(int) const, meta_group_rank() const, meta_group_size() const;

struct coalesced_group : thread_group {
  CU2HIP_WARP_MEMBERS
  __device__ unsigned size() const, num_threads() const, thread_rank() const;
};

template <unsigned Size, class Parent = void> struct thread_block_tile : thread_group {
  CU2HIP_WARP_MEMBERS
  template <class Other>
  __device__ thread_block_tile(const thread_block_tile<Size, Other> &) CU2HIP_BODY;
  template <class T> __device__ T shfl_xor(T, unsigned) const CU2HIP_BODY;
  static __device__ void sync();
  static __device__ unsigned thread_rank();
  static __device__ constexpr unsigned size() { return Size; }
  static __device__ constexpr unsigned num_threads() { return Size; }
};

template <unsigned... Sizes> struct block_tile_memory {};

__device__ thread_block this_thread_block();
template <unsigned... Sizes>
__device__ thread_block this_thread_block(block_tile_memory<Sizes...> &) CU2HIP_BODY;
__device__ thread_block_tile<1> this_thread();
__device__ cluster_group this_cluster();
__device__ grid_group this_grid();
__device__ multi_grid_group this_multi_grid();
__device__ coalesced_group coalesced_threads();

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &) CU2HIP_BODY;
__device__ thread_group tiled_partition(const thread_group &, unsigned);
__device__ coalesced_group tiled_partition(const coalesced_group &, unsigned);
template <class G> __device__ coalesced_group binary_partition(const G &, bool) CU2HIP_BODY;
template <class G, class Label>
__device__ coalesced_group labeled_partition(const G &, Label) CU2HIP_BODY;

template <class G> __device__ void sync(const G &) CU2HIP_BODY;
template <class G>
__device__ auto thread_rank(const G &group) -> decltype(group.thread_rank()) CU2HIP_BODY;
template <class G> __device__ auto group_size(const G &group) -> decltype(group.size()) CU2HIP_BODY;

#define CU2HIP_COMBINER(name)                                                                      \
  template <class T> struct name {                                                                 \
    __device__ T operator()(T, T) const CU2HIP_BODY;                                               \
  };
CU2HIP_COMBINER(plus)
CU2HIP_COMBINER(less)
CU2HIP_COMBINER(greater)
CU2HIP_COMBINER(bit_and)
CU2HIP_COMBINER(bit_or)
CU2HIP_COMBINER(bit_xor)

template <class G, class T, class F>
__device__ auto reduce(const G &, T value, F combine)
    -> decltype(combine(value, value)) CU2HIP_BODY;
#define CU2HIP_GROUP_SCAN(name)                                                                    \
  template <class G, class T> __device__ T name(const G &, T) CU2HIP_BODY;                         \
  template <class G, class T, class F>                                                             \
  __device__ auto name(const G &, T value, F combine)                                              \
      -> decltype(combine(value, value)) CU2HIP_BODY;                                              \
  CU2HIP_LOOSE(cu2hip_unknown, name##_update);
CU2HIP_GROUP_SCAN(inclusive_scan)
CU2HIP_GROUP_SCAN(exclusive_scan)
CU2HIP_LOOSE(void, reduce_store_async);
CU2HIP_LOOSE(void, reduce_update_async);
CU2HIP_LOOSE(void, invoke_one);
CU2HIP_LOOSE(cu2hip_unknown, invoke_one_broadcast);

CU2HIP_LOOSE(void, memcpy_async);
template <class G> __device__ void wait(const G &) CU2HIP_BODY;
template <unsigned Stages, class G> __device__ void wait_prior(const G &) CU2HIP_BODY;

namespace details {}
namespace experimental {
using cooperative_groups::block_tile_memory;
using cooperative_groups::this_thread_block;
using cooperative_groups::tiled_partition;
} // namespace experimental

} // namespace cooperative_groups

#endif
