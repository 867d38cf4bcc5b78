#include <cuda_fp16.h>
template <class To> __device__ To convert(float x) { return (To)x; }
__device__ size_t f(float x, double y, __half h, short *s) {
  unsigned long long n = x;
  n = (size_t)(y * 2);
  *s = h;
  s[1] = (unsigned char)h;
  return y;
}
__device__ size_t both(float x) { return convert<size_t>(x) + convert<int>(x); }

// These stay.
__device__ int g(float x, __half h, size_t n) {
  const size_t limit = 1e9;
  const long long wide = x;
  return (unsigned)x + (int)h + (short)x + (n == x) + limit + wide;
}
size_t on_host(float x) { return x; }

#ifdef WITH_BUCKETS
__device__ size_t bucket_of(float position) { return (size_t)position; }
#endif
