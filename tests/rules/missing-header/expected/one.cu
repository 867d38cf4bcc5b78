#include <hip/hip_runtime.h>
#include <absent/shapes.h>
// An unknown type reads as an int, so nothing that depends on one may change.
__device__ unsigned unknown(Shape shape, Handle handle, int n) {
  float4 corner = {shape.corner};
  float4 again = {shape.centre};
  Vector own = {1, 2};
  return (handle > 0) + (unsigned)handle + (shape.mask >> (32 - n)) + corner.x + again.x;
}
Result no_return(int n) { hipDeviceSynchronize(); }
int may_not_return() { fail_loudly(); }

// What the header has no part in still gets its edits.
float4 known(float x) { return {x, 0, 0, 0}; }
