// cuFFT, with its callbacks and its interface for several GPUs.
#ifndef _CUFFT_H_
#define _CUFFT_H_
#define _CUFFTXT_H_

#include "cuComplex.h"
#include "cuda_runtime_api.h"

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 3
#define CUFFT_VER_PATCH 0
#define CUFFT_VER_BUILD 0
#define CUFFT_VERSION 11300

typedef int cufftHandle;
#define CUFFT_PLAN_NULL (-1)

#include "cufft_types.inc"

#include "cufft_calls.inc"

#endif
