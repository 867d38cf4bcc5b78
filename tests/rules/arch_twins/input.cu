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
