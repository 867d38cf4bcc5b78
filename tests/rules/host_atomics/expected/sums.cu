#include <hip/hip_runtime.h>
__global__ void sum(int *box) { atomicAdd(box, 3); }
