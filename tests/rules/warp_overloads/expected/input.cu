#include <hip/hip_runtime.h>
#include "cu2hip_compat/warp.h"
__device__ inline float2 cu2hip_shfl_down_sync(unsigned mask, float2 v, int by) {
  return {cu2hip_shfl_down_sync(mask, v.x, by), cu2hip_shfl_down_sync(mask, v.y, by)};
}
__global__ void kernel(float2 *p) { *p = cu2hip_shfl_down_sync(~0u, *p, 1); }

// This stays.
struct Tile { __device__ int __shfl_down_sync(int); };
__device__ int member(Tile tile) { return tile.__shfl_down_sync(1); }
