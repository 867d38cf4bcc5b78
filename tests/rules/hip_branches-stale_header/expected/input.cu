#include <hip/hip_runtime.h>
#ifdef __HIPCC__
#include "errors_cuda.h"
#else
#include "errors_cuda.h"
#endif

int main() {
  cuda(DeviceSynchronize());
  cu(Init(0));
}
