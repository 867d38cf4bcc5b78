// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's barriers for a part of the block. AMD GPUs have one barrier, so each of these is a word of
// shared memory that counts the warps which have arrived and the rounds which have ended.
//
// Nothing sets that word when a block starts. So its upper 48 bits are a hash of the counts, the
// block and the launch, and a word with another hash stands for a barrier that is new.
#ifndef CU2HIP_COMPAT_PTX_BARRIER_H
#define CU2HIP_COMPAT_PTX_BARRIER_H

#include "ptx.h"
#include "warp.h"

#if CU2HIP_NVIDIA && CU2HIP_KERNELS
namespace cu2hip_ptx {

// cu2hip: off
CU2HIP_PTX void bar_arrive(reg number, reg threads) {
  asm volatile("bar.arrive %0, %1;" ::"r"(number.as<int>()), "r"(threads.as<int>()) : "memory");
}
CU2HIP_PTX void bar_sync(reg number, reg threads) {
  asm volatile("bar.sync %0, %1;" ::"r"(number.as<int>()), "r"(threads.as<int>()) : "memory");
}
// cu2hip: on

} // namespace cu2hip_ptx
#elif CU2HIP_AMD && CU2HIP_KERNELS
namespace cu2hip_ptx {
namespace partial {

enum : unsigned { one_round = 64, arrivals = one_round - 1, counts = 0xffff };

// clang has no builtin for it.
__device__ uint64_t launch_number() __asm__("llvm.amdgcn.dispatch.id");

CU2HIP_PTX uint64_t *word_of(reg number) {
  __shared__ uint64_t words[16];
  return &words[number.bits % 16];
}

CU2HIP_PTX uint64_t hashed(unsigned state) {
  const uint64_t block = blockIdx.x + gridDim.x * (blockIdx.y + uint64_t(gridDim.y) * blockIdx.z);
  const uint64_t owner = (launch_number() + 1) * 0xbf58476d1ce4e5b9 + block;
  return ((owner << 16 | state) * 0x9e3779b97f4a7c15 & ~uint64_t(counts)) | state;
}

CU2HIP_PTX bool speaks_for_warp() {
  return (cu2hip_activemask() & cu2hip_lanemask_lt()) == 0;
}

// Gives the round in which the warp has arrived, in the lane that speaks for it.
CU2HIP_PTX unsigned arrive(reg number, reg threads) {
  uint64_t *const word = word_of(number);
  const unsigned warps = threads.as<unsigned>() / 32;
  unsigned state = 0;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  if (speaks_for_warp()) {
    uint64_t seen = __atomic_load_n(word, __ATOMIC_RELAXED), next;
    do {
      state = seen == hashed(seen & counts) ? seen & counts : 0;
      next = hashed((((state & arrivals) + 1 < warps ? state : state | arrivals) + 1) & counts);
    } while (
        !__atomic_compare_exchange_n(word, &seen, next, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  }
  cu2hip_syncwarp(); // both warps of a wave arrive before either waits
  return state / one_round;
}

} // namespace partial

CU2HIP_PTX void bar_arrive(reg number, reg threads) {
  partial::arrive(number, threads);
}

CU2HIP_PTX void bar_sync(reg number, reg threads) {
  const uint64_t *const word = partial::word_of(number);
  const unsigned round = partial::arrive(number, threads);
  const bool speaks = partial::speaks_for_warp();
  while (cu2hip_warp::wave_ballot(
      speaks &&
      (__atomic_load_n(word, __ATOMIC_RELAXED) & partial::counts) / partial::one_round == round)) {
    __builtin_amdgcn_s_sleep(1);
  }
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

} // namespace cu2hip_ptx
#endif

#endif
