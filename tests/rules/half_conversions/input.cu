#include <cuda_bf16.h>
#include <cuda_fp16.h>
typedef __nv_bfloat16 Brain;
#define TO_BRAIN(x) ((Brain)(x))
#define COUNT ((Brain)n)
template <class To, class From> __device__ To convert(From x) { return static_cast<To>(x); }

__global__ void casts(half *h, Brain *b, size_t n, int i, float f) {
  h[0] = (half)b[1];
  b[0] = Brain(h[1]) + static_cast<Brain>(n + 1) + (Brain)i;
  b[1] = TO_BRAIN(n) + TO_BRAIN(f) + COUNT;
  b[2] = convert<Brain>(n) + convert<Brain>(f) + convert<Brain>(h[0]);
  Brain made = n;
  b[3] = (long long)n;
#ifdef EXTRA
  b[4] = (__nv_bfloat16)n;
#endif
}

// These stay.
__global__ void kept(half *h, Brain *b, float f, short small, int i) {
  b[0] = (Brain)f + (Brain)1 + (Brain)small + Brain(b[1]);
  h[0] = (half)f + (half)i;
}
