#ifdef __CUDA_ARCH__
#define LOAD(p) __ldg(p)
#define BITS(n) __brev(n)
#else
#define LOAD(p) (*(p))
#define BITS(n) (n)
#endif
float on_host(const float *p) { return LOAD(p); }
__global__ void kernel(int *out) {
#ifdef __CUDA_ARCH__
  extern __shared__ int first;
#endif
}

// This is mended.
unsigned reversed(unsigned n) { return BITS(n); }
