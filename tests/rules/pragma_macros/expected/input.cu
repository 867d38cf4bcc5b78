#include <hip/hip_runtime.h>
#ifdef __HIP_DEVICE_COMPILE__
#define UNROLL _Pragma("unroll")
#define TWICE _Pragma("unroll 2") // at most
#else
#define UNROLL
#define TWICE
#endif
__global__ void kernel(int *out) {
  UNROLL
  for (int i = 0; i < 4; i++) out[i] = i;
}

// These stay.
#define SPELLED(pragma) #pragma
#define PRAGMA(pragma) _Pragma(#pragma)
