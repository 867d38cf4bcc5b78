__global__ void child() {}
__host__ __device__ void start() {
#ifdef __CUDA_ARCH__
  child<<<1, 1>>>();
#endif
}
__global__ void parent() { start(); }
