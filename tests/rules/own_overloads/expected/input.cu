#include <hip/hip_runtime.h>
#include "cu2hip_compat/prefer.h"
#define DEVICE __device__
DEVICE float atomicMin(float *to, float value) CU2HIP_PREFER;
DEVICE float atomicMin(float *to, float value) CU2HIP_PREFER { return *to = value; }
__device__ CU2HIP_PREFER auto atomicMax(float *to, float value) -> float { return *to = -value; }
#if defined(EXTRA)
__device__ double atomicMax(double *to, double value) CU2HIP_PREFER { return *to = value; }
#endif
template <class T> __device__ T min(T a, T b) CU2HIP_PREFER { return a < b ? a : b; }

// These stay.
struct Counter { __device__ int atomicSub(int by); };
float powi(float x, int n) { return x; }
template <class T> __device__ T atomicExch(T *to, T value, int order) { return value; }
