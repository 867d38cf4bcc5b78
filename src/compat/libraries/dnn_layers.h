// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuDNN's activation, softmax, pooling and normalisation on MIOpen.
#ifndef CU2HIP_COMPAT_DNN_LAYERS_H
#define CU2HIP_COMPAT_DNN_LAYERS_H

#include "dnn.h"

#if CU2HIP_AMD && __has_include(<miopen/miopen.h>)

// MIOpen's tanh is beta * tanh(alpha * x). The ceiling of a clipped ReLU, and ELU's factor, are
// its alpha.
static inline miopenStatus_t
cu2hipDnnSetActivationDescriptor(miopenActivationDescriptor_t activation,
                                 miopenActivationMode_t mode, miopenNanPropagation_t nan,
                                 double coefficient) {
  (void)nan;
  return miopenSetActivationDescriptor(activation, mode,
                                       mode == miopenActivationTANH ? 1 : coefficient, 1, 1);
}

static inline miopenStatus_t
cu2hipDnnActivationForward(miopenHandle_t handle, miopenActivationDescriptor_t activation,
                           const void *alpha, miopenTensorDescriptor_t x_tensor, const void *x,
                           const void *beta, miopenTensorDescriptor_t y_tensor, void *y) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status, miopenActivationForward(handle, activation, &out.one, x_tensor, x,
                                                      &out.zero, y_tensor, out.result));
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t
cu2hipDnnActivationBackward(miopenHandle_t handle, miopenActivationDescriptor_t activation,
                            const void *alpha, miopenTensorDescriptor_t y_tensor, const void *y,
                            miopenTensorDescriptor_t dy_tensor, const void *dy,
                            miopenTensorDescriptor_t x_tensor, const void *x, const void *beta,
                            miopenTensorDescriptor_t dx_tensor, void *dx) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, dx_tensor, dx);
  CU2HIP_DNN_THEN(out.status,
                  miopenActivationBackward(handle, activation, &out.one, y_tensor, y, dy_tensor, dy,
                                           x_tensor, x, &out.zero, dx_tensor, out.result));
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t cu2hipDnnSoftmaxForward(miopenHandle_t handle,
                                                     miopenSoftmaxAlgorithm_t algorithm,
                                                     miopenSoftmaxMode_t mode, const void *alpha,
                                                     miopenTensorDescriptor_t x_tensor,
                                                     const void *x, const void *beta,
                                                     miopenTensorDescriptor_t y_tensor, void *y) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status, miopenSoftmaxForward_V2(handle, &out.one, x_tensor, x, &out.zero,
                                                      y_tensor, out.result, algorithm, mode));
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t
cu2hipDnnSoftmaxBackward(miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm,
                         miopenSoftmaxMode_t mode, const void *alpha,
                         miopenTensorDescriptor_t y_tensor, const void *y,
                         miopenTensorDescriptor_t dy_tensor, const void *dy, const void *beta,
                         miopenTensorDescriptor_t dx_tensor, void *dx) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, dx_tensor, dx);
  CU2HIP_DNN_THEN(out.status,
                  miopenSoftmaxBackward_V2(handle, &out.one, y_tensor, y, dy_tensor, dy, &out.zero,
                                           dx_tensor, out.result, algorithm, mode));
  return cu2hip_dnn_finish(&out);
}

// The places of the maxima are kept in a form that suits any window and rank.
static inline miopenStatus_t
cu2hipDnnSetPoolingNdDescriptor(miopenPoolingDescriptor_t pooling, miopenPoolingMode_t mode,
                                miopenNanPropagation_t nan, int rank, const int window[],
                                const int padding[], const int strides[]) {
  miopenStatus_t status =
      miopenSetNdPoolingDescriptor(pooling, mode, rank, window, padding, strides);
  (void)nan;
  CU2HIP_DNN_THEN(status, miopenSetPoolingIndexType(pooling, miopenIndexUint32));
  return CU2HIP_DNN_THEN(
      status, miopenSetPoolingWorkSpaceIndexMode(pooling, miopenPoolingWorkspaceIndexImage));
}

