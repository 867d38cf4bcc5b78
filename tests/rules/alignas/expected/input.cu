#include <hip/hip_runtime.h>
struct alignas(8) Cell { int x; };
__global__ void kernel(Cell *out) {
  alignas(hipPos) __shared__ char room[64];
  alignas(16) __shared__ float tile[4];
  *out = *(Cell *)room;
}
