// A pitched volume: cudaMalloc3D, cudaMemset3D, and a copy of a box out of it with cudaMemcpy3D.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void label(cudaPitchedPtr volume) {
  char *row =
      static_cast<char *>(volume.ptr) + (blockIdx.x * volume.ysize + threadIdx.y) * volume.pitch;
  reinterpret_cast<int *>(row)[threadIdx.x] += 100 * blockIdx.x + 10 * threadIdx.y + threadIdx.x;
}

int main() {
  const cudaExtent whole = make_cudaExtent(9 * sizeof(int), 6, 5);
  cudaPitchedPtr volume;
  cudaMalloc3D(&volume, whole);
  cudaMemset3D(volume, 0, whole);
  label<<<5, dim3(9, 6)>>>(volume);
  int box[2][2][3];
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = volume;
  copy.srcPos = make_cudaPos(4 * sizeof(int), 3, 2);
  copy.dstPtr = make_cudaPitchedPtr(box, sizeof box[0][0], 3, 2);
  copy.extent = make_cudaExtent(sizeof box[0][0], 2, 2);
  copy.kind = cudaMemcpyDeviceToHost;
  cudaMemcpy3D(&copy);
  for (auto &slice : box)
    for (auto &row : slice) printf("%d %d %d\n", row[0], row[1], row[2]);
}
