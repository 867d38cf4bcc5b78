// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Which pass of the compiler this is, as a number that exists in both: it stands in for
// __CUDA_ARCH__ outside conditionals.
#ifndef CU2HIP_COMPAT_SIDE_H
#define CU2HIP_COMPAT_SIDE_H

#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define CU2HIP_DEVICE_PASS 1
#else
#define CU2HIP_DEVICE_PASS 0
#endif

#endif
