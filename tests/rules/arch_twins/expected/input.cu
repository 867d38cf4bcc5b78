#include <hip/hip_runtime.h>
#include "cu2hip_compat/host_pass.h"
#include "cu2hip_compat/integer.h"
#ifdef __HIP_DEVICE_COMPILE__
__host__ __device__ inline int where() { return 2; }
#define SIDE __host__ __device__
#define COUNT(x) cu2hip_popc(x)
__device__ inline int alone() { return 0; }
#else
inline int where() { return 1; }
#define SIDE __host__
#define COUNT(x) __builtin_popcount(x)
#endif

// The host's default for these is in another file.
#if defined(__HIPCC__) && !defined(LIBRARY_MARK)
#define LIBRARY_MARK __host__ __device__
#endif
#ifdef __HIP_DEVICE_COMPILE__
#ifndef LIBRARY_MARK
#define LIBRARY_MARK __device__
#endif
#ifndef LIBRARY_TABLE
#define LIBRARY_TABLE __device__ const // stays
#endif
#endif
