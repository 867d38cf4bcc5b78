#include <hip/hip_runtime.h>
__global__ void kernel(int *p) {
  __shared__ int tile[4];
  *p = tile[0];
}
// These stay.
__device__ __shared__ int everywhere;
#define DECLARE(mark, name) mark int name
DECLARE(__device__, total);
