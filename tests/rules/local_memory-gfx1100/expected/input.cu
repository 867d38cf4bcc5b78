#include <hip/hip_runtime.h>
__device__ void use(void *);
__global__ void fits() { int visited[40000]; use(visited); }
__global__ void too_large() { int visited[70000]; use(visited); }
