// A matrix-vector product, a warp a row, where whole warps leave early and the rest shuffle.
#include <cstdio>
constexpr int kRows = 5, kColumns = 100, kWarpSize = 32;

__global__ void gemv(const float *matrix, const float *x, float *y) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / kWarpSize,
            lane = threadIdx.x % kWarpSize;
  if (row >= kRows) return;
  float sum = 0;
  for (int c = lane; c < kColumns; c += kWarpSize) sum += matrix[row * kColumns + c] * x[c];
  for (int offset = kWarpSize / 2; offset; offset /= 2)
    sum += __shfl_down_sync(-1, sum, offset, kWarpSize);
  if (lane == 0) y[row] = sum;
}

int main() {
  struct Problem {
    float matrix[kRows * kColumns], x[kColumns], y[kRows];
  } host, *device;

  for (int i = 0; i < kRows * kColumns; i++) host.matrix[i] = i % 13;
  for (int i = 0; i < kColumns; i++) host.x[i] = i % 4 - 0.5f;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, &host, sizeof host, cudaMemcpyHostToDevice);
  gemv<<<2, 128>>>(device->matrix, device->x, device->y);
  cudaMemcpy(&host, device, sizeof host, cudaMemcpyDeviceToHost);
  for (float value : host.y) printf("%.1f\n", value);
}
