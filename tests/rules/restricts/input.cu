typedef unsigned Word;
__device__ void f(Word __restrict__ rows[][4], Word __restrict__ *out) { *out = rows[0][0]; }

// These stay.
typedef float *Floats;
__device__ void g(const float *__restrict__ in, Floats __restrict__ out) { *out = *in; }
