#include <framework/extension.h>

// Nothing in this kernel rests on the missing header.
__global__ void kernel(int *out) {
  extern __shared__ int first;
  *out = first;
}

// Not reported: the header may declare the type, the overload and the macro.
__device__ float scale(float value) { return value; }
__global__ void scaled(framework::Half *out, float *in) { *out = scale(in); }
__global__ void looped(float *out) {
  FRAMEWORK_LOOP(i, 9) { out[i] = 0; }
}
__global__ void overloaded(float *out) { *out = scale(out); }
