#include <hip/hip_runtime.h>
#include "cu2hip_compat/ptx_integer.h"
__device__ unsigned reversed(unsigned x) {
  cu2hip_ptx::out(x) = cu2hip_ptx::brev<uint32_t>(x);
  asm volatile("mbarrier.init.shared.b64 [%0], %0;" : "+r"(x));
  // This is no PTX.
  asm volatile("" ::: "memory");
  return x;
}
