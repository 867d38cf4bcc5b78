// Rotary position embedding and GELU: sincosf, powf, erff and float2 access.
#include <cstdio>

__device__ float gelu(float x) { return 0.5f * x * (1 + erff(x * 0.70710678f)); }

__global__ void rotate(float2 *pairs) {
  float sine, cosine;
  sincosf(blockIdx.x * powf(10000.f, -float(threadIdx.x) / blockDim.x), &sine, &cosine);
  float2 &pair = pairs[blockIdx.x * blockDim.x + threadIdx.x];
  pair = make_float2(gelu(pair.x * cosine - pair.y * sine), gelu(pair.x * sine + pair.y * cosine));
}

int main() {
  float2 pairs[4][16], *device;
  for (auto &position : pairs)
    for (int i = 0; i < 16; i++) position[i] = make_float2(1 + 0.25f * i, 0.5f);
  cudaMalloc(&device, sizeof pairs);
  cudaMemcpy(device, pairs, sizeof pairs, cudaMemcpyHostToDevice);
  rotate<<<4, 16>>>(device);
  cudaMemcpy(pairs, device, sizeof pairs, cudaMemcpyDeviceToHost);
  for (auto &position : pairs) printf("%.3f %.3f\n", position[2].x, position[2].y);
}
