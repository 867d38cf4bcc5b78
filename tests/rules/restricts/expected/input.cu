#include <hip/hip_runtime.h>
typedef unsigned Word;
__device__ void f(Word rows[][4], Word *out) { *out = rows[0][0]; }

// These stay.
typedef float *Floats;
__device__ void g(const float *__restrict__ in, Floats __restrict__ out) { *out = *in; }
