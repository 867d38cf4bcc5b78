// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuDNN's tensors on MIOpen, and what its layers share. Handles and descriptors are MIOpen's own,
// so calls that are ported by hand can use them. MIOpen overwrites an output where cuDNN blends it
// as alpha * result + beta * output; the blending is added here.
#ifndef CU2HIP_COMPAT_DNN_H
#define CU2HIP_COMPAT_DNN_H

#include "base.h"

#if CU2HIP_AMD && __has_include(<miopen/miopen.h>)
#ifndef __cplusplus
// MIOpen's header uses this tag as a type, which only C++ allows.
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif
#include <miopen/miopen.h>

#define CU2HIP_DNN_DIM_MAX 8

// Makes the call unless an earlier one has failed.
#define CU2HIP_DNN_THEN(status, call)                                                              \
  ((status) = (status) != miopenStatusSuccess ? (status) : (call))

// MIOpen chooses these for itself.
typedef enum cu2hipDnnMathType_t {
  CU2HIP_DNN_DEFAULT_MATH,
  CU2HIP_DNN_TENSOR_OP_MATH,
  CU2HIP_DNN_TENSOR_OP_MATH_ALLOW_CONVERSION,
  CU2HIP_DNN_FMA_MATH
} cu2hipDnnMathType_t;

typedef enum cu2hipDnnDeterminism_t {
  CU2HIP_DNN_NON_DETERMINISTIC,
  CU2HIP_DNN_DETERMINISTIC
} cu2hipDnnDeterminism_t;

static inline size_t cu2hipDnnGetVersion(void) {
  size_t major = 0, minor = 0, patch = 0;
  (void)miopenGetVersion(&major, &minor, &patch);
  return major * 10000 + minor * 100 + patch;
}

// On the default stream, as cuDNN's is; miopenCreate may make a stream of its own.
static inline miopenStatus_t cu2hipDnnCreate(miopenHandle_t *handle) {
  return miopenCreateWithStream(handle, NULL);
}

// The sizes are in the order N, C, ... whatever the format.
static inline miopenStatus_t cu2hipDnnSetTensorNdDescriptorEx(miopenTensorDescriptor_t tensor,
                                                              miopenTensorLayout_t format,
                                                              miopenDataType_t type, int rank,
                                                              const int sizes[]) {
  const int channels_last = format == miopenTensorNHWC;
  int strides[CU2HIP_DNN_DIM_MAX];
  if (rank < 3 || rank > CU2HIP_DNN_DIM_MAX) {
    return miopenStatusBadParm;
  }
  int step = channels_last ? sizes[1] : 1;
  for (int i = rank - 1; i > 1; i--) {
    strides[i] = step;
    step *= sizes[i];
  }
  strides[1] = channels_last ? 1 : step;
  strides[0] = channels_last ? step : step * sizes[1];
  return miopenSetTensorDescriptor(tensor, type, rank, sizes, strides);
}

static inline miopenStatus_t cu2hipDnnSetTensor4dDescriptor(miopenTensorDescriptor_t tensor,
                                                            miopenTensorLayout_t format,
                                                            miopenDataType_t type, int n, int c,
                                                            int h, int w) {
  const int sizes[] = {n, c, h, w};
  return cu2hipDnnSetTensorNdDescriptorEx(tensor, format, type, 4, sizes);
}

static inline miopenStatus_t cu2hipDnnGetTensorNdDescriptor(miopenTensorDescriptor_t tensor,
                                                            int room, miopenDataType_t *type,
                                                            int *rank, int sizes[], int strides[]) {
  int all_sizes[CU2HIP_DNN_DIM_MAX], all_strides[CU2HIP_DNN_DIM_MAX];
  miopenStatus_t status = miopenGetTensorDescriptorSize(tensor, rank);
  CU2HIP_DNN_THEN(status, *rank > CU2HIP_DNN_DIM_MAX
                              ? miopenStatusBadParm
                              : miopenGetTensorDescriptor(tensor, type, all_sizes, all_strides));
  for (int i = 0; status == miopenStatusSuccess && i < room && i < *rank; i++) {
    sizes[i] = all_sizes[i];
    strides[i] = all_strides[i];
  }
  return status;
}

