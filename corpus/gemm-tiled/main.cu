// A matrix product through shared-memory tiles, for sizes that the tile does not divide.
#include <cstdio>
#include <vector>

template <int Tile>
__global__ void gemm(const float *a, const float *b, float *c, int m, int n, int k) {
  __shared__ float tileA[Tile][Tile], tileB[Tile][Tile];
  const int tx = threadIdx.x, ty = threadIdx.y, row = blockIdx.y * Tile + ty,
            column = blockIdx.x * Tile + tx;
  float sum = 0;
  for (int base = 0; base < k; base += Tile) {
    tileA[ty][tx] = row < m && base + tx < k ? a[row * k + base + tx] : 0;
    tileB[ty][tx] = column < n && base + ty < k ? b[(base + ty) * n + column] : 0;
    __syncthreads();
    for (int i = 0; i < Tile; i++) sum += tileA[ty][i] * tileB[i][tx];
    __syncthreads();
  }
  if (row < m && column < n) c[row * n + column] = sum;
}

static float *pattern(int count, int period) {
  std::vector<float> host(count);
  for (int i = 0; i < count; i++) host[i] = i % period - 2;
  float *device;
  cudaMalloc(&device, count * sizeof(float));
  cudaMemcpy(device, host.data(), count * sizeof(float), cudaMemcpyHostToDevice);
  return device;
}

int main() {
  const int m = 20, n = 27, k = 35;
  float *a = pattern(m * k, 9), *b = pattern(k * n, 11), *c = pattern(m * n, 1), product[m * n];
  gemm<16><<<dim3(2, 2), dim3(16, 16)>>>(a, b, c, m, n, k);
  cudaMemcpy(product, c, sizeof product, cudaMemcpyDeviceToHost);
  double total = 0;
  for (float value : product) total += value;
  printf("first %.0f last %.0f total %.0f\n", product[0], product[m * n - 1], total);
}
