#include <hip/hip_runtime.h>
#include "cu2hip_compat/dimensions.h"
// Before C++17 each of these temporaries is copied once more.
__global__ void kernel() {}
dim3 launch(uint3 grid) {
  kernel<<<cu2hip_to_dim3(grid), 1>>>();
  const dim3 block = cu2hip_to_dim3(grid);
  return cu2hip_to_dim3(grid);
}