static inline miopenStatus_t cu2hipDnnSetFilterNdDescriptor(miopenTensorDescriptor_t filter,
                                                            miopenDataType_t type,
                                                            miopenTensorLayout_t format, int rank,
                                                            const int sizes[]) {
  return cu2hipDnnSetTensorNdDescriptorEx(filter, format, type, rank, sizes);
}

static inline miopenStatus_t cu2hipDnnSetFilter4dDescriptor(miopenTensorDescriptor_t filter,
                                                            miopenDataType_t type,
                                                            miopenTensorLayout_t format, int k,
                                                            int c, int h, int w) {
  return cu2hipDnnSetTensor4dDescriptor(filter, format, type, k, c, h, w);
}

static inline miopenStatus_t cu2hipDnnGetFilter4dDescriptor(miopenTensorDescriptor_t filter,
                                                            miopenDataType_t *type,
                                                            miopenTensorLayout_t *format, int *k,
                                                            int *c, int *h, int *w) {
  int steps[4] = {0, 0, 0, 0};
  const miopenStatus_t status = miopenGet4dTensorDescriptor(filter, type, k, c, h, w, &steps[0],
                                                            &steps[1], &steps[2], &steps[3]);
  *format = steps[1] < steps[3] ? miopenTensorNHWC : miopenTensorNCHW;
  return status;
}

// A scaling factor is a double for a tensor of doubles, and else a float. MIOpen takes floats.
static inline float cu2hip_dnn_factor(miopenTensorDescriptor_t tensor, const void *factor) {
  miopenDataType_t type = miopenFloat;
  int rank = 0;
  (void)cu2hipDnnGetTensorNdDescriptor(tensor, 0, &type, &rank, NULL, NULL);
  return type == miopenDouble ? (float)*(const double *)factor : *(const float *)factor;
}

// Scratch memory, which lasts in the order of the handle's stream.
static inline miopenStatus_t cu2hip_dnn_borrow(miopenHandle_t handle, size_t bytes, void **memory) {
  hipStream_t stream = NULL;
  miopenStatus_t status = miopenGetStream(handle, &stream);
  return CU2HIP_DNN_THEN(status, !bytes || hipMallocAsync(memory, bytes, stream) == hipSuccess
                                     ? miopenStatusSuccess
                                     : miopenStatusAllocFailed);
}

static inline miopenStatus_t
cu2hip_dnn_borrow_tensor(miopenHandle_t handle, miopenTensorDescriptor_t tensor, void **memory) {
  size_t bytes = 0;
  miopenStatus_t status = miopenGetTensorNumBytes(tensor, &bytes);
  return CU2HIP_DNN_THEN(status, cu2hip_dnn_borrow(handle, bytes, memory));
}

static inline void cu2hip_dnn_give_back(miopenHandle_t handle, void *memory) {
  hipStream_t stream = NULL;
  if (memory && miopenGetStream(handle, &stream) == miopenStatusSuccess) {
    (void)hipFreeAsync(memory, stream);
  }
}

// to = alpha * from + beta * to, where `from` is repeated along its sizes of 1.
static inline miopenStatus_t cu2hip_dnn_add(miopenHandle_t handle, float alpha,
                                            miopenTensorDescriptor_t from_tensor, const void *from,
                                            float beta, miopenTensorDescriptor_t to_tensor,
                                            void *to) {
  const float zero = 0;
  // With a beta of zero, what `to` holds may be no number.
  miopenStatus_t status =
      beta == 0 ? miopenSetTensor(handle, to_tensor, to, &zero) : miopenStatusSuccess;
  return CU2HIP_DNN_THEN(status, miopenOpTensor(handle, miopenTensorOpAdd, &beta, to_tensor, to,
                                                &alpha, from_tensor, from, &zero, to_tensor, to));
}

