// A matrix product with a 4x4 register tile a thread, float4 loads and __launch_bounds__.
#include <cstdio>
constexpr int N = 32;

__global__ void __launch_bounds__(64)
    gemm(const float *__restrict__ aTransposed, const float *__restrict__ b, float *c) {
  const int row = threadIdx.x / 8 * 4, column = threadIdx.x % 8 * 4;
  float4 sums[4] = {};
  for (int k = 0; k < N; k++) {
    const float4 left = *reinterpret_cast<const float4 *>(aTransposed + k * N + row);
    const float4 right = *reinterpret_cast<const float4 *>(b + k * N + column);
    const float scale[4] = {left.x, left.y, left.z, left.w};
#pragma unroll
    for (int i = 0; i < 4; i++) {
      sums[i].x += scale[i] * right.x;
      sums[i].y += scale[i] * right.y;
      sums[i].z += scale[i] * right.z;
      sums[i].w += scale[i] * right.w;
    }
  }
  for (int i = 0; i < 4; i++) *reinterpret_cast<float4 *>(c + (row + i) * N + column) = sums[i];
}

int main() {
  float host[3][N * N], *device, trace = 0;
  for (int i = 0; i < N * N; i++) {
    host[0][i] = i % 7;
    host[1][i] = i % 5 - 1;
  }
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, 2 * sizeof host[0], cudaMemcpyHostToDevice);
  gemm<<<1, 64>>>(device, device + N * N, device + 2 * N * N);
  cudaMemcpy(host[2], device + 2 * N * N, sizeof host[2], cudaMemcpyDeviceToHost);
  for (int i = 0; i < N; i++) trace += host[2][i * N + i];
  printf("corner %.0f trace %.0f\n", host[2][N - 1], trace);
}
