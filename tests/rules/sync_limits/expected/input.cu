#include <hip/hip_runtime.h>
typedef float4 Wide;
template <class T> __device__ void swap(T *p) { atomicExch(p, p[1]); }
__global__ void kernel(Wide *wide, unsigned long long *narrow) {
  atomicExch(wide, wide[1]);
  swap(wide), swap(narrow);
  // These have at most 8 bytes.
  atomicExch(&wide->x, 1.0f);
  atomicCAS(narrow, 0, 1);
}
