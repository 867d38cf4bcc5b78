#include <cassert>
#define IN_RANGE(n) (0 < n <= 20)
template <class T> __device__ bool between(T low, T x, T high) { return low < x < high; }
__device__ int f(int bits, float x) {
  assert(0 < bits <= 20);
  return (1 > x >= 0) + between(1, bits, 3) + (0 < bits < 9 < 2);
}

// These stay.
__device__ int g(int a, int b, int c) { return ((a < b) < c) + (a < b == c) + (a < b && b < c) + (a < (b < c)); }
