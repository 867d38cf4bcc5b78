#include <hip/hip_runtime.h>
__device__ float blend(float a, float b, int) { return a * b; }
__device__ double blend(double a, double b, int) { return a * b; }
template <class Real> __device__ double scaled(float weight, Real value) { return blend((double)weight, (double)value, 1); }
template <class Real> __device__ double either(float weight, Real value) { return blend(weight, value, 2); }
__device__ double f(float x, double y) { return blend((double)(x + 1), y, 3) + scaled(x, y) + either(x, y) + either(x, x); }

// These stay.
__device__ double g(float x, double y) { return blend(x, x, 0) + blend(y, y, 0); }
