typedef unsigned Mask;
#define BITS 5
#define LOW(n) ((1u << n) - 1)
#define HIGH(x, n) ((x) >> (32 - (n)))
#define KEEP(x) (x)
template <class T> __device__ T top(T x, int n) { return x >> (32 - n); }

__device__ Mask marked(Mask x, int n, unsigned long long wide) {
  x >>= (warpSize - n);
  x += (1u << (n + 1)) + ((1u << n) - 1) + (wide << (64 - n));
  x += x >> 32 - n;
#ifdef EXTRA
  x += x >> (32 - n);
#endif
  return LOW(n) + HIGH(x, n) + KEEP(x << (32 - n)) + top(x, n) + top(wide, n);
}

// These stay.
struct Log { __device__ Log &operator<<(int); };
template <int N> __device__ Mask fixed(Mask x) { return x >> (32 - N); }
__device__ Mask kept(Mask x, int n, Log log) {
  log << (32 - n) << (n + 1);
  return (x << n | x >> (32 - n)) + (x >> (32 - BITS)) + ((1u << n % 32) - 1) +
         ((1ull << (n & 63)) - 1) + (x >> n) + fixed<3>(x);
}
Mask host(Mask x, int n) { return x >> (32 - n); }
