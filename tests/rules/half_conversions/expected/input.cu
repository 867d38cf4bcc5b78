#include <hip/hip_runtime.h>
#include "cu2hip_compat/bf16.h"
#include "cu2hip_compat/half_cast.h"
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include "cu2hip_compat/half_operators.h"
typedef __hip_bfloat16 Brain;
#define TO_BRAIN(x) ((Brain)cu2hip_castable<Brain>((x)))
#define COUNT ((Brain)(double)n)
template <class To, class From> __device__ To convert(From x) { return static_cast<To>(cu2hip_castable<To>(x)); }

__global__ void casts(half *h, Brain *b, size_t n, int i, float f) {
  h[0] = (half)(float)b[1];
  b[0] = Brain((float)h[1]) + static_cast<Brain>((double)(n + 1)) + (Brain)cu2hip_round_once(i);
  b[1] = TO_BRAIN(n) + TO_BRAIN(f) + COUNT;
  b[2] = convert<Brain>(n) + convert<Brain>(f) + convert<Brain>(h[0]);
  Brain made = (double)n;
  b[3] = (double)(long long)n;
#ifdef EXTRA
  b[4] = (__hip_bfloat16)(double)n;
#endif
}

// These stay.
__global__ void kept(half *h, Brain *b, float f, short small, int i) {
  b[0] = (Brain)f + (Brain)1 + (Brain)small + Brain(b[1]);
  h[0] = (half)f + (half)i;
}
