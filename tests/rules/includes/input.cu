#include <cuda_fp16.h>
#include "cuComplex.h"
#include "cublas.h"
#include <nvjpeg.h>
#if __has_include(<cufft.h>)
#endif
#define LABEL "cuda.h"
__global__ void kernel() {}
