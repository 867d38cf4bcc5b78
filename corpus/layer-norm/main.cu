// Layer normalisation with float2 moments, reduced by shuffles and then across warps.
#include <cstdio>
constexpr int kWidth = 96;

__global__ void layerNorm(float *rows, float epsilon) {
  __shared__ float2 perWarp[kWidth / 32];
  float &x = rows[blockIdx.x * kWidth + threadIdx.x];
  float2 moments = make_float2(x, x * x);
  for (int offset = 16; offset; offset /= 2) {
    moments.x += __shfl_down_sync(0xffffffff, moments.x, offset);
    moments.y += __shfl_down_sync(0xffffffff, moments.y, offset);
  }
  if (threadIdx.x % 32 == 0) perWarp[threadIdx.x / 32] = moments;
  __syncthreads();
  float mean = 0, square = 0;
  for (const float2 &part : perWarp) {
    mean += part.x / kWidth;
    square += part.y / kWidth;
  }
  x = (x - mean) * rsqrtf(square - mean * mean + epsilon);
}

int main() {
  float rows[3][kWidth], *device;
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < kWidth; c++) rows[r][c] = c * c % (19 + 4 * r);
  cudaMalloc(&device, sizeof rows);
  cudaMemcpy(device, rows, sizeof rows, cudaMemcpyHostToDevice);
  layerNorm<<<3, kWidth>>>(device, 1e-5f);
  cudaMemcpy(rows, device, sizeof rows, cudaMemcpyDeviceToHost);
  for (auto &row : rows) printf("%.3f %.3f\n", row[0], row[kWidth - 3]);
}
