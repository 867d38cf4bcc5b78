// Gradient descent on bfloat16 weights with float master copies, showing where each rounds.
#include <cuda_bf16.h>
#include <cstdio>

__global__ void descend(__nv_bfloat162 *weights, float2 *masters) {
  const int i = threadIdx.x;
  float2 master = __bfloat1622float2(weights[i]);
  for (int step = 0; step < 4; step++) {
    const __nv_bfloat162 gradient = __hmul2(weights[i], __float2bfloat162_rn(0.125f));
    master.x -= __bfloat162float(gradient.x);
    master.y -= __bfloat162float(gradient.y);
    weights[i] = __floats2bfloat162_rn(master.x, master.y);
  }
  masters[i] = master;
}

int main() {
  __nv_bfloat16 weights[4] = {__float2bfloat16(1), __float2bfloat16(3.14159f),
                              __float2bfloat16(-100), __float2bfloat16(777)};
  __nv_bfloat162 *dWeights;
  float masters[4];
  float2 *dMasters;
  cudaMalloc(&dWeights, sizeof weights);
  cudaMalloc(&dMasters, sizeof masters);
  cudaMemcpy(dWeights, weights, sizeof weights, cudaMemcpyHostToDevice);
  descend<<<1, 2>>>(dWeights, dMasters);
  cudaMemcpy(weights, dWeights, sizeof weights, cudaMemcpyDeviceToHost);
  cudaMemcpy(masters, dMasters, sizeof masters, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 4; i++) printf("%.6f from %.6f\n", __bfloat162float(weights[i]), masters[i]);
}
