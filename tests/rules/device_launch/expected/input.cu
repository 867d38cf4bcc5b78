#include <hip/hip_runtime.h>
#include "cu2hip_compat/device_launch.h"
#include "cu2hip_compat/launch_queue.h"
template <int A, int B> __global__ void child(int *p) {}
__global__ void plain() {}
#define START(p) CU2HIP_LAUNCH_CHILD((child<1, 2>), 1, 1)(p)
__device__ void helper(int *p) { START(p); }
__global__ void through_helper(int *p) { helper(p); }
__global__ void parent(int *p, void (*chosen)()) {
  CU2HIP_LAUNCH_CHILD((child<1, 2>), 2, 32, 0, cu2hipStreamTailLaunch)(p);
  hipGetLastError();
  hipDeviceSynchronize();
  chosen<<<1, 1>>>();
#ifdef __HIP_DEVICE_COMPILE__
  plain<<<1, 1>>>();
#endif
}
void host(int *p, void (*chosen)()) {
  CU2HIP_LAUNCH_PARENT((parent), 1, 1)(p, chosen);
  CU2HIP_LAUNCH_PARENT((through_helper), 1, 1)(p);
  CU2HIP_LAUNCH_PARENT((chosen), 1, 1)();
  hipLaunchKernel((const void *)through_helper, 1, 1, (void **)&p, 0, 0);
  // It launches nothing, so the host need not wait.
  plain<<<1, 1>>>();
  hipGetLastError();
}
