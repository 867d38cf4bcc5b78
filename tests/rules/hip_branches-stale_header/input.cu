#ifdef __HIPCC__
#include "errors_hip.h"
#else
#include "errors_cuda.h"
#endif

int main() {
  cuda(DeviceSynchronize());
  cu(Init(0));
}