static inline miopenStatus_t cu2hipDnnAddTensor(miopenHandle_t handle, const void *alpha,
                                                miopenTensorDescriptor_t from_tensor,
                                                const void *from, const void *beta,
                                                miopenTensorDescriptor_t to_tensor, void *to) {
  return cu2hip_dnn_add(handle, cu2hip_dnn_factor(to_tensor, alpha), from_tensor, from,
                        cu2hip_dnn_factor(to_tensor, beta), to_tensor, to);
}

// miopenScaleTensor reads its factor in the tensor's own type, which for a half is no float.
static inline miopenStatus_t cu2hip_dnn_scale(miopenHandle_t handle, float factor,
                                              miopenTensorDescriptor_t tensor, void *values) {
  const float zero = 0;
  return factor == 0 ? miopenSetTensor(handle, tensor, values, &zero)
                     : miopenOpTensor(handle, miopenTensorOpAdd, &factor, tensor, values, &zero,
                                      tensor, values, &zero, tensor, values);
}

static inline miopenStatus_t cu2hipDnnScaleTensor(miopenHandle_t handle,
                                                  miopenTensorDescriptor_t tensor, void *values,
                                                  const void *alpha) {
  return cu2hip_dnn_scale(handle, cu2hip_dnn_factor(tensor, alpha), tensor, values);
}

// An output under way. A layer overwrites `result`, passing `one` and `zero` as its factors.
typedef struct cu2hip_dnn_output {
  miopenStatus_t status;
  void *result;
  float one, zero;
  float alpha, beta;
  miopenHandle_t handle;
  miopenTensorDescriptor_t tensor;
  void *values;
} cu2hip_dnn_output;

static inline cu2hip_dnn_output cu2hip_dnn_begin(miopenHandle_t handle, const void *alpha,
                                                 const void *beta, miopenTensorDescriptor_t tensor,
                                                 void *values) {
  cu2hip_dnn_output out = {miopenStatusBadParm, values, 1, 0, 1, 0, handle, tensor, values};
  if (alpha && beta) {
    out.status = miopenStatusSuccess;
    out.alpha = cu2hip_dnn_factor(tensor, alpha);
    out.beta = cu2hip_dnn_factor(tensor, beta);
  }
  if (out.beta != 0) {
    out.result = NULL;
    out.status = cu2hip_dnn_borrow_tensor(handle, tensor, &out.result);
  }
  return out;
}

static inline miopenStatus_t cu2hip_dnn_finish(cu2hip_dnn_output *out) {
  if (out->beta != 0) {
    CU2HIP_DNN_THEN(out->status, cu2hip_dnn_add(out->handle, out->alpha, out->tensor, out->result,
                                                out->beta, out->tensor, out->values));
    cu2hip_dnn_give_back(out->handle, out->result);
  } else if (out->alpha != 1) {
    CU2HIP_DNN_THEN(out->status,
                    cu2hip_dnn_scale(out->handle, out->alpha, out->tensor, out->values));
  }
  return out->status;
}

static inline miopenStatus_t cu2hipDnnTransformTensor(miopenHandle_t handle, const void *alpha,
                                                      miopenTensorDescriptor_t x_tensor,
                                                      const void *x, const void *beta,
                                                      miopenTensorDescriptor_t y_tensor, void *y) {
  cu2hip_dnn_output out = cu2hip_dnn_begin(handle, alpha, beta, y_tensor, y);
  CU2HIP_DNN_THEN(out.status, miopenTransformTensor(handle, &out.one, x_tensor, x, &out.zero,
                                                    y_tensor, out.result));
  return cu2hip_dnn_finish(&out);
}

#endif

#endif
