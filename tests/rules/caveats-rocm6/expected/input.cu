#include <hip/hip_runtime.h>
__global__ void kernel() {}
void host() {
  kernel<<<1, 1>>>();
  hipGetLastError();
  kernel<<<1, 1>>>();
  hipDeviceSynchronize();
  hipGetLastError();
}
