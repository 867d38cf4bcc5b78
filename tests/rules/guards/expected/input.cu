#include <hip/hip_runtime.h>
#if defined(__HIP_DEVICE_COMPILE__) && (__HIP_DEVICE_COMPILE__ * 800) >= 600
#define SIDE 1
#endif
#ifdef __HIPCC__
int compiled;
#endif
#if 12080 /* CUDART_VERSION */ >= 11020
int modern;
#endif
__global__ void whole(int *p) {
#if (__HIP_DEVICE_COMPILE__ * 800) >= 800
  *p = 1;
#endif
}

// Translating this would cut off the branch for HIP.
#if defined(__CUDACC__)
int side = 1;
#elif defined(__HIPCC__)
int side = 2;
#endif
