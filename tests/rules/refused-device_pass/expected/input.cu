#include <hip/hip_runtime.h>
#include "cu2hip_compat/host_pass.h"
#ifdef __HIP_DEVICE_COMPILE__
#define LOAD(p) __ldg(p)
#define BITS(n) __brev(n)
#else
#define LOAD(p) (*(p))
#define BITS(n) (n)
#endif
float on_host(const float *p) { return LOAD(p); }
__global__ void kernel(int *out) {
#ifdef __HIP_DEVICE_COMPILE__
  extern __shared__ int first;
#endif
}

// This is mended.
unsigned reversed(unsigned n) { return BITS(n); }
