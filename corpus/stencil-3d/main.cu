// A Laplacian over a volume, with three-dimensional blocks and int3 coordinates.
#include <cstdio>

__device__ int field(int3 p) { return p.x * p.x * p.y + p.z * p.z * p.z - p.x * p.z; }

__global__ void laplacian(int3 size, int *sum, int *largest) {
  int3 p = make_int3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                     blockIdx.z * blockDim.z + threadIdx.z);
  if (p.x >= size.x || p.y >= size.y || p.z >= size.z) return;
  int value = -6 * field(p);
  for (int d = -1; d <= 1; d += 2)
    value += field(make_int3(p.x + d, p.y, p.z)) + field(make_int3(p.x, p.y + d, p.z)) +
             field(make_int3(p.x, p.y, p.z + d));
  atomicAdd(sum, value);
  atomicMax(largest, value);
}

int main() {
  int result[2], *device;
  cudaMalloc(&device, sizeof result);
  cudaMemset(device, 0, sizeof result);
  laplacian<<<dim3(2, 2, 3), dim3(8, 4, 2)>>>(make_int3(13, 7, 5), device, device + 1);
  cudaMemcpy(result, device, sizeof result, cudaMemcpyDeviceToHost);
  printf("sum %d largest %d\n", result[0], result[1]);
}
