#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
#include "hip/hip_complex.h"
#include "cublas.h"
#include <nvjpeg.h>
#if __has_include(<hipfft/hipfft.h>)
#endif
#define LABEL "cuda.h"
__global__ void kernel() {}
