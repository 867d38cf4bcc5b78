#include <hip/hip_runtime.h>
#if defined(__HIPCC__)
#define DEVICE __device__
#define HOST __host__
#else
#define DEVICE
#define HOST
#endif
template <class T> HOST DEVICE float rounded(T value);
#ifdef __HIP_DEVICE_COMPILE__
template <> __host__ inline __device__ float rounded(int value) { return __int2float_rz(value); }
#endif
inline HOST DEVICE int twice(int n) { return 2 * n; }
__global__ void run(int *n) { *n = twice(*n); }

// This one tells the sides apart, and stays a test of the pass.
#ifdef __HIP_DEVICE_COMPILE__
#define BOTH __host__ __device__
#define ON_DEVICE 1
#else
#define BOTH
#endif
