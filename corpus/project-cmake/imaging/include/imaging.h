#pragma once

#include <cuda_runtime.h>

// Every pointer is to device memory, and every pixel is below GREY_LEVELS.
namespace imaging {
void histogram(const unsigned char *pixels, int count, int *bins, cudaStream_t stream);
void equalize(unsigned char *pixels, int count, cudaStream_t stream);
} // namespace imaging
