// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What cooperative groups do together: reductions, scans, copies and invoke_one. Within a warp,
// values are combined in the order that CUDA uses, so floating-point results are the same.
#ifndef CU2HIP_COMPAT_COLLECTIVES_H
#define CU2HIP_COMPAT_COLLECTIVES_H

#include "groups.h"

#if CU2HIP_KERNELS && CU2HIP_NVIDIA
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#elif CU2HIP_KERNELS && CU2HIP_AMD
extern "C++" {

namespace cu2hip_groups {

template <class T> __host__ __device__ T by_value(T);
template <class Op, class T>
__host__ __device__ auto call(Op *op, T *x) -> decltype(by_value((*op)(*x, *x)));
template <class Op, class T>
using Result = decltype(call(static_cast<Op *>(nullptr), static_cast<T *>(nullptr)));

// For groups within a warp.
template <class Group, class T, class Op>
CU2HIP_WARP_FUNCTION T scan_lanes(const Group &group, T value, Op op) {
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    T earlier = group.shfl_up(value, delta);
    if (delta <= group.thread_rank()) {
      value = op(value, earlier);
    }
  }
  return value;
}

template <class Group, class T> CU2HIP_WARP_FUNCTION T shifted_up(const Group &group, T value) {
  const T earlier = group.shfl_up(value, 1);
  return group.thread_rank() == 0 ? T{} : earlier;
}

template <unsigned Size>
using Lanes = cooperative_groups::thread_block_tile<Size, cooperative_groups::thread_block>;

template <unsigned Size> CU2HIP_WARP_FUNCTION Lanes<Size> lanes() {
  return Lanes<Size>({});
}

template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T reduce(const Tile<Size, false> &tile, T value, Op op) {
#pragma unroll
  for (unsigned span = Size / 2; span > 0; span /= 2) {
    T other = tile.shfl_xor(value, span);
    value = op(value, other);
  }
  return value;
}

template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T reduce(const Tile<Size, true> &tile, T value, Op op) {
  value = cu2hip_groups::reduce(lanes<32>(), value, op);
  value = from_warp(tile, value, cu2hip_lane_id() == 0, cu2hip_lane_id() % (Size / 32));
  return lanes<32>().shfl(cu2hip_groups::reduce(lanes<Size / 32>(), value, op), 0);
}

template <class T, class Op>
CU2HIP_WARP_FUNCTION T reduce(const cooperative_groups::coalesced_group &group, T value, Op op) {
  if (group.size() == 32) {
    return cu2hip_groups::reduce(lanes<32>(), value, op);
  }
  return group.shfl(scan_lanes(group, value, op), static_cast<int>(group.size() - 1));
}

template <class T, class Op>
CU2HIP_WARP_FUNCTION T scan(const cooperative_groups::coalesced_group &group, T value, Op op,
                            bool inclusive) {
  value = scan_lanes(group, value, op);
  return inclusive ? value : shifted_up(group, value);
}

template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T scan(const Tile<Size, false> &, T value, Op op, bool inclusive) {
  value = scan_lanes(lanes<Size>(), value, op);
  return inclusive ? value : shifted_up(lanes<Size>(), value);
}

template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T scan(const Tile<Size, true> &tile, T value, Op op, bool inclusive) {
  const unsigned warp = rank_in_block() % Size / 32, lane = cu2hip_lane_id();
  value = scan_lanes(lanes<32>(), value, op);
  const T totals =
      scan_lanes(lanes<Size / 32>(), from_warp(tile, value, lane == 31, lane % (Size / 32)), op);
  T before = lanes<32>().shfl(totals, static_cast<int>(warp) - 1);
  value = inclusive ? value : shifted_up(lanes<32>(), value);
  return warp == 0 ? value : !inclusive && lane == 0 ? before : static_cast<T>(op(before, value));
}

// Returns what was there before.
template <class Atomic, class T, class Op>
CU2HIP_WARP_FUNCTION T update(Atomic &atomic, T value, Op op) {
  T old = atomic.load();
  while (!atomic.compare_exchange_weak(old, op(old, value))) {
  }
  return old;
}

template <class Group, class Atomic, class T, class Op>
CU2HIP_WARP_FUNCTION T scan_update(const Group &group, Atomic &atomic, T value, Op op,
                                   bool inclusive) {
  const unsigned last = group.size() - 1;
  T scanned = cu2hip_groups::scan(group, value, op, inclusive), old{};
  if (group.thread_rank() == last) {
    const T total = inclusive ? scanned : last == 0 ? value : static_cast<T>(op(scanned, value));
    old = cu2hip_groups::update(atomic, total, op);
  }
  old = group.shfl(old, last);
  return !inclusive && group.thread_rank() == 0 ? old : static_cast<T>(op(old, scanned));
}

template <class T, class U> CU2HIP_WARP_FUNCTION void store(T *to, U value) {
  *to = value;
}

template <class Atomic, class T>
CU2HIP_WARP_FUNCTION auto store(Atomic &to, T value) -> decltype(to.store(value)) {
  to.store(value);
}

template <unsigned Bytes, class Group>
CU2HIP_WARP_FUNCTION void copy_in_steps(const Group &group, char *to, const char *from,
                                        size_t size) {
  for (size_t at = group.thread_rank() * size_t{Bytes}; at < size;
       at += group.size() * size_t{Bytes}) {
    __builtin_memcpy(__builtin_assume_aligned(to + at, Bytes),
                     __builtin_assume_aligned(from + at, Bytes), Bytes);
  }
}

template <class Group>
CU2HIP_WARP_FUNCTION void copy(const Group &group, void *to, const void *from, size_t size) {
  const size_t bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | size;
  char *const target = static_cast<char *>(to);
  const char *const source = static_cast<const char *>(from);
  bits % 16 == 0  ? copy_in_steps<16>(group, target, source, size)
  : bits % 4 == 0 ? copy_in_steps<4>(group, target, source, size)
                  : copy_in_steps<1>(group, target, source, size);
}

} // namespace cu2hip_groups

