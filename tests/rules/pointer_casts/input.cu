typedef unsigned Word;
typedef const char *Bytes;
#define LOW(p) ((unsigned)(p))
#define WHOLE(x) ((int)(x))
#define TWICE(x) (2 * (x))
template <class T> __device__ unsigned low(T *p) { return (unsigned)p; }
template <class T> __device__ int whole(T x) { return (int)x; }

__device__ unsigned cut(float *p, Bytes bytes) {
  unsigned sum = (unsigned)p % 16 + (Word)bytes + (unsigned int)&p[1];
  sum += Word(p + 1) + reinterpret_cast<unsigned>(p);
#ifdef EXTRA
  sum += (int)p & 3;
#endif
  return sum + LOW(p) + LOW(bytes) + TWICE((int)p) + low(p) + low(bytes);
}

__device__ int address(float *p) { return WHOLE(p) + whole(p); }
__device__ int fraction(float *p) { return WHOLE(*p) + whole(*p); }

// These stay.
__device__ size_t kept(float *p, float a, float b) {
  const float product = a * b;
  return (size_t)p + (unsigned)*p + (int)b % 4 + (unsigned)(p - p) + (int)product;
}
