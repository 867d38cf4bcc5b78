// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuDNN's convolutions on MIOpen's immediate mode, which needs no search beforehand. MIOpen's best
// solution runs whichever algorithm is named, and every algorithm is described as that one.
#ifndef CU2HIP_COMPAT_DNN_CONVOLUTION_H
#define CU2HIP_COMPAT_DNN_CONVOLUTION_H

#include "dnn.h"

#if CU2HIP_AMD && __has_include(<miopen/miopen.h>)
#include <string.h>

typedef enum cu2hipDnnConvolutionFwdAlgo_t {
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_GEMM,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_DIRECT,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_FFT,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_FFT_TILING,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,
  CU2HIP_DNN_CONVOLUTION_FWD_ALGO_COUNT
} cu2hipDnnConvolutionFwdAlgo_t;

typedef enum cu2hipDnnConvolutionBwdDataAlgo_t {
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_0,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_1,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED,
  CU2HIP_DNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
} cu2hipDnnConvolutionBwdDataAlgo_t;

typedef enum cu2hipDnnConvolutionBwdFilterAlgo_t {
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_0,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_1,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_3,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING,
  CU2HIP_DNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
} cu2hipDnnConvolutionBwdFilterAlgo_t;

// Of cuDNN 7.
typedef enum cu2hipDnnConvolutionPreference_t {
  CU2HIP_DNN_NO_WORKSPACE,
  CU2HIP_DNN_PREFER_FASTEST,
  CU2HIP_DNN_SPECIFY_WORKSPACE_LIMIT
} cu2hipDnnConvolutionPreference_t;

// Unlike cuDNN, MIOpen forgets the number of groups here.
static inline miopenStatus_t
cu2hipDnnSetConvolutionNdDescriptor(miopenConvolutionDescriptor_t convolution, int rank,
                                    const int padding[], const int strides[], const int dilations[],
                                    miopenConvolutionMode_t mode, miopenDataType_t precision) {
  int groups = 1;
  miopenStatus_t status = miopenGetConvolutionGroupCount(convolution, &groups);
  (void)precision;
  CU2HIP_DNN_THEN(status, miopenInitConvolutionNdDescriptor(convolution, rank, padding, strides,
                                                            dilations, mode));
  return CU2HIP_DNN_THEN(status, miopenSetConvolutionGroupCount(convolution, groups));
}

static inline miopenStatus_t
cu2hipDnnSetConvolution2dDescriptor(miopenConvolutionDescriptor_t convolution, int pad_h, int pad_w,
                                    int stride_h, int stride_w, int dilation_h, int dilation_w,
                                    miopenConvolutionMode_t mode, miopenDataType_t precision) {
  const int padding[] = {pad_h, pad_w}, strides[] = {stride_h, stride_w},
            dilations[] = {dilation_h, dilation_w};
  return cu2hipDnnSetConvolutionNdDescriptor(convolution, 2, padding, strides, dilations, mode,
                                             precision);
}

static inline miopenStatus_t
cu2hipDnnSetConvolutionMathType(miopenConvolutionDescriptor_t convolution,
                                cu2hipDnnMathType_t math) {
  (void)math;
  return convolution ? miopenStatusSuccess : miopenStatusBadParm;
}

static inline miopenStatus_t
cu2hipDnnGetConvolutionNdForwardOutputDim(miopenConvolutionDescriptor_t convolution,
                                          miopenTensorDescriptor_t x_tensor,
                                          miopenTensorDescriptor_t filter, int rank, int sizes[]) {
  return miopenGetConvolutionNdForwardOutputDim(convolution, x_tensor, filter, &rank, sizes);
}

