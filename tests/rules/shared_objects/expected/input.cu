#include <hip/hip_runtime.h>
#include "cu2hip_compat/bare.h"
struct Sum { float value = 0; };
struct Plain { float value; __device__ Plain() {} __device__ Plain(float v) : value(v) {} };
typedef Sum Total;
template <class T> struct Box { T value = 0; };
#define SHARED __shared__
#define DECLARE __shared__ cu2hip_bare<Sum> made_bare; auto &made = cu2hip_object(made_bare);
__shared__ Sum everywhere;
template <class T> __device__ void generic() { __shared__ cu2hip_bare<T> slot_bare; auto &slot = cu2hip_object(slot_bare); }
__global__ void kernel() {
  __shared__ cu2hip_bare<Sum> one_bare; auto &one = cu2hip_object(one_bare);
  __shared__ cu2hip_bare<Total> rows_bare[4]; auto &rows = cu2hip_object(rows_bare);
  [&] { one.value = 1; }();
  generic<Sum>(), generic<int>();
  __shared__ Sum copied;
  [=] { copied.value = 1; }();
  switch (1) { case 0: __shared__ Sum skipped; case 1: break; }
  SHARED cu2hip_bare<Sum> marked_bare; auto &marked = cu2hip_object(marked_bare);
  __shared__ cu2hip_bare<Box<int>> a_bare[2], b_bare; auto &a = cu2hip_object(a_bare); auto &b = cu2hip_object(b_bare);
  DECLARE
  __shared__ Sum mixed, *beside;
  __shared__ struct { int value = 1; } unnamed;
  // These stay.
  __shared__ Plain plain;
  __shared__ Sum *pointer;
  __shared__ float4 tile[4];
  extern __shared__ Sum sized[];
}
