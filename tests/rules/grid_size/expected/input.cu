#include <hip/hip_runtime.h>
__global__ void k() {}
void launch(int count) {
  const dim3 grid(1 << 22), block(1024);
  k<<<5000000, 1024>>>();
  k<<<grid, block>>>();
  // These fit, or are not known.
  k<<<(1 << 22) - 1, 1024>>>();
  k<<<dim3(1 << 22, 9), dim3(32, 32)>>>();
  k<<<count, 1024>>>();
}