static inline miopenStatus_t cu2hipDnnSetPooling2dDescriptor(miopenPoolingDescriptor_t pooling,
                                                             miopenPoolingMode_t mode,
                                                             miopenNanPropagation_t nan, int height,
                                                             int width, int pad_h, int pad_w,
                                                             int stride_h, int stride_w) {
  const int window[] = {height, width}, padding[] = {pad_h, pad_w},
            strides[] = {stride_h, stride_w};
  return cu2hipDnnSetPoolingNdDescriptor(pooling, mode, nan, 2, window, padding, strides);
}

static inline miopenStatus_t
cu2hipDnnPoolingForward(miopenHandle_t handle, miopenPoolingDescriptor_t pooling, const void *alpha,
                        miopenTensorDescriptor_t x_tensor, const void *x, const void *beta,
                        miopenTensorDescriptor_t y_tensor, void *y) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status,
                  miopenPoolingForward(handle, pooling, &out.one, x_tensor, x, &out.zero, y_tensor,
                                       out.result, false, NULL, 0));
  return cu2hip_dnn_finish(&out);
}

// MIOpen goes back from notes that the forward pass takes, so that is run again for the maxima.
// For an average, x and y may be null.
static inline miopenStatus_t
cu2hipDnnPoolingBackward(miopenHandle_t handle, miopenPoolingDescriptor_t pooling,
                         const void *alpha, miopenTensorDescriptor_t y_tensor, const void *y,
                         miopenTensorDescriptor_t dy_tensor, const void *dy,
                         miopenTensorDescriptor_t x_tensor, const void *x, const void *beta,
                         miopenTensorDescriptor_t dx_tensor, void *dx) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, dx_tensor, dx);
  miopenPoolingMode_t mode = miopenPoolingMax;
  void *notes = NULL, *again = NULL;
  size_t bytes = 0;
  int rank = 0, unused[3][CU2HIP_DNN_DIM_MAX];
  CU2HIP_DNN_THEN(out.status, miopenGetNdPoolingDescriptor(pooling, 2, &mode, &rank, unused[0],
                                                           unused[1], unused[2]));
  if (mode == miopenPoolingMax) {
    CU2HIP_DNN_THEN(out.status, miopenPoolingGetWorkSpaceSizeV2(pooling, y_tensor, &bytes));
    CU2HIP_DNN_THEN(out.status, cu2hip_dnn_borrow(handle, bytes, &notes));
    CU2HIP_DNN_THEN(out.status, cu2hip_dnn_borrow_tensor(handle, y_tensor, &again));
    CU2HIP_DNN_THEN(out.status,
                    miopenPoolingForward(handle, pooling, &out.one, x_tensor, x, &out.zero,
                                         y_tensor, again, true, notes, bytes));
  }
  CU2HIP_DNN_THEN(out.status,
                  miopenPoolingBackward(handle, pooling, &out.one, y_tensor ? y_tensor : dy_tensor,
                                        y, dy_tensor, dy, x_tensor ? x_tensor : dx_tensor, x,
                                        &out.zero, dx_tensor, out.result, notes));
  cu2hip_dnn_give_back(handle, again);
  cu2hip_dnn_give_back(handle, notes);
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t cu2hipDnnSetLRNDescriptor(miopenLRNDescriptor_t norm, unsigned window,
                                                       double alpha, double beta, double k) {
  return miopenSetLRNDescriptor(norm, miopenLRNCrossChannel, window, alpha, beta, k);
}

static inline miopenStatus_t
cu2hipDnnLRNCrossChannelForward(miopenHandle_t handle, miopenLRNDescriptor_t norm,
                                miopenLRNMode_t mode, const void *alpha,
                                miopenTensorDescriptor_t x_tensor, const void *x, const void *beta,
                                miopenTensorDescriptor_t y_tensor, void *y) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  (void)mode;
  CU2HIP_DNN_THEN(out.status, miopenLRNForward(handle, norm, &out.one, x_tensor, x, &out.zero,
                                               y_tensor, out.result, false, NULL));
  return cu2hip_dnn_finish(&out);
}

