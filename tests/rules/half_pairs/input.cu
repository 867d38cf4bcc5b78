#include <cuda_fp16.h>
typedef half2 Pair;
#define SET(to, x) to = {x, x}
template <class T> __device__ void fill(half2 *to, T x) { *to = {x, x}; }
template <class T> __device__ void any(T *to, float x) { *to = {x, x}; }

__global__ void assign(Pair *pairs, half x, float2 *plain) {
  pairs[0] = {x, x};
  pairs[1] = {};
  SET(pairs[2], x);
  fill(pairs, x), any(pairs, 1), any(plain, 1);
  // These stay.
  half2 made = {x, x};
  *plain = {1, 2};
  pairs = {};
}
