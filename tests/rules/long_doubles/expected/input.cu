#include <hip/hip_runtime.h>
#include <cmath>
__device__ double f(double x) { return std::fabs((double)(x * 2.0L)); }

// These stay.
__device__ double own(long double x) { return x; }
__device__ double g(double x) { return std::fabs(x) + own(2.0L); }
double on_host(double x) { return std::fabs(x * 2.0L); }
