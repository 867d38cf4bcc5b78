#include <hip/hip_runtime.h>
#include "cu2hip_compat/texture.h"
__managed__ int total;
constexpr int TILE = 24 << 10;
__global__ void kernel(hipTextureObject_t texture, float *out) {
  out[0] = cu2hip_tex1Dfetch<float>(texture, 0);
  out[1] = cu2hip_tex2D<float>(texture, 0, 0);
}
void host(void **p, int bytes) {
  hipMallocManaged(p, 4);
  hipFuncSetAttribute((const void *)kernel, hipFuncAttributeMaxDynamicSharedMemorySize, bytes);
  hipFuncSetAttribute((const void *)kernel, hipFuncAttributeMaxDynamicSharedMemorySize, 2 * TILE);
  hipFuncSetAttribute((const void *)kernel, hipFuncAttributeMaxDynamicSharedMemorySize, (3 * TILE));
  hipGetLastError();
}
