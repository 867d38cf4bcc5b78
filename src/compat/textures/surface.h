// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Surface reads and writes with CUDA's boundary modes. On an array in plain memory they are plain
// loads and stores. On one of HIP's they go to the texture unit, which reads zero and drops writes
// out of bounds, so clamping is done here.
#ifndef CU2HIP_COMPAT_SURFACE_H
#define CU2HIP_COMPAT_SURFACE_H

#include "opaque.h"
#include "sampler.h"

#if CU2HIP_AMD && CU2HIP_KERNELS
#include <type_traits>

#if !__HIP_NO_IMAGE_SUPPORT
// The device library has the sizes of an image, which HIP's headers do not declare.
extern "C" {
typedef unsigned __attribute__((address_space(4))) * cu2hip_unit_image;
__device__ int __ockl_image_width_1D(cu2hip_unit_image);
__device__ int __ockl_image_width_2D(cu2hip_unit_image);
__device__ int __ockl_image_height_2D(cu2hip_unit_image);
__device__ int __ockl_image_width_3D(cu2hip_unit_image);
__device__ int __ockl_image_height_3D(cu2hip_unit_image);
__device__ int __ockl_image_depth_3D(cu2hip_unit_image);
}
#endif

namespace cu2hip {
namespace sampler {

// `x` counts bytes.
template <class T> CU2HIP_SAMPLER int clamped_bytes(int x, int elements) {
  return clamped(x / int(sizeof(T)), elements) * int(sizeof(T));
}

// Null where the access is to be dropped.
template <class T>
CU2HIP_SAMPLER T *element(hipSurfaceObject_t surface, int x, int y, int z,
                          hipSurfaceBoundaryMode mode) {
  const cu2hip_image &image = description(surface).levels[0];
  const int width = int(image.pitch / sizeof(T));
  if (mode == hipBoundaryModeClamp) {
    x = clamped_bytes<T>(x, width);
    y = clamped(y, image.size[1]);
    z = clamped(z, image.size[2]);
  } else if ((x | y | z) < 0 || x / int(sizeof(T)) >= width || y >= image.size[1] ||
             z >= image.size[2]) {
    if (mode == hipBoundaryModeTrap) {
      cu2hip_trap();
    }
    return nullptr;
  }
  return reinterpret_cast<T *>(row_of(image, y, z) + x);
}

#if !__HIP_NO_IMAGE_SUPPORT
template <class T, int Axes>
CU2HIP_SAMPLER void clamp_for_unit(hipSurfaceObject_t surface, int &x, int &y, int &z) {
  const cu2hip_unit_image image = (cu2hip_unit_image)surface;
  x = clamped_bytes<T>(x, Axes == 1   ? __ockl_image_width_1D(image)
                          : Axes == 2 ? __ockl_image_width_2D(image)
                                      : __ockl_image_width_3D(image));
  y = Axes == 1
          ? 0
          : clamped(y, Axes == 2 ? __ockl_image_height_2D(image) : __ockl_image_height_3D(image));
  z = Axes < 3 ? 0 : clamped(z, __ockl_image_depth_3D(image));
}

// What HIP's functions take in place of a T: whole channels of the same size.
template <size_t Bytes> struct channels_of;
template <> struct channels_of<1> {
  typedef unsigned char type;
};
template <> struct channels_of<2> {
  typedef unsigned short type;
};
template <> struct channels_of<4> {
  typedef unsigned type;
};
template <> struct channels_of<8> {
  typedef uint2 type;
};
template <> struct channels_of<16> {
  typedef uint4 type;
};
template <class T> struct for_unit : channels_of<sizeof(T)> {};
template <class T, unsigned Count> struct for_unit<HIP_vector_type<T, Count>> {
  typedef typename std::conditional < sizeof(T) < 8, HIP_vector_type<T, Count>,
      HIP_vector_type<unsigned, Count<3 ? 2 * Count : 4>>::type type;
};
#endif

// HIP's arrays have no layers or faces, for which `Axes` is 0.
template <int Axes, bool Writes, class T>
CU2HIP_SAMPLER void access(T &value, hipSurfaceObject_t surface, int x, int y, int z,
                           hipSurfaceBoundaryMode mode) {
#if !__HIP_NO_IMAGE_SUPPORT
  if (!is_software(surface)) {
    typename for_unit<T>::type moved;
    if (Axes == 0) {
      cu2hip_trap();
    }
    if (mode == hipBoundaryModeClamp) {
      clamp_for_unit<T, Axes>(surface, x, y, z);
    }
    if (Writes) {
      __builtin_memcpy(static_cast<void *>(&moved), &value, sizeof moved);
      Axes == 1   ? ::surf1Dwrite(moved, surface, x)
      : Axes == 2 ? ::surf2Dwrite(moved, surface, x, y)
                  : ::surf3Dwrite(moved, surface, x, y, z);
    } else {
      Axes == 1   ? ::surf1Dread(&moved, surface, x)
      : Axes == 2 ? ::surf2Dread(&moved, surface, x, y)
                  : ::surf3Dread(&moved, surface, x, y, z);
      __builtin_memcpy(static_cast<void *>(&value), &moved, sizeof moved);
    }
    return;
  }
#endif
  T *const stored = element<T>(surface, x, y, z, mode);
  if (!Writes) {
    value = stored ? *stored : T();
  } else if (stored) {
    *stored = value;
  }
}

} // namespace sampler
} // namespace cu2hip

