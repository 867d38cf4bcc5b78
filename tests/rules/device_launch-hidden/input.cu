#define KERNEL __global__
__global__ void child() {}
KERNEL void parent() {
  child<<<1, 1>>>();
  cudaGetLastError();
}
void host() {
  [] { parent<<<1, 1>>>(); }();
  cudaGetLastError();
}