// As for pooling, the forward pass is run again for its notes.
static inline miopenStatus_t cu2hipDnnLRNCrossChannelBackward(
    miopenHandle_t handle, miopenLRNDescriptor_t norm, miopenLRNMode_t mode, const void *alpha,
    miopenTensorDescriptor_t y_tensor, const void *y, miopenTensorDescriptor_t dy_tensor,
    const void *dy, miopenTensorDescriptor_t x_tensor, const void *x, const void *beta,
    miopenTensorDescriptor_t dx_tensor, void *dx) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, dx_tensor, dx);
  void *notes = NULL, *again = NULL;
  size_t bytes = 0;
  (void)mode;
  CU2HIP_DNN_THEN(out.status, miopenLRNGetWorkSpaceSize(y_tensor, &bytes));
  CU2HIP_DNN_THEN(out.status, cu2hip_dnn_borrow(handle, bytes, &notes));
  CU2HIP_DNN_THEN(out.status, cu2hip_dnn_borrow_tensor(handle, y_tensor, &again));
  CU2HIP_DNN_THEN(out.status, miopenLRNForward(handle, norm, &out.one, x_tensor, x, &out.zero,
                                               y_tensor, again, true, notes));
  CU2HIP_DNN_THEN(out.status,
                  miopenLRNBackward(handle, norm, &out.one, y_tensor, y, dy_tensor, dy, x_tensor, x,
                                    &out.zero, dx_tensor, out.result, notes));
  cu2hip_dnn_give_back(handle, again);
  cu2hip_dnn_give_back(handle, notes);
  return cu2hip_dnn_finish(&out);
}

#define CU2HIP_DNN_BN_MIN_EPSILON 0.0

// MIOpen declares the inputs that are cast here as writable, and only reads them.
static inline miopenStatus_t cu2hipDnnBatchNormalizationForwardInference(
    miopenHandle_t handle, miopenBatchNormMode_t mode, const void *alpha, const void *beta,
    miopenTensorDescriptor_t x_tensor, const void *x, miopenTensorDescriptor_t y_tensor, void *y,
    miopenTensorDescriptor_t statistics, const void *scale, const void *bias, const void *mean,
    const void *variance, double epsilon) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status, miopenBatchNormalizationForwardInference(
                                  handle, mode, &out.one, &out.zero, x_tensor, x, y_tensor,
                                  out.result, statistics, (void *)scale, (void *)bias, (void *)mean,
                                  (void *)variance, epsilon));
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t cu2hipDnnBatchNormalizationForwardTraining(
    miopenHandle_t handle, miopenBatchNormMode_t mode, const void *alpha, const void *beta,
    miopenTensorDescriptor_t x_tensor, const void *x, miopenTensorDescriptor_t y_tensor, void *y,
    miopenTensorDescriptor_t statistics, const void *scale, const void *bias, double momentum,
    void *running_mean, void *running_variance, double epsilon, void *mean,
    void *inverse_deviation) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status,
                  miopenBatchNormalizationForwardTraining(
                      handle, mode, &out.one, &out.zero, x_tensor, x, y_tensor, out.result,
                      statistics, (void *)scale, (void *)bias, momentum, running_mean,
                      running_variance, epsilon, mean, inverse_deviation));
  return cu2hip_dnn_finish(&out);
}

static inline miopenStatus_t cu2hipDnnBatchNormalizationBackward(
    miopenHandle_t handle, miopenBatchNormMode_t mode, const void *alpha, const void *beta,
    const void *parameter_alpha, const void *parameter_beta, miopenTensorDescriptor_t x_tensor,
    const void *x, miopenTensorDescriptor_t dy_tensor, const void *dy,
    miopenTensorDescriptor_t dx_tensor, void *dx, miopenTensorDescriptor_t statistics,
    const void *scale, void *dscale, void *dbias, double epsilon, const void *mean,
    const void *inverse_deviation) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, dx_tensor, dx);
  cu2hip_dnn_output scales =
      cu2hip_dnn_begin(handle, parameter_alpha, parameter_beta, statistics, dscale);
  cu2hip_dnn_output biases =
      cu2hip_dnn_begin(handle, parameter_alpha, parameter_beta, statistics, dbias);
  CU2HIP_DNN_THEN(out.status, scales.status);
  CU2HIP_DNN_THEN(out.status, biases.status);
  CU2HIP_DNN_THEN(out.status, miopenBatchNormalizationBackward(
                                  handle, mode, &out.one, &out.zero, &out.one, &out.zero, x_tensor,
                                  x, dy_tensor, dy, dx_tensor, out.result, statistics, scale,
                                  scales.result, biases.result, epsilon, mean, inverse_deviation));
  scales.status = out.status;
  biases.status = cu2hip_dnn_finish(&scales);
  out.status = cu2hip_dnn_finish(&biases);
  return cu2hip_dnn_finish(&out);
}

#endif

#endif
