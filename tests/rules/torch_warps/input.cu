#include <ATen/ATen.h>
#define WARP_BALLOT(vote) (vote)
__device__ int first(int value) {
  value += C10_WARP_SIZE;
  // These are the program's own.
  const int warp_size = 32;
  return __shfl_sync(~0u, value, 0) + warp_size + WARP_BALLOT(1);
}
