// Heat spreading over a plate: a five-point stencil on a two-dimensional grid of blocks.
#include <cstdio>
#include <utility>
constexpr int kWidth = 24, kHeight = 18;

__global__ void step(const double *now, double *next) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= kWidth - 1 || y >= kHeight - 1) return;
  int i = y * kWidth + x;
  next[i] =
      now[i] + 0.125 * (now[i - 1] + now[i + 1] + now[i - kWidth] + now[i + kWidth] - 4 * now[i]);
}

int main() {
  double plate[kHeight][kWidth] = {}, *now, *next;
  for (double &cell : plate[0]) cell = 1024;
  cudaMalloc(&now, sizeof plate);
  cudaMalloc(&next, sizeof plate);
  cudaMemcpy(now, plate, sizeof plate, cudaMemcpyHostToDevice);
  cudaMemcpy(next, now, sizeof plate, cudaMemcpyDeviceToDevice);
  dim3 block(8, 8), grid((kWidth + 7) / 8, (kHeight + 7) / 8);
  for (int t = 0; t < 10; t++) {
    step<<<grid, block>>>(now, next);
    std::swap(now, next);
  }
  cudaMemcpy(plate, now, sizeof plate, cudaMemcpyDeviceToHost);
  for (int y = 1; y < 5; y++) printf("row %d: %.4f\n", y, plate[y][kWidth / 2]);
}
