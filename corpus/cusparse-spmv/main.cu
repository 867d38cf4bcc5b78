// A CSR matrix times a vector with cuSPARSE's generic API.
#include <cuda_runtime.h>
#include <cusparse.h>
#include <cstdio>

template <typename T, size_t N> T *upload(const T (&host)[N]) {
  T *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  return device;
}

int main() {
  const int starts[] = {0, 2, 3, 6, 8}, columns[] = {0, 3, 1, 0, 2, 3, 1, 3};
  const double values[] = {4, -1, 3, 2, 5, 1, -2, 6}, x[] = {1, 2, 3, 4}, alpha = 2, beta = 1;
  double y[] = {10, 20, 30, 40}, *dY = upload(y);
  cusparseHandle_t handle;
  cusparseSpMatDescr_t matrix;
  cusparseDnVecDescr_t in, out;
  cusparseCreate(&handle);
  cusparseCreateCsr(&matrix, 4, 4, 8, upload(starts), upload(columns), upload(values),
                    CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
  cusparseCreateDnVec(&in, 4, upload(x), CUDA_R_64F);
  cusparseCreateDnVec(&out, 4, dY, CUDA_R_64F);
  size_t bytes = 0;
  void *buffer;
  cusparseSpMV_bufferSize(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &alpha, matrix, in, &beta, out,
                          CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, &bytes);
  cudaMalloc(&buffer, bytes);
  if (cusparseSpMV(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &alpha, matrix, in, &beta, out,
                   CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, buffer) != CUSPARSE_STATUS_SUCCESS)
    return 1;
  cudaMemcpy(y, dY, sizeof y, cudaMemcpyDeviceToHost);
  printf("%.0f %.0f %.0f %.0f\n", y[0], y[1], y[2], y[3]);
  cusparseDestroySpMat(matrix);
  cusparseDestroyDnVec(in);
  cusparseDestroyDnVec(out);
  cusparseDestroy(handle);
}
