#ifdef __CUDA_ARCH__
#define UNROLL #pragma unroll
#define TWICE # pragma unroll 2 // at most
#else
#define UNROLL
#define TWICE
#endif
__global__ void kernel(int *out) {
  UNROLL
  for (int i = 0; i < 4; i++) out[i] = i;
}

// These stay.
#define SPELLED(pragma) #pragma
#define PRAGMA(pragma) _Pragma(#pragma)
