// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Sleeping, stopping, and the old names of the voting barriers.
// All are templates, so that a program's own function of the same name wins.
#ifndef CU2HIP_COMPAT_CONTROL_H
#define CU2HIP_COMPAT_CONTROL_H

#include "base.h"
#include "opaque.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

template <class = void> __device__ inline void __trap() {
  cu2hip_trap();
}
template <class = void> __device__ inline void __brkpt() {
  __builtin_debugtrap();
}

// CUDA promises between none and twice the time, and at most a millisecond. One step of s_sleep
// is 64 cycles, or 32 ns at 2 GHz.
template <class = void> __device__ inline void __nanosleep(unsigned nanoseconds) {
  unsigned steps = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 32;
  for (; steps >= 16; steps -= 16) {
    __builtin_amdgcn_s_sleep(16);
  }
  for (; steps > 0; steps--) {
    __builtin_amdgcn_s_sleep(1);
  }
}

// Only a profiler sees the counters that this advances.
template <class = void> __device__ inline void __prof_trigger(int) {}

template <class = void> __device__ inline int syncthreads_count(bool vote) {
  return __syncthreads_count(vote);
}
template <class = void> __device__ inline bool syncthreads_and(bool vote) {
  return __syncthreads_and(vote);
}
template <class = void> __device__ inline bool syncthreads_or(bool vote) {
  return __syncthreads_or(vote);
}

#endif

#endif
