// What a unit has only when nvcc compiles it as CUDA. It is read after cuda_runtime.h.
#ifndef CU2HIP_NVCC_H
#define CU2HIP_NVCC_H

#include "cuda_runtime.h"

#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define __CUDACC_VER_BUILD__ 0
#define __CUDA_API_VER_MAJOR__ 12
#define __CUDA_API_VER_MINOR__ 8
#define __NVCC_DIAG_PRAGMA_SUPPORT__ 1

// clang cannot tell, so any class is taken for such a lambda, and the code for those gets
// instances.
template <class T> struct cu2hip_may_be_lambda {
  static constexpr bool value = __is_class(T);
};
#define __nv_is_extended_device_lambda_closure_type(...) cu2hip_may_be_lambda<__VA_ARGS__>::value
#define __nv_is_extended_host_device_lambda_closure_type __nv_is_extended_device_lambda_closure_type

CU2HIP_NVCC_MATH(__host__)
float exp10(float), j0(float), j1(float), y0(float), y1(float), jn(int, float), yn(int, float);
void sincos(float, float *, float *);

// CUDA 12 has dropped these two, so a newer program may use their names for something else.
#ifndef CU2HIP_NO_TEXTURE_REFERENCES
template <class T, int shape = 1, cudaTextureReadMode mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : cu2hip_texture<T, mode> {
  texture(int = 0, cudaTextureFilterMode = cudaFilterModePoint,
          cudaTextureAddressMode = cudaAddressModeClamp);
  texture(int, cudaTextureFilterMode, cudaTextureAddressMode, cudaChannelFormatDesc);
};
template <class T, int shape = 1>
struct __attribute__((device_builtin_surface_type)) surface : surfaceReference {};
#endif

#endif
