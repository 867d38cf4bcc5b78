// cuRAND's generators in a kernel. The sequences differ between vendors, so few digits are shown.
#include <curand_kernel.h>
#include <cstdio>

__global__ void simulate(unsigned long long seed, unsigned *counts) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  curandState state;
  curandStatePhilox4_32_10_t philox;
  curand_init(seed, id, 0, &state);
  curand_init(seed, id, 0, &philox);
  unsigned inCircle = 0, belowOne = 0;
  for (int i = 0; i < 1000; i++) {
    const float4 point = curand_uniform4(&philox);
    inCircle += point.x * point.x + point.y * point.y < 1;
    belowOne += curand_normal(&state) < 1.2816f;
  }
  atomicAdd(counts, inCircle);
  atomicAdd(counts + 1, belowOne);
}

int main() {
  unsigned counts[2], *device;
  cudaMalloc(&device, sizeof counts);
  cudaMemset(device, 0, sizeof counts);
  simulate<<<10, 100>>>(99, device);
  cudaMemcpy(counts, device, sizeof counts, cudaMemcpyDeviceToHost);
  printf("pi %.1f, below the ninth decile %.2f\n", counts[0] * 4e-6, counts[1] * 1e-6);
}
