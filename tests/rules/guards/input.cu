#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600
#define SIDE 1
#endif
#ifdef __CUDACC__
int compiled;
#endif
#if CUDART_VERSION >= 11020
int modern;
#endif
__global__ void whole(int *p) {
#if __CUDA_ARCH__ >= 800
  *p = 1;
#endif
}

// Translating this would cut off the branch for HIP.
#if defined(__CUDACC__)
int side = 1;
#elif defined(__HIPCC__)
int side = 2;
#endif
