__global__ void kernel() {}
void host() {
  kernel<<<1, 1>>>();
  cudaGetLastError();
  kernel<<<1, 1>>>();
  cudaDeviceSynchronize();
  cudaGetLastError();
}
