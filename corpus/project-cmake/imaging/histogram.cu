#include <imaging.h>

namespace {
__global__ void countLevels(const unsigned char *pixels, int count, int *bins) {
  for (int i = threadIdx.x; i < count; i += blockDim.x) atomicAdd(bins + pixels[i], 1);
}
} // namespace

void imaging::histogram(const unsigned char *pixels, int count, int *bins, cudaStream_t stream) {
  cudaMemsetAsync(bins, 0, GREY_LEVELS * sizeof *bins, stream);
  countLevels<<<1, 128, 0, stream>>>(pixels, count, bins);
}
