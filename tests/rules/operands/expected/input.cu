#include <hip/hip_runtime.h>
struct Scaled : float2 {
  __device__ Scaled(float2 value) : float2(value) {}
  __device__ Scaled operator/(float by) const { return make_float2(x / by, y); }
};
__device__ Scaled operator*(Scaled a, float by) { return make_float2(a.x * by, a.y); }
__device__ Scaled operator+(Scaled a, Scaled b) { return make_float2(a.x + b.y, a.y); }
namespace maths {
struct Complex {
  __device__ Complex(float2) {}
};
} // namespace maths
__device__ maths::Complex operator-(maths::Complex a, maths::Complex) { return a; }
__device__ Scaled f(Scaled s, float2 v) { return s * (float)2 + (Scaled)v + s / (float)3.0; }
__device__ maths::Complex g(maths::Complex c, float2 v) { return c - v; }

// These stay.
struct Plain {
  float x;
};
__device__ Plain operator*(Plain a, float) { return a; }
__device__ Scaled h(Scaled s, Plain p) { return (p * 2, s * 2.0f + s); }
