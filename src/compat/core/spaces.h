// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Marks for the side that a function runs on, also in a header that host compilers read.
#ifndef CU2HIP_COMPAT_SPACES_H
#define CU2HIP_COMPAT_SPACES_H

#if defined(__HIP__) || defined(__CUDACC__)
#define CU2HIP_HOST __attribute__((host))
#define CU2HIP_DEVICE __attribute__((device))
#else
#define CU2HIP_HOST
#define CU2HIP_DEVICE
#endif

// The device's form of this function is compiled only if device code calls it. With separate
// compilation another file may, so there it always is.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CLANG_RDC__)
#define CU2HIP_IF_CALLED inline
#else
#define CU2HIP_IF_CALLED
#endif

#endif
