#define DEVICE __device__
template <class T> DEVICE void fill(T *p) { *p = 1; }
template void fill<int>(int *);
#define INSTANCE(T) template void fill<T>(T *);
INSTANCE(float)
INSTANCE(double)
template <class T> __device__ T twice(T x) { return x + x; }
template <> bool twice<bool>(bool x) { return x; }
namespace wide { template <class T> __device__ void step(T *p) { *p = 2; } }
template void wide::step<int>(int *);
template <class T> __device__ void mixed(T *p) { *p = 4; }
template <class T> void mixed(T *p, int n) { *p = n; }
template void mixed<int>(int *);

// These stay.
template __device__ void fill<char>(char *);
namespace host { template <class T> void step(T *p) { *p = 3; } }
template void host::step<int>(int *);
