// A coalesced matrix transpose through a padded shared tile.
#include <cstdio>
#include <numeric>
#include <vector>
#define TILE 32
#define ROWS_A_PASS 4

__global__ void transpose(const int *in, int *out, int width, int height) {
  __shared__ int tile[TILE][TILE + 1];
  int x = blockIdx.x * TILE + threadIdx.x, y = blockIdx.y * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS_A_PASS)
    if (x < width && y + j < height) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * width + x];
  __syncthreads();
  x = blockIdx.y * TILE + threadIdx.x;
  y = blockIdx.x * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS_A_PASS)
    if (x < height && y + j < width) out[(y + j) * height + x] = tile[threadIdx.x][threadIdx.y + j];
}

int main() {
  const int width = 70, height = 40, bytes = width * height * sizeof(int);
  std::vector<int> cells(width * height);
  std::iota(cells.begin(), cells.end(), 0);
  int *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemcpy(in, cells.data(), bytes, cudaMemcpyHostToDevice);
  transpose<<<dim3(3, 2), dim3(TILE, ROWS_A_PASS)>>>(in, out, width, height);
  cudaMemcpy(cells.data(), out, bytes, cudaMemcpyDeviceToHost);
  unsigned checksum = 0;
  for (int cell : cells) checksum = checksum * 31 + cell;
  printf("%d %d checksum %u\n", cells[1], cells[height], checksum);
}
