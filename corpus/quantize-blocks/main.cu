// Quantises groups of 16 weights to 8 bits: shuffles of width 16 and rounding conversions.
#include <cstdio>

__global__ void quantize(signed char *codes, float *scales) {
  const int i = threadIdx.x;
  const float weight = (i * 37 % 41 - 20) * (i / 16 + 1);
  float largest = fabsf(weight);
  for (int mask = 8; mask; mask /= 2)
    largest = fmaxf(largest, __shfl_xor_sync(0xffffffff, largest, mask, 16));
  codes[i] = __float2int_rn(__fdiv_rn(weight * 127, largest));
  if (i % 16 == 0) scales[i / 16] = largest;
}

int main() {
  signed char codes[96], *dCodes;
  float scales[6], *dScales;
  cudaMalloc(&dCodes, sizeof codes);
  cudaMalloc(&dScales, sizeof scales);
  quantize<<<1, 96>>>(dCodes, dScales);
  cudaMemcpy(codes, dCodes, sizeof codes, cudaMemcpyDeviceToHost);
  cudaMemcpy(scales, dScales, sizeof scales, cudaMemcpyDeviceToHost);
  for (int g = 0; g < 6; g++)
    printf("scale %.0f: %d %d\n", scales[g], codes[g * 16], codes[g * 16 + 15]);
}
