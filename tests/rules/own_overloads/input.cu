#define DEVICE __device__
DEVICE float atomicMin(float *to, float value);
DEVICE float atomicMin(float *to, float value) { return *to = value; }
__device__ auto atomicMax(float *to, float value) -> float { return *to = -value; }
#if defined(EXTRA)
__device__ double atomicMax(double *to, double value) { return *to = value; }
#endif
template <class T> __device__ T min(T a, T b) { return a < b ? a : b; }

// These stay.
struct Counter { __device__ int atomicSub(int by); };
float powi(float x, int n) { return x; }
template <class T> __device__ T atomicExch(T *to, T value, int order) { return value; }
