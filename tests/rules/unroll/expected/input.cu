#include <hip/hip_runtime.h>
__global__ void kernel(int *p) {
// #pragma unroll
  p[0] = 1;
#pragma unroll 1
  for (int i = 0; i < 4; i++) p[i]++;
#pragma unroll +(1) * 2
  for (int i = 0; i < 4; i++) p[i]++;
  // This stays.
#pragma unroll 4
  while (*p) p++;
}
