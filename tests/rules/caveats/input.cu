__managed__ int total;
constexpr int TILE = 24 << 10;
__global__ void kernel(cudaTextureObject_t texture, float *out) {
  out[0] = tex1Dfetch<float>(texture, 0);
  out[1] = tex2D<float>(texture, 0, 0);
}
void host(void **p, int bytes) {
  cudaMallocManaged(p, 4);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 2 * TILE);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, (3 * TILE));
  cudaGetLastError();
}
