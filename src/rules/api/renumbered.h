// The enumerations whose values HIP numbers differently.
#ifndef CU2HIP_RULES_API_RENUMBERED_H
#define CU2HIP_RULES_API_RENUMBERED_H

#include "sema/tree.h"

#define RENUMBERED                                                                                 \
  "cublasOperation_t cublasFillMode_t cublasDiagType_t cublasSideMode_t cublasGemmAlgo_t "         \
  "cublasComputeType_t cublasMath_t cudaDeviceAttr CUdevice_attribute CUmemorytype "               \
  "cudnnDataType_t cudnnActivationMode_t cudnnPoolingMode_t cudnnConvolutionMode_t "               \
  "cusolverEigMode_t cusolverEigType_t curandRngType_t"

// Its name if it is one of those, or else NULL.
static inline const char *renumbered_name(const Type *type) {
  return type->kind != TYPE_ENUM             ? NULL
         : type_is_alias(type, RENUMBERED)   ? link_string(&type->alias)
         : type_is_toolkit(type, RENUMBERED) ? link_string(&type->name)
                                             : NULL;
}

#endif
