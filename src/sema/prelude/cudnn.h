// cuDNN. MIOpen's functions are too unlike to go by, so only their results are known.
#ifndef CUDNN_H_
#define CUDNN_H_

#include "cuda_runtime_api.h"

#define CUDNN_MAJOR 8
#define CUDNN_MINOR 9
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 8900

#define CUDNN_BN_MIN_EPSILON 0.0
#define CUDNN_DIM_MAX 8

// MIOpen has one type for tensors and filters, and one for the three kinds of timing.
typedef struct cudnnTensorStruct *cudnnTensorDescriptor_t;
typedef struct cudnnConvolutionBwdDataAlgoPerfStruct cudnnConvolutionBwdDataAlgoPerf_t;
typedef struct cudnnConvolutionBwdFilterAlgoPerfStruct cudnnConvolutionBwdFilterAlgoPerf_t;

#include "cudnn_types.inc"

#define CU2HIP_PERFORMANCE(Kind)                                                                   \
  struct cudnnConvolution##Kind##AlgoPerfStruct {                                                  \
    cudnnConvolution##Kind##Algo_t algo;                                                           \
    cudnnStatus_t status;                                                                          \
    float time;                                                                                    \
    size_t memory;                                                                                 \
    cudnnDeterminism_t determinism;                                                                \
    cudnnMathType_t mathType;                                                                      \
    int reserved[3];                                                                               \
  };
CU2HIP_PERFORMANCE(Fwd)
CU2HIP_PERFORMANCE(BwdData)
CU2HIP_PERFORMANCE(BwdFilter)

#include "cudnn_calls.inc"

#endif
