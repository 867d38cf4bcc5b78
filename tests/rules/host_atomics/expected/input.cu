#include <hip/hip_runtime.h>
#include "cu2hip_compat/host_atomics.h"
__global__ void least(int *box) { atomicMin(box, 3); }
void make(int **box) { hipMallocManaged(box, sizeof(int)); }