// The calls of one pass, which makes `out` of the two inputs `a` and `b` in cuDNN's order.
// In every pass MIOpen takes them the other way round.
#define CU2HIP_DNN_PASS(Pass, Short, MiopenPass)                                                   \
  typedef struct cu2hipDnnConvolution##Short##AlgoPerf_t {                                         \
    cu2hipDnnConvolution##Short##Algo_t algo;                                                      \
    miopenStatus_t status;                                                                         \
    float time;                                                                                    \
    size_t memory;                                                                                 \
    cu2hipDnnDeterminism_t determinism;                                                            \
    cu2hipDnnMathType_t mathType;                                                                  \
    int reserved[3];                                                                               \
  } cu2hipDnnConvolution##Short##AlgoPerf_t;                                                       \
                                                                                                   \
  static inline miopenStatus_t cu2hip_dnn_solve_##Short(miopenHandle_t handle, CU2HIP_DNN_PROBLEM, \
                                                        miopenConvSolution_t *best) {              \
    size_t found = 0;                                                                              \
    memset(best, 0, sizeof *best);                                                                 \
    miopenStatus_t status = miopenConvolution##MiopenPass##GetSolution(                            \
        handle, b_tensor, a_tensor, convolution, out_tensor, 1, &found, best);                     \
    return CU2HIP_DNN_THEN(status, found ? miopenStatusSuccess : miopenStatusUnsupportedOp);       \
  }                                                                                                \
                                                                                                   \
  static inline miopenStatus_t cu2hipDnnGetConvolution##Pass##AlgorithmMaxCount(                   \
      miopenHandle_t handle, int *count) {                                                         \
    (void)handle;                                                                                  \
    *count = 1;                                                                                    \
    return miopenStatusSuccess;                                                                    \
  }                                                                                                \
                                                                                                   \
  static inline miopenStatus_t cu2hipDnnGetConvolution##Pass##Algorithm(                           \
      miopenHandle_t handle, CU2HIP_DNN_PROBLEM, cu2hipDnnConvolutionPreference_t preference,      \
      size_t limit, cu2hipDnnConvolution##Short##Algo_t *algorithm) {                              \
    miopenConvSolution_t best;                                                                     \
    (void)preference, (void)limit;                                                                 \
    *algorithm = (cu2hipDnnConvolution##Short##Algo_t)0;                                           \
    return cu2hip_dnn_solve_##Short(handle, a_tensor, b_tensor, convolution, out_tensor, &best);   \
  }                                                                                                \
                                                                                                   \
  static inline miopenStatus_t cu2hipDnnFindConvolution##Pass##Algorithm(                          \
      miopenHandle_t handle, CU2HIP_DNN_PROBLEM, int room, int *count,                             \
      cu2hipDnnConvolution##Short##AlgoPerf_t *results) {                                          \
    miopenConvSolution_t best;                                                                     \
    if (room < 1) {                                                                                \
      return miopenStatusBadParm;                                                                  \
    }                                                                                              \
    memset(results, 0, sizeof *results);                                                           \
    results->status =                                                                              \
        cu2hip_dnn_solve_##Short(handle, a_tensor, b_tensor, convolution, out_tensor, &best);      \
    results->time = best.time;                                                                     \
    results->memory = best.workspace_size;                                                         \
    *count = results->status == miopenStatusSuccess;                                               \
    return results->status;                                                                        \
  }                                                                                                \
                                                                                                   \
  static inline miopenStatus_t cu2hipDnnFindConvolution##Pass##AlgorithmEx(                        \
      miopenHandle_t handle, miopenTensorDescriptor_t a_tensor, const void *a,                     \
      miopenTensorDescriptor_t b_tensor, const void *b, miopenConvolutionDescriptor_t convolution, \
      miopenTensorDescriptor_t out_tensor, void *out, int room, int *count,                        \
      cu2hipDnnConvolution##Short##AlgoPerf_t *results, void *workspace, size_t bytes) {           \
    (void)a, (void)b, (void)out, (void)workspace, (void)bytes;                                     \
    return cu2hipDnnFindConvolution##Pass##Algorithm(handle, a_tensor, b_tensor, convolution,      \
                                                     out_tensor, room, count, results);            \
  }                                                                                                \
                                                                                                   \
  static inline miopenStatus_t cu2hipDnnGetConvolution##Pass##WorkspaceSize(                       \
      miopenHandle_t handle, CU2HIP_DNN_PROBLEM, cu2hipDnnConvolution##Short##Algo_t algorithm,    \
      size_t *bytes) {                                                                             \
    miopenConvSolution_t best;                                                                     \
    const miopenStatus_t status =                                                                  \
        cu2hip_dnn_solve_##Short(handle, a_tensor, b_tensor, convolution, out_tensor, &best);      \
    (void)algorithm;                                                                               \
    *bytes = best.workspace_size;                                                                  \
    return status;                                                                                 \
  }                                                                                                \
                                                                                                   \
  /* A program may give no workspace, knowing that its cuDNN algorithm needs none. */              \
  static inline miopenStatus_t cu2hipDnnConvolution##Pass(                                         \
      miopenHandle_t handle, const void *alpha, miopenTensorDescriptor_t a_tensor, const void *a,  \
      miopenTensorDescriptor_t b_tensor, const void *b, miopenConvolutionDescriptor_t convolution, \
      cu2hipDnnConvolution##Short##Algo_t algorithm, void *workspace, size_t bytes,                \
      const void *beta, miopenTensorDescriptor_t out_tensor, void *values) {                       \
    cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, out_tensor, values);             \
    miopenConvSolution_t best;                                                                     \
    void *borrowed = NULL;                                                                         \
    (void)algorithm;                                                                               \
    CU2HIP_DNN_THEN(out.status, cu2hip_dnn_solve_##Short(handle, a_tensor, b_tensor, convolution,  \
                                                         out_tensor, &best));                      \
    if (out.status == miopenStatusSuccess && best.workspace_size > (workspace ? bytes : 0)) {      \
      out.status = cu2hip_dnn_borrow(handle, best.workspace_size, &borrowed);                      \
      workspace = borrowed;                                                                        \
    }                                                                                              \
    CU2HIP_DNN_THEN(out.status,                                                                    \
                    miopenConvolution##MiopenPass##Immediate(                                      \
                        handle, b_tensor, b, a_tensor, a, convolution, out_tensor, out.result,     \
                        workspace, best.workspace_size, best.solution_id));                        \
    cu2hip_dnn_give_back(handle, borrowed);                                                        \
    return cu2hip_dnn_finish(&out);                                                                \
  }

