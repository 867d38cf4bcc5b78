// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What every compat header starts from: which platform this is, and which ROCm.
#ifndef CU2HIP_COMPAT_BASE_H
#define CU2HIP_COMPAT_BASE_H

// A file that includes a compat header may also be built with no HIP at all. Then neither of
// these is 1, and the header is empty.
#if defined(__HIP_PLATFORM_NVIDIA__) || (defined(__NVCC__) && !defined(__HIP_PLATFORM_AMD__))
#define CU2HIP_NVIDIA 1
#define CU2HIP_AMD 0
#elif defined(__HIP_PLATFORM_AMD__) || defined(__HIP__)
#define CU2HIP_NVIDIA 0
#define CU2HIP_AMD 1
#else
#define CU2HIP_NVIDIA 0
#define CU2HIP_AMD 0
#endif

// Whether this compiler takes kernels, as against a host compiler that calls the HIP API.
#if defined(__HIP__) || defined(__HIPCC__) || defined(__CUDACC__)
#define CU2HIP_KERNELS 1
#else
#define CU2HIP_KERNELS 0
#endif

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <hip/hip_runtime.h>

#define CU2HIP_ROCM_SINCE(major, minor)                                                            \
  (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= (major) * 100 + (minor))
#endif

#endif
