// Writes and reads a two-dimensional array through a surface object.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void paint(cudaSurfaceObject_t surface) {
  surf2Dwrite(int(threadIdx.x * threadIdx.y), surface, threadIdx.x * sizeof(int), threadIdx.y);
}

__global__ void diagonal(cudaSurfaceObject_t surface, int *out) {
  surf2Dread(out + threadIdx.x, surface, threadIdx.x * sizeof(int), threadIdx.x);
}

int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  cudaMallocArray(&resource.res.array.array, &format, 8, 8, cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t surface;
  cudaCreateSurfaceObject(&surface, &resource);
  int squares[8], *device;
  cudaMalloc(&device, sizeof squares);
  paint<<<1, dim3(8, 8)>>>(surface);
  diagonal<<<1, 8>>>(surface, device);
  cudaMemcpy(squares, device, sizeof squares, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", squares[2], squares[5], squares[7]);
  cudaDestroySurfaceObject(surface);
}
