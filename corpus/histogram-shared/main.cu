// A byte histogram with a private copy for each warp in shared memory.
#include <cstdio>
constexpr int kBins = 16, kWarps = 4;

__global__ void histogram(const unsigned char *bytes, int n, unsigned *bins) {
  __shared__ unsigned local[kWarps][kBins];
  if (threadIdx.x < kWarps * kBins) local[threadIdx.x / kBins][threadIdx.x % kBins] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&local[threadIdx.x >> 5][bytes[i] >> 4], 1);
  __syncthreads();
  if (threadIdx.x < kBins)
    for (int w = 0; w < kWarps; w++) atomicAdd(bins + threadIdx.x, local[w][threadIdx.x]);
}

int main() {
  unsigned char bytes[2000], *dBytes;
  unsigned bins[kBins], *dBins;
  for (int i = 0; i < 2000; i++) bytes[i] = i * i / 7;
  cudaMalloc(&dBytes, sizeof bytes);
  cudaMalloc(&dBins, sizeof bins);
  cudaMemcpy(dBytes, bytes, sizeof bytes, cudaMemcpyHostToDevice);
  cudaMemset(dBins, 0, sizeof bins);
  histogram<<<3, kWarps * 32>>>(dBytes, 2000, dBins);
  cudaMemcpy(bins, dBins, sizeof bins, cudaMemcpyDeviceToHost);
  for (int b = 0; b < kBins; b++) printf("%u%c", bins[b], b + 1 < kBins ? ' ' : '\n');
}
