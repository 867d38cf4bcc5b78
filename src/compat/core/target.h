// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <nv/target>. CU2HIP_HOLDS and CU2HIP_FAILS say what a test of the compute capability
// is taken for on an AMD GPU.
#ifndef CU2HIP_COMPAT_TARGET_H
#define CU2HIP_COMPAT_TARGET_H

#include "base.h"

#if CU2HIP_NVIDIA
#include <nv/target>
#define CU2HIP_HOLDS(test) test
#define CU2HIP_FAILS(test) test
#else
#define CU2HIP_HOLDS(test) NV_IS_DEVICE
#define CU2HIP_FAILS(test) NV_NO_TARGET
#endif

#if !CU2HIP_NVIDIA && !defined(NV_IF_TARGET)

#ifdef __HIP_DEVICE_COMPILE__
#define NV_IS_DEVICE 1
#define NV_IS_HOST 0
#else
#define NV_IS_DEVICE 0
#define NV_IS_HOST 1
#endif
#define NV_ANY_TARGET 1
#define NV_NO_TARGET 0

// The parentheses around a branch's statements are optional.
#define CU2HIP_TARGET_OPEN(...) CU2HIP_TARGET_OPEN __VA_ARGS__
#define CU2HIP_TARGET_DROP_CU2HIP_TARGET_OPEN
#define CU2HIP_TARGET_PASTE(...) CU2HIP_TARGET_DROP_##__VA_ARGS__
#define CU2HIP_TARGET_DROP(...) CU2HIP_TARGET_PASTE(__VA_ARGS__)
#define CU2HIP_TARGET_BLOCK(code) {CU2HIP_TARGET_DROP(CU2HIP_TARGET_OPEN code)}

#define CU2HIP_TARGET_1(yes, no) yes
#define CU2HIP_TARGET_0(yes, no) no
#define CU2HIP_TARGET_(yes, no) no
#define CU2HIP_TARGET_NAME(test) CU2HIP_TARGET_##test
#define CU2HIP_TARGET(test, yes, no) CU2HIP_TARGET_NAME(test)(yes, no)
// clang-format off
#define CU2HIP_TARGET_FIRST(t1, c1, t2, c2, t3, c3, t4, c4, t5, c5, t6, c6, t7, c7, t8, c8, ...)   \
  CU2HIP_TARGET_BLOCK(CU2HIP_TARGET(t1, c1, CU2HIP_TARGET(t2, c2, CU2HIP_TARGET(t3, c3,            \
      CU2HIP_TARGET(t4, c4, CU2HIP_TARGET(t5, c5, CU2HIP_TARGET(t6, c6, CU2HIP_TARGET(t7, c7,      \
      CU2HIP_TARGET(t8, c8, )))))))))
// clang-format on
#define CU2HIP_TARGET_EITHER(test, yes, no, ...) CU2HIP_TARGET_BLOCK(CU2HIP_TARGET(test, yes, no))

#define NV_DISPATCH_TARGET(...) CU2HIP_TARGET_FIRST(__VA_ARGS__, , , , , , , , , , , , , , , )
#define NV_IF_TARGET(...) CU2HIP_TARGET_EITHER(__VA_ARGS__, , )
#define NV_IF_ELSE_TARGET(...) CU2HIP_TARGET_EITHER(__VA_ARGS__, )

#endif

#endif
