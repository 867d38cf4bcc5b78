#include <cstdio>
#include <iostream>
#define BOTH __host__ __device__
int ask();
__host__ __device__ int asked() { return ask(); }
BOTH void tell(std::ostream &out) { out << 1; }
BOTH void quit() { exit(1); }
BOTH int indirect() { return asked(); }

// These stay.
BOTH int plain(int x) { printf("%d", x); return x; }
BOTH inline int inlined() { return ask(); }
template <class T> BOTH T generic() { return ask(); }
BOTH int guarded() {
#ifndef __CUDA_ARCH__
  ask();
#endif
  return plain(1);
}
