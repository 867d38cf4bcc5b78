#include <hip/hip_runtime.h>
#include "cu2hip_compat/device_launch.h"
#define KERNEL __global__
__global__ void child() {}
KERNEL void parent() {
  child<<<1, 1>>>();
  hipGetLastError();
}
void host() {
  [] { parent<<<1, 1>>>(); }();
  hipGetLastError();
}
