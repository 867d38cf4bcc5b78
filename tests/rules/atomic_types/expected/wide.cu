#include <hip/hip_runtime.h>
#include "cu2hip_compat/atomics.h"
__global__ void wide(long long *p) { atomicOr(&p[1], 1); }
