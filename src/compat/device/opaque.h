// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// A condition that the optimiser cannot see through, so that it leaves the branches around it as
// they are written, and a trap that is built on it.
#ifndef CU2HIP_COMPAT_OPAQUE_H
#define CU2HIP_COMPAT_OPAQUE_H

#include "base.h"

#if CU2HIP_AMD && defined(__HIP_DEVICE_COMPILE__)
__host__ __device__ inline __attribute__((always_inline)) bool cu2hip_hidden(int holds) {
  // cu2hip: off
  asm volatile("" : "+v"(holds));
  // cu2hip: on
  return holds != 0;
}
#define cu2hip_opaque(...)                                                                         \
  (__builtin_is_constant_evaluated() ? bool((__VA_ARGS__)) : cu2hip_hidden(bool((__VA_ARGS__))))
#else
#define cu2hip_opaque(...) (__VA_ARGS__)
#endif

// For gfx11, clang 22 fails on a kernel with two traps that whole waves reach. It cannot tell
// that of this one.
#if CU2HIP_AMD && defined(__GFX11__)
#define cu2hip_trap() (cu2hip_hidden(1) ? __builtin_trap() : void())
#else
#define cu2hip_trap() __builtin_trap()
#endif

#endif
