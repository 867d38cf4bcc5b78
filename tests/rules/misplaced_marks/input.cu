__global__ void kernel(__device__ int *p) {
  __device__ __shared__ int tile[4];
  *p = tile[0];
}
// These stay.
__device__ __shared__ int everywhere;
#define DECLARE(mark, name) mark int name
DECLARE(__device__, total);
