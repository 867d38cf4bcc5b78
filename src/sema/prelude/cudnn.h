// cuDNN. MIOpen's functions are too unlike to go by, so only their results are known.
#ifndef CUDNN_H_
#define CUDNN_H_

#include "cuda_runtime_api.h"

#define CUDNN_MAJOR 8
#define CUDNN_MINOR 9
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 8900

#include "cudnn_types.inc"

#include "cudnn_calls.inc"

#endif
