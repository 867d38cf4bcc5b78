template <int A, int B> __global__ void child(int *p) {}
__global__ void plain() {}
#define START(p) child<1, 2><<<1, 1>>>(p)
__device__ void helper(int *p) { START(p); }
__global__ void through_helper(int *p) { helper(p); }
__global__ void parent(int *p, void (*chosen)()) {
  child<1, 2><<<2, 32, 0, cudaStreamTailLaunch>>>(p);
  cudaGetLastError();
  cudaDeviceSynchronize();
  chosen<<<1, 1>>>();
#ifdef __CUDA_ARCH__
  plain<<<1, 1>>>();
#endif
}
void host(int *p, void (*chosen)()) {
  parent<<<1, 1>>>(p, chosen);
  through_helper<<<1, 1>>>(p);
  chosen<<<1, 1>>>();
  cudaLaunchKernel(through_helper, 1, 1, (void **)&p, 0, 0);
  // It launches nothing, so the host need not wait.
  plain<<<1, 1>>>();
  cudaGetLastError();
}
