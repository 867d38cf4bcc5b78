#include <imaging.h>

namespace {
__global__ void remap(unsigned char *pixels, int count, const int *bins) {
  __shared__ unsigned char table[GREY_LEVELS];
  int darker = 0;
  for (unsigned level = 0; level < threadIdx.x; level++) darker += bins[level];
  table[threadIdx.x] = darker * GREY_LEVELS / count;
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x) pixels[i] = table[pixels[i]];
}
} // namespace

void imaging::equalize(unsigned char *pixels, int count, cudaStream_t stream) {
  int *bins;
  cudaMalloc(&bins, GREY_LEVELS * sizeof *bins);
  histogram(pixels, count, bins, stream);
  remap<<<1, GREY_LEVELS, 0, stream>>>(pixels, count, bins);
  cudaStreamSynchronize(stream);
  cudaFree(bins);
}
