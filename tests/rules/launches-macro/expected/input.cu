#include <hip/hip_runtime.h>
template <int A, int B> __global__ void add(int k) {}
__global__ void none() {}
#define CONFIG(blocks) <<<blocks, 1>>>
void launch(hipStream_t stream) {
  hipLaunchKernelGGL(none, 1, 2, 0, 0);
  hipLaunchKernelGGL((add<1, 2>), 1, 1, 0, stream, 3);
  none CONFIG(2)();
}
