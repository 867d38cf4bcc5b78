// A bottom-up merge sort: each element finds its place by binary search, between two buffers.
#include <cstdio>
#include <utility>
#include <vector>

template <typename T>
__host__ __device__ int rankIn(const T *run, int length, T key, bool afterEqual) {
  int low = 0, high = length;
  while (low < high) {
    int middle = (low + high) / 2;
    if (run[middle] < key || (afterEqual && run[middle] == key))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

template <typename T> __global__ void mergeRuns(const T *in, T *out, int n, int width) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int run = i / width, other = min((run ^ 1) * width, n);
  out[(run & ~1) * width + i % width + rankIn(in + other, min(width, n - other), in[i], run & 1)] =
      in[i];
}

int main() {
  const int n = 333;
  std::vector<short> keys(n);
  for (int i = 0; i < n; i++) keys[i] = i * i % 499 - 200;
  short *from, *to;
  cudaMalloc(&from, n * sizeof(short));
  cudaMalloc(&to, n * sizeof(short));
  cudaMemcpy(from, keys.data(), n * sizeof(short), cudaMemcpyHostToDevice);
  for (int width = 1; width < n; width *= 2) {
    mergeRuns<<<(n + 63) / 64, 64>>>(from, to, n, width);
    std::swap(from, to);
  }
  cudaMemcpy(keys.data(), from, n * sizeof(short), cudaMemcpyDeviceToHost);
  printf("%d %d %d, %d negative\n", keys[0], keys[n / 2], keys[n - 1],
         rankIn<short>(keys.data(), n, 0, false));
}
