// The enumerations whose values HIP numbers differently.
#ifndef CU2HIP_RULES_RENUMBERED_H
#define CU2HIP_RULES_RENUMBERED_H

#define RENUMBERED                                                                                 \
  "cublasOperation_t cublasFillMode_t cublasDiagType_t cublasSideMode_t cublasGemmAlgo_t "         \
  "cublasComputeType_t cublasMath_t cudaDeviceAttr CUdevice_attribute CUmemorytype "               \
  "cudnnDataType_t cudnnActivationMode_t cudnnPoolingMode_t cudnnConvolutionMode_t "               \
  "cusolverEigMode_t cusolverEigType_t curandRngType_t"

#endif
