#include <hip/hip_runtime.h>
__global__ void child() {}
__host__ __device__ void start() {
#ifdef __HIP_DEVICE_COMPILE__
  child<<<1, 1>>>();
#endif
}
__global__ void parent() { start(); }
