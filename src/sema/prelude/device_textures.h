// How device code reads textures and surfaces, through objects and through the older references.
#ifndef CU2HIP_DEVICE_TEXTURES_H
#define CU2HIP_DEVICE_TEXTURES_H

#include "cuda_runtime_api.h"

// The base of texture<>, which nvcc.h declares.
template <class T, cudaTextureReadMode mode> struct cu2hip_texture : textureReference {};

// What a fetch through a reference gives: the element, or as many floats as that has channels.
template <class T, cudaTextureReadMode mode> struct cu2hip_texel {
  typedef T type;
};
template <class T> struct cu2hip_texel<T, cudaReadModeNormalizedFloat> {
  static float of(int), of(char1), of(uchar1), of(short1), of(ushort1);
  static float2 of(char2), of(uchar2), of(short2), of(ushort2);
  static float4 of(char4), of(uchar4), of(short4), of(ushort4);
  typedef decltype(of(T())) type;
};

#define CU2HIP_FETCH(name, ...)                                                                    \
  template <class T> __device__ T name(cudaTextureObject_t, __VA_ARGS__) CU2HIP_BODY;              \
  template <class T> __device__ T name(cudaTextureObject_t, __VA_ARGS__, bool *) CU2HIP_BODY;      \
  template <class T> __device__ void name(T *, cudaTextureObject_t, __VA_ARGS__) CU2HIP_BODY;      \
  template <class T, cudaTextureReadMode mode>                                                     \
  __device__ typename cu2hip_texel<T, mode>::type name(cu2hip_texture<T, mode>, __VA_ARGS__)       \
      CU2HIP_BODY;
#define CU2HIP_FETCHES(name, Gradient, ...)                                                        \
  CU2HIP_FETCH(name, __VA_ARGS__)                                                                  \
  CU2HIP_FETCH(name##Lod, __VA_ARGS__, float)                                                      \
  CU2HIP_FETCH(name##Grad, __VA_ARGS__, Gradient, Gradient)
CU2HIP_FETCH(tex1Dfetch, int)
CU2HIP_FETCHES(tex1D, float, float)
CU2HIP_FETCHES(tex2D, float2, float, float)
CU2HIP_FETCHES(tex3D, float4, float, float, float)
CU2HIP_FETCHES(tex1DLayered, float, float, int)
CU2HIP_FETCHES(tex2DLayered, float2, float, float, int)
CU2HIP_FETCHES(texCubemap, float4, float, float, float)
CU2HIP_FETCHES(texCubemapLayered, float4, float, float, float, int)
template <class T> __device__ T tex2Dgather(cudaTextureObject_t, float, float, int = 0) CU2HIP_BODY;
template <class T>
__device__ T tex2Dgather(cudaTextureObject_t, float, float, bool *, int = 0) CU2HIP_BODY;
template <class T>
__device__ void tex2Dgather(T *, cudaTextureObject_t, float, float, int = 0) CU2HIP_BODY;
__device__ cu2hip_unknown tex2Dgather(textureReference, float, float, int = 0);

#define CU2HIP_BOUNDARY cudaSurfaceBoundaryMode = cudaBoundaryModeTrap
#define CU2HIP_SURFACE_THROUGH(Handle, name, ...)                                                  \
  template <class T> __device__ T name##read(Handle, __VA_ARGS__, CU2HIP_BOUNDARY) CU2HIP_BODY;    \
  template <class T>                                                                               \
  __device__ void name##read(T *, Handle, __VA_ARGS__, CU2HIP_BOUNDARY) CU2HIP_BODY;               \
  template <class T>                                                                               \
  __device__ void name##write(T, Handle, __VA_ARGS__, CU2HIP_BOUNDARY) CU2HIP_BODY;
#define CU2HIP_SURFACE(name, ...)                                                                  \
  CU2HIP_SURFACE_THROUGH(cudaSurfaceObject_t, name, __VA_ARGS__)                                   \
  CU2HIP_SURFACE_THROUGH(surfaceReference, name, __VA_ARGS__)
CU2HIP_SURFACE(surf1D, int)
CU2HIP_SURFACE(surf2D, int, int)
CU2HIP_SURFACE(surf3D, int, int, int)
CU2HIP_SURFACE(surf1DLayered, int, int)
CU2HIP_SURFACE(surf2DLayered, int, int, int)
CU2HIP_SURFACE(surfCubemap, int, int, int)
CU2HIP_SURFACE(surfCubemapLayered, int, int, int)

#endif
