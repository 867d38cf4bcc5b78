#ifdef __CUDA_ARCH__
__device__ inline int where() { return 2; }
#define SIDE __device__
#define COUNT(x) __popc(x)
__device__ inline int alone() { return 0; }
#else
inline int where() { return 1; }
#define SIDE __host__
#define COUNT(x) __builtin_popcount(x)
#endif

// The host's default for these is in another file.
#ifdef __CUDA_ARCH__
#ifndef LIBRARY_MARK
#define LIBRARY_MARK __device__
#endif
#ifndef LIBRARY_TABLE
#define LIBRARY_TABLE __device__ const // stays
#endif
#endif
