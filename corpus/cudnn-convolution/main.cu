// A cuDNN convolution followed by ReLU.
#include <cuda_runtime.h>
#include <cudnn.h>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(cudnnStatus_t status) {
  if (status != CUDNN_STATUS_SUCCESS) {
    fprintf(stderr, "%s\n", cudnnGetErrorString(status));
    exit(1);
  }
}

static float *ramp(int count, int period) {
  std::vector<float> values(count);
  for (int i = 0; i < count; i++) values[i] = i % period - period / 2;
  float *device;
  cudaMalloc(&device, count * sizeof(float));
  cudaMemcpy(device, values.data(), count * sizeof(float), cudaMemcpyHostToDevice);
  return device;
}

int main() {
  cudnnHandle_t handle;
  cudnnTensorDescriptor_t input, output;
  cudnnFilterDescriptor_t filter;
  cudnnConvolutionDescriptor_t convolution;
  cudnnActivationDescriptor_t relu;
  check(cudnnCreate(&handle));
  check(cudnnCreateTensorDescriptor(&input));
  check(cudnnCreateTensorDescriptor(&output));
  check(cudnnCreateFilterDescriptor(&filter));
  check(cudnnCreateConvolutionDescriptor(&convolution));
  check(cudnnCreateActivationDescriptor(&relu));
  check(cudnnSetTensor4dDescriptor(input, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 6, 6));
  check(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, 2, 3, 3));
  check(cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                        CUDNN_DATA_FLOAT));
  check(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
  int n, c, h, w;
  check(cudnnGetConvolution2dForwardOutputDim(convolution, input, filter, &n, &c, &h, &w));
  check(cudnnSetTensor4dDescriptor(output, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));

  const cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
  const float one = 1, zero = 0;
  std::vector<float> result(n * c * h * w);
  float *x = ramp(2 * 6 * 6, 7), *weights = ramp(3 * 2 * 3 * 3, 5), *y = ramp(result.size(), 1);
  size_t bytes = 0;
  void *workspace = nullptr;
  check(cudnnGetConvolutionForwardWorkspaceSize(handle, input, filter, convolution, output,
                                                algorithm, &bytes));
  cudaMalloc(&workspace, bytes);
  check(cudnnConvolutionForward(handle, &one, input, x, filter, weights, convolution, algorithm,
                                workspace, bytes, &zero, output, y));
  check(cudnnActivationForward(handle, relu, &one, output, y, &zero, output, y));
  cudaMemcpy(result.data(), y, result.size() * sizeof(float), cudaMemcpyDeviceToHost);
  double total = 0;
  for (float value : result) total += value;
  printf("%dx%dx%dx%d total %.0f\n", n, c, h, w, total);
  check(cudnnDestroy(handle));
}
