__device__ inline float2 __shfl_down_sync(unsigned mask, float2 v, int by) {
  return {__shfl_down_sync(mask, v.x, by), __shfl_down_sync(mask, v.y, by)};
}
__global__ void kernel(float2 *p) { *p = __shfl_down_sync(~0u, *p, 1); }

// This stays.
struct Tile { __device__ int __shfl_down_sync(int); };
__device__ int member(Tile tile) { return tile.__shfl_down_sync(1); }
