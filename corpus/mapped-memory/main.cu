// Zero-copy access to host memory, both allocated as mapped and registered afterwards.
#include <cuda_runtime.h>
#include <cstdio>
#include <cstdlib>

__global__ void reverse(const int *in, int *out) {
  out[threadIdx.x] = in[blockDim.x - 1 - threadIdx.x];
}

int main() {
  int *in, *out = static_cast<int *>(aligned_alloc(4096, 4096)), *dIn, *dOut;
  cudaHostAlloc(&in, 4096, cudaHostAllocMapped | cudaHostAllocPortable);
  cudaHostRegister(out, 4096, cudaHostRegisterMapped);
  cudaHostGetDevicePointer(&dIn, in, 0);
  cudaHostGetDevicePointer((void **)&dOut, out, 0);
  for (int i = 0; i < 100; i++) in[i] = i * i;
  reverse<<<1, 100>>>(dIn, dOut);
  cudaDeviceSynchronize();
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, in);
  printf("%d %d, host memory %d\n", out[0], out[90], attributes.type == cudaMemoryTypeHost);
  cudaHostUnregister(out);
  free(out);
  cudaFreeHost(in);
}