#define CU2HIP_DNN_PROBLEM                                                                         \
  miopenTensorDescriptor_t a_tensor, miopenTensorDescriptor_t b_tensor,                            \
      miopenConvolutionDescriptor_t convolution, miopenTensorDescriptor_t out_tensor
CU2HIP_DNN_PASS(Forward, Fwd, Forward)
CU2HIP_DNN_PASS(BackwardData, BwdData, BackwardData)
CU2HIP_DNN_PASS(BackwardFilter, BwdFilter, BackwardWeights)
#undef CU2HIP_DNN_PROBLEM
#undef CU2HIP_DNN_PASS

static inline miopenStatus_t
cu2hipDnnConvolutionBackwardBias(miopenHandle_t handle, const void *alpha,
                                 miopenTensorDescriptor_t dy_tensor, const void *dy,
                                 const void *beta, miopenTensorDescriptor_t db_tensor, void *db) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, db_tensor, db);
  CU2HIP_DNN_THEN(out.status, miopenConvolutionBackwardBias(handle, &out.one, dy_tensor, dy,
                                                            &out.zero, db_tensor, out.result));
  return cu2hip_dnn_finish(&out);
}

// y = activation(alpha * convolution(x) + z_alpha * z + bias), where z may be y.
static inline miopenStatus_t cu2hipDnnConvolutionBiasActivationForward(
    miopenHandle_t handle, const void *alpha, miopenTensorDescriptor_t x_tensor, const void *x,
    miopenTensorDescriptor_t filter, const void *weights, miopenConvolutionDescriptor_t convolution,
    cu2hipDnnConvolutionFwdAlgo_t algorithm, void *workspace, size_t bytes, const void *z_alpha,
    miopenTensorDescriptor_t z_tensor, const void *z, miopenTensorDescriptor_t bias_tensor,
    const void *bias, miopenActivationDescriptor_t activation, miopenTensorDescriptor_t y_tensor,
    void *y) {
  const union {
    double as_double;
    float as_float;
  } zero = {0};
  const float one = 1, z_factor = cu2hip_dnn_factor(y_tensor, z_alpha);
  miopenStatus_t status = cu2hipDnnConvolutionForward(handle, alpha, x_tensor, x, filter, weights,
                                                      convolution, algorithm, workspace, bytes,
                                                      z == y ? z_alpha : &zero, y_tensor, y);
  if (z != y && z_factor != 0) {
    CU2HIP_DNN_THEN(status, cu2hip_dnn_add(handle, z_factor, z_tensor, z, 1, y_tensor, y));
  }
  CU2HIP_DNN_THEN(status, cu2hip_dnn_add(handle, 1, bias_tensor, bias, 1, y_tensor, y));
  return CU2HIP_DNN_THEN(
      status, miopenActivationForward(handle, activation, &one, y_tensor, y, &zero, y_tensor, y));
}

#endif

#endif
