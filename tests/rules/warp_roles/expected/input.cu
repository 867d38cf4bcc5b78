#include <hip/hip_runtime.h>
#define HALF (4 * 32)
__global__ void kernel(int *out, int mode) {
  __shared__ volatile int flag;
  __shared__ int count, plain;
  const int role = threadIdx.x / 32;
  if (role == 0) { out[0] = 1; __syncthreads(); }
  else { __syncthreads(); __syncthreads(); }
  if (threadIdx.x < 96) { __syncthreads(); } else { for (;;) { __syncthreads(); } }
  while (flag == 0);
  while (atomicAdd(&count, 0) < 2) {}
  // A whole wave takes one branch, or the loop does work.
  if (threadIdx.x < HALF) { __syncthreads(); } else { __syncthreads(); }
  if (role >= 2) { __syncthreads(); } else { __syncthreads(); }
  if (mode) { __syncthreads(); } else { __syncthreads(); }
  do { plain++; } while (flag);
}
