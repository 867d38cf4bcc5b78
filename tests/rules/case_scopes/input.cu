typedef int Count;
enum Kind { ONE, TWO };
__device__ int scoped(int kind, int *p) {
  switch (kind) {
  case 0: int first = p[0]; return first;
  case TWO ? 1 : 9: const Count second = p[1]; p[0] = second; break;
  case 2: int shared = 3; p[1] = shared;
  case 3: shared = 4; return shared;
  default: int last = 1; return last;
  }
  return 0;
}

template <class T> __device__ T generic(int kind, T x) {
  switch (kind) {
  case 0: T twice = x + x; return twice;
  default: return x;
  }
}
__device__ float use(float x) { return generic(0, x) + generic(1, 2); }

__device__ int reported(int kind) {
  switch (kind) {
  case 0: int low = 1, high = 2;
  case 1: low = 3; return low;
  }
  return 0;
}

// These stay.
__device__ int kept(int kind) {
  switch (kind) {
  case 0: { int braced = 1; return braced; }
  case 1: int bare; bare = 2; return bare;
  default: int last = 3; return last;
  }
}
