#include <hip/hip_runtime.h>
#include "cu2hip_compat/spaces.h"
#include <cstdio>
#include <iostream>
#define BOTH __host__ __device__
int ask();
CU2HIP_IF_CALLED __host__ __device__ int asked() { return ask(); }
CU2HIP_IF_CALLED BOTH void tell(std::ostream &out) { out << 1; }
CU2HIP_IF_CALLED BOTH void quit() { exit(1); }
CU2HIP_IF_CALLED BOTH int indirect() { return asked(); }

// These stay.
BOTH int plain(int x) { printf("%d", x); return x; }
BOTH inline int inlined() { return ask(); }
template <class T> BOTH T generic() { return ask(); }
BOTH int guarded() {
#ifndef __HIP_DEVICE_COMPILE__
  ask();
#endif
  return plain(1);
}