namespace cooperative_groups {

#define CU2HIP_OPERATOR(name, result)                                                              \
  template <class T> struct name {                                                                 \
    CU2HIP_WARP_FUNCTION T operator()(T a, T b) const {                                            \
      return result;                                                                               \
    }                                                                                              \
  };
CU2HIP_OPERATOR(plus, a + b)
CU2HIP_OPERATOR(less, b < a ? b : a)
CU2HIP_OPERATOR(greater, a < b ? b : a)
CU2HIP_OPERATOR(bit_and, (a & b))
CU2HIP_OPERATOR(bit_or, a | b)
CU2HIP_OPERATOR(bit_xor, a ^ b)
#undef CU2HIP_OPERATOR

template <class Group, class T, class Op>
CU2HIP_WARP_FUNCTION cu2hip_groups::Result<Op, T> reduce(const Group &group, T value, Op op) {
  return cu2hip_groups::reduce(group, static_cast<cu2hip_groups::Result<Op, T>>(value), op);
}

template <class Group, class Atomic, class T, class Op>
CU2HIP_WARP_FUNCTION void reduce_update_async(const Group &group, Atomic &&to, T value, Op op) {
  const auto total = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0) {
    cu2hip_groups::update(to, total, op);
  }
}

template <class Group, class Target, class T, class Op>
CU2HIP_WARP_FUNCTION void reduce_store_async(const Group &group, Target &&to, T value, Op op) {
  const auto total = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0) {
    cu2hip_groups::store(to, total);
  }
}

#define CU2HIP_SCAN(name, inclusive)                                                               \
  template <class Group, class T, class Op = plus<T>>                                              \
  CU2HIP_WARP_FUNCTION cu2hip_groups::Result<Op, T> name(const Group &group, T value,              \
                                                         Op op = {}) {                             \
    return cu2hip_groups::scan(group, static_cast<cu2hip_groups::Result<Op, T>>(value), op,        \
                               inclusive);                                                         \
  }                                                                                                \
  template <class Group, class Atomic, class T, class Op = plus<T>>                                \
  CU2HIP_WARP_FUNCTION T name##_update(const Group &group, Atomic &&total, T value, Op op = {}) {  \
    return cu2hip_groups::scan_update(group, total, value, op, inclusive);                         \
  }
CU2HIP_SCAN(inclusive_scan, true)
CU2HIP_SCAN(exclusive_scan, false)
#undef CU2HIP_SCAN

// Each thread has copied its share by the time it returns, so waiting is only a barrier.
template <class Group, class T, class Bytes>
CU2HIP_WARP_FUNCTION void memcpy_async(const Group &group, T *to, const T *from,
                                       const Bytes &size) {
  cu2hip_groups::copy(group, to, from, static_cast<size_t>(size));
}

template <class Group, class T, class Room, class Count>
CU2HIP_WARP_FUNCTION void memcpy_async(const Group &group, T *to, const Room &room, const T *from,
                                       const Count &count) {
  const size_t most = static_cast<size_t>(room), wanted = static_cast<size_t>(count);
  cu2hip_groups::copy(group, to, from, (wanted < most ? wanted : most) * sizeof(T));
}

template <class Group> CU2HIP_WARP_FUNCTION void wait(const Group &group) {
  group.sync();
}

template <unsigned Stages, class Group> CU2HIP_WARP_FUNCTION void wait_prior(const Group &group) {
  group.sync();
}

template <class Group, class Function, class... Arguments>
CU2HIP_WARP_FUNCTION void invoke_one(const Group &group, Function &&function,
                                     Arguments &&...arguments) {
  if (group.thread_rank() == 0) {
    function(static_cast<Arguments &&>(arguments)...);
  }
}

template <class Group, class Function, class... Arguments>
CU2HIP_WARP_FUNCTION auto invoke_one_broadcast(const Group &group, Function &&function,
                                               Arguments &&...arguments)
    -> decltype(cu2hip_groups::by_value(function(static_cast<Arguments &&>(arguments)...))) {
  decltype(cu2hip_groups::by_value(function(static_cast<Arguments &&>(arguments)...))) result{};
  if (group.thread_rank() == 0) {
    result = function(static_cast<Arguments &&>(arguments)...);
  }
  return group.shfl(result, 0);
}

} // namespace cooperative_groups

} // extern "C++"
#endif

#endif