#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_SURFACE(shape, axes, coordinates, ...)                                              \
  template <class T>                                                                               \
  CU2HIP_SAMPLER void cu2hip_surf##shape##read(                                                    \
      T *value, hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                               \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    cu2hip::sampler::access<axes, false>(*value, surface, __VA_ARGS__, mode);                      \
  }                                                                                                \
  template <class T>                                                                               \
  CU2HIP_SAMPLER T cu2hip_surf##shape##read(hipSurfaceObject_t surface, CU2HIP_LIST coordinates,   \
                                            hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {   \
    T value;                                                                                       \
    cu2hip::sampler::access<axes, false>(value, surface, __VA_ARGS__, mode);                       \
    return value;                                                                                  \
  }                                                                                                \
  template <class T>                                                                               \
  CU2HIP_SAMPLER void cu2hip_surf##shape##write(                                                   \
      T value, hipSurfaceObject_t surface, CU2HIP_LIST coordinates,                                \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    cu2hip::sampler::access<axes, true>(value, surface, __VA_ARGS__, mode);                        \
  }

CU2HIP_SURFACE(1D, 1, (int x), x, 0, 0)
CU2HIP_SURFACE(2D, 2, (int x, int y), x, y, 0)
CU2HIP_SURFACE(3D, 3, (int x, int y, int z), x, y, z)
CU2HIP_SURFACE(1DLayered, 0, (int x, int layer), x, 0, layer)
CU2HIP_SURFACE(2DLayered, 0, (int x, int y, int layer), x, y, layer)
CU2HIP_SURFACE(Cubemap, 0, (int x, int y, int face), x, y, face)
CU2HIP_SURFACE(CubemapLayered, 0, (int x, int y, int face), x, y, face)

#undef CU2HIP_SURFACE
#undef CU2HIP_LIST

#elif CU2HIP_NVIDIA
#define cu2hip_surf1Dread surf1Dread
#define cu2hip_surf1Dwrite surf1Dwrite
#define cu2hip_surf2Dread surf2Dread
#define cu2hip_surf2Dwrite surf2Dwrite
#define cu2hip_surf3Dread surf3Dread
#define cu2hip_surf3Dwrite surf3Dwrite
#define cu2hip_surf1DLayeredread surf1DLayeredread
#define cu2hip_surf1DLayeredwrite surf1DLayeredwrite
#define cu2hip_surf2DLayeredread surf2DLayeredread
#define cu2hip_surf2DLayeredwrite surf2DLayeredwrite
#define cu2hip_surfCubemapread surfCubemapread
#define cu2hip_surfCubemapwrite surfCubemapwrite
#define cu2hip_surfCubemapLayeredread surfCubemapLayeredread
#define cu2hip_surfCubemapLayeredwrite surfCubemapLayeredwrite
#endif

#endif
