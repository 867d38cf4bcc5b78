// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Surface reads and writes with CUDA's boundary mode, and the reads that return their value.
// AMD hardware reads zero and drops writes out of bounds, whatever the mode.
#ifndef CU2HIP_COMPAT_SURFACE_H
#define CU2HIP_COMPAT_SURFACE_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS

#if CU2HIP_AMD
#define CU2HIP_SURFACE_MODE
#else
#define CU2HIP_SURFACE_MODE , mode
#endif

#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_SURFACE(shape, coordinates, ...)                                                    \
  template <class T>                                                                               \
  __device__ inline void cu2hip_surf##shape##read(                                                 \
      T *value, hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                               \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    (void)mode;                                                                                    \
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
    (void)mode;                                                                                    \
    surf##shape##write(value, surface, __VA_ARGS__ CU2HIP_SURFACE_MODE);                           \
  }

CU2HIP_SURFACE(1D, (int x), x)
CU2HIP_SURFACE(2D, (int x, int y), x, y)
CU2HIP_SURFACE(3D, (int x, int y, int z), x, y, z)
CU2HIP_SURFACE(1DLayered, (int x, int layer), x, layer)
CU2HIP_SURFACE(2DLayered, (int x, int y, int layer), x, y, layer)
CU2HIP_SURFACE(Cubemap, (int x, int y, int face), x, y, face)

#undef CU2HIP_SURFACE
#undef CU2HIP_LIST
#undef CU2HIP_SURFACE_MODE

#endif

#endif
