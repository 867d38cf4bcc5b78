extern const uint3 threadIdx;
__device__ unsigned flat(uint3 place, dim3 size);
#define DEVICE __device__
#define PLACE(index) flat(index, gridDim)
DEVICE unsigned whole() {
  uint3 thread = threadIdx;
  dim3 size(blockDim);
  const uint3 either = thread.x ? threadIdx : blockIdx;
  return flat(blockIdx, blockDim) + PLACE(thread) + size.x + either.x;
}

// These stay.
__device__ unsigned parts() { return threadIdx.x + blockIdx.y * blockDim.y; }
struct Launch { dim3 gridDim; __device__ dim3 get() const { return gridDim; } };
dim3 host(dim3 blockDim) { dim3 gridDim = blockDim; return gridDim; }
