// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// clang also checks host code in its pass for the device, where a macro behind __CUDA_ARCH__ stands
// for an intrinsic. These declarations let that check pass. No code is made of them.
#ifndef CU2HIP_COMPAT_HOST_PASS_H
#define CU2HIP_COMPAT_HOST_PASS_H

#include "base.h"

#if CU2HIP_AMD && defined(__HIP_DEVICE_COMPILE__)
extern "C++" {
__host__ unsigned __funnelshift_l(...), __funnelshift_lc(...), __funnelshift_r(...),
    __funnelshift_rc(...), __byte_perm(...), __brev(...), __umulhi(...), cu2hip_umul24(...),
    __float_as_uint(...);
__host__ int __clz(...), __clzll(...), cu2hip_popc(...), cu2hip_popcll(...), __ffs(...),
    __ffsll(...), cu2hip_ffs(...), cu2hip_ffsll(...), __mulhi(...), __mul24(...),
    __float_as_int(...);
__host__ unsigned long long __brevll(...), __umul64hi(...);
__host__ long long __mul64hi(...);
__host__ float __int_as_float(...), __uint_as_float(...), __fdividef(...), cu2hip_saturatef(...);
}
#endif

#endif
