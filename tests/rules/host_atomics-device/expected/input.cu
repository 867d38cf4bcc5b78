#include <hip/hip_runtime.h>
__global__ void least(int *box) { atomicMin(box, 3); }
void make(int **box) { hipMalloc(box, sizeof(int)); }
