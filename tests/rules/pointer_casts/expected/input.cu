#include <hip/hip_runtime.h>
typedef unsigned Word;
typedef const char *Bytes;
#define LOW(p) ((unsigned)(long long)(p))
#define WHOLE(x) ((int)(x))
#define TWICE(x) (2 * (x))
template <class T> __device__ unsigned low(T *p) { return (unsigned)(size_t)p; }
template <class T> __device__ int whole(T x) { return (int)x; }

__device__ unsigned cut(float *p, Bytes bytes) {
  unsigned sum = (unsigned)(size_t)p % 16 + (Word)(size_t)bytes + (unsigned int)(size_t)&p[1];
  sum += Word((size_t)(p + 1)) + static_cast<unsigned>((size_t)(p));
#ifdef EXTRA
  sum += (int)(size_t)p & 3;
#endif
  return sum + LOW(p) + LOW(bytes) + TWICE((int)(size_t)p) + low(p) + low(bytes);
}

__device__ int address(float *p) { return WHOLE(p) + whole(p); }
__device__ int fraction(float *p) { return WHOLE(*p) + whole(*p); }

// These stay.
__device__ size_t kept(float *p, float a, float b) {
  const float product = a * b;
  return (size_t)p + (unsigned)*p + (int)b % 4 + (unsigned)(p - p) + (int)product;
}
