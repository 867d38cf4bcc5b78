// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// __host__ and __device__ for a header that host compilers read too.
#ifndef CU2HIP_COMPAT_SPACES_H
#define CU2HIP_COMPAT_SPACES_H

#if defined(__HIP__) || defined(__CUDACC__)
#define CU2HIP_HOST __attribute__((host))
#define CU2HIP_DEVICE __attribute__((device))
#else
#define CU2HIP_HOST
#define CU2HIP_DEVICE
#endif

#endif
