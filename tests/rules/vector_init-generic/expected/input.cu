#include <hip/hip_runtime.h>
#include "cu2hip_compat/vector_of.h"
#define UNIT {1, 0, 0, 0}
#define ZERO(T) T{0}
#define PAIR(x) float4{x, x, 0, 0}
#define KEEP(...) __VA_ARGS__
#define TWO 1, 2
#define WIDEN(x) float4{CU2HIP_VECTOR_OF(float4, x)}
template <class T> T lift(float x) { return T{CU2HIP_FIRST_OF(T, x)}; }
template <class T> T zero() { T sum = T{0}; return sum; }
template <class T> float4 widen(T x) { return float4{CU2HIP_VECTOR_OF(float4, x)}; }
template <class T> float4 spread(T x) { float4 v = {x, x, 0, 0}; return v; }
template <class T> T agree(float x) { return T{x, x, 0, 0}; }
template <class T> T differ(float x) { return T{x, x}; }

#define FIRST(a, b) a
template <class T> struct Sum {
  T zero = T{0}, one{CU2HIP_FIRST_OF(T, 1)}, two;
  Sum() : two{CU2HIP_FIRST_OF(decltype(two), 2)} {}
};
Sum<float2> vectors;
Sum<float> scalars;

float use(float x, float4 whole) {
  whole = FIRST(float4(float4{1, 0, 0, 0}), 0);
  float4 a = UNIT, b = PAIR(x), c = KEEP({x, 2, 0, 0}), d = {TWO, 0, 0};
  a = ZERO(float4), x = ZERO(float);
  a = lift<float4>(x), x = lift<float>(x) + zero<float>() + zero<float2>().x;
  a = widen(x), b = widen(whole), c = spread(x), a = WIDEN(x), b = WIDEN(whole);
  return agree<float4>(x).x + agree<double4>(x).x + differ<float2>(x).x + differ<float4>(x).x;
}

// These stay: no instance has a vector.
template <class T> struct Count { T value{1}; };
Count<int> count;
template <class T> T number(float x) { return T{x}; }
float numbers(float x) { return number<float>(x) + number<double>(x); }
