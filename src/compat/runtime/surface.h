// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Surface reads and writes with CUDA's boundary mode, and the reads that return their value.
// Out of bounds AMD hardware reads zero and drops writes, so clamping is done here.
#ifndef CU2HIP_COMPAT_SURFACE_H
#define CU2HIP_COMPAT_SURFACE_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS

#if CU2HIP_AMD
// The device library has the sizes of an image, which HIP's headers do not declare.
extern "C" {
typedef unsigned __attribute__((address_space(4))) * cu2hip_image;
__device__ int __ockl_image_width_1D(cu2hip_image);
__device__ int __ockl_image_width_2D(cu2hip_image);
__device__ int __ockl_image_height_2D(cu2hip_image);
__device__ int __ockl_image_width_3D(cu2hip_image);
__device__ int __ockl_image_height_3D(cu2hip_image);
__device__ int __ockl_image_depth_3D(cu2hip_image);
__device__ int __ockl_image_width_CM(cu2hip_image);
__device__ int __ockl_image_height_CM(cu2hip_image);
}

// `step` is the size of an element in the coordinate's unit: x counts bytes.
__host__ __device__ constexpr int cu2hip_surface_clamp(int at, int elements, int step) {
  return at < 0 ? 0 : at / step < elements ? at : (elements - 1) * step;
}

#define CU2HIP_CLAMP(at, size, step)                                                               \
  at = mode == hipBoundaryModeClamp                                                                \
           ? cu2hip_surface_clamp(at, __ockl_image_##size((cu2hip_image)surface), step)            \
           : at;
#define CU2HIP_SURFACE_MODE
#else
#define CU2HIP_CLAMP(at, size, step)
#define CU2HIP_SURFACE_MODE , mode
#endif

#define CU2HIP_CLAMP_1(image) CU2HIP_CLAMP(x, width_##image, int(sizeof(T)))
#define CU2HIP_CLAMP_2(image) CU2HIP_CLAMP_1(image) CU2HIP_CLAMP(y, height_##image, 1)
#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_SURFACE(shape, coordinates, clamp, ...)                                             \
  template <class T>                                                                               \
  __device__ inline void cu2hip_surf##shape##read(                                                 \
      T *value, hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                               \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    clamp;                                                                                         \
    surf##shape##read(value, surface, __VA_ARGS__ CU2HIP_SURFACE_MODE);                            \
  }                                                                                                \
  template <class T>                                                                               \
  __device__ inline T cu2hip_surf##shape##read(                                                    \
      hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                                         \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    T value;                                                                                       \
    cu2hip_surf##shape##read(&value, surface, __VA_ARGS__, mode);                                  \
    return value;                                                                                  \
  }                                                                                                \
  template <class T>                                                                               \
  __device__ inline void cu2hip_surf##shape##write(                                                \
      T value, hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                                \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    clamp;                                                                                         \
    surf##shape##write(value, surface, __VA_ARGS__ CU2HIP_SURFACE_MODE);                           \
  }

CU2HIP_SURFACE(1D, (int x), CU2HIP_CLAMP_1(1D), x)
CU2HIP_SURFACE(2D, (int x, int y), CU2HIP_CLAMP_2(2D), x, y)
CU2HIP_SURFACE(3D, (int x, int y, int z), CU2HIP_CLAMP_2(3D) CU2HIP_CLAMP(z, depth_3D, 1), x, y, z)
CU2HIP_SURFACE(1DLayered, (int x, int layer), CU2HIP_CLAMP_1(1D), x, layer)
CU2HIP_SURFACE(2DLayered, (int x, int y, int layer), CU2HIP_CLAMP_2(2D), x, y, layer)
CU2HIP_SURFACE(Cubemap, (int x, int y, int face), CU2HIP_CLAMP_2(CM), x, y, face)

#undef CU2HIP_SURFACE
#undef CU2HIP_CLAMP
#undef CU2HIP_CLAMP_1
#undef CU2HIP_CLAMP_2
#undef CU2HIP_LIST
#undef CU2HIP_SURFACE_MODE

#endif

#endif
