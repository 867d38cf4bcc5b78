// RMS normalisation in half precision: half2 arithmetic, shuffles and conversions.
#include <cuda_fp16.h>
#include <cstdio>

__global__ void rmsNorm(half2 *rows) {
  half2 &pair = rows[threadIdx.y * 32 + threadIdx.x];
  half2 squares = __hmul2(pair, pair);
  for (int mask = 16; mask; mask /= 2)
    squares = __hadd2(squares, __shfl_xor_sync(0xffffffff, squares, mask));
  const float scale = rsqrtf((__low2float(squares) + __high2float(squares)) / 64);
  pair = __hfma2(pair, __float2half2_rn(scale), __floats2half2_rn(0, 1));
}

int main() {
  half rows[2][64];
  for (int r = 0; r < 2; r++)
    for (int c = 0; c < 64; c++) rows[r][c] = __float2half(float(c % (4 + 3 * r)));
  half2 *device;
  cudaMalloc(&device, sizeof rows);
  cudaMemcpy(device, rows, sizeof rows, cudaMemcpyHostToDevice);
  rmsNorm<<<1, dim3(32, 2)>>>(device);
  cudaMemcpy(rows, device, sizeof rows, cudaMemcpyDeviceToHost);
  for (auto &row : rows) printf("%.2f %.2f\n", __half2float(row[2]), __half2float(row[3]));
}
