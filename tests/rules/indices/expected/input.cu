#include <hip/hip_runtime.h>
#include "cu2hip_compat/indices.h"

__device__ unsigned flat(uint3 place, dim3 size);
#define DEVICE __device__
#define PLACE(index) flat(index, cu2hip_dim3(gridDim))
DEVICE unsigned whole() {
  uint3 thread = cu2hip_uint3(threadIdx);
  dim3 size((cu2hip_dim3(blockDim)));
  const uint3 either = thread.x ? cu2hip_uint3(threadIdx) : cu2hip_uint3(blockIdx);
  return flat(cu2hip_uint3(blockIdx), cu2hip_dim3(blockDim)) + PLACE(thread) + size.x + either.x;
}

// These stay.
__device__ unsigned parts() { return threadIdx.x + blockIdx.y * blockDim.y; }
struct Launch { dim3 gridDim; __device__ dim3 get() const { return gridDim; } };
dim3 host(dim3 blockDim) { dim3 gridDim = blockDim; return gridDim; }
