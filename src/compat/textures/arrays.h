// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Arrays on every AMD GPU. Where the GPU's texture unit does an array justice, it is HIP's own. Any
// other is plain device memory, which kernels sample in software. Its handle has the lowest bit
// set. Define CU2HIP_SOFTWARE_TEXTURES to use no texture unit at all.
#ifndef CU2HIP_COMPAT_ARRAYS_H
#define CU2HIP_COMPAT_ARRAYS_H

#include "base.h"

#if CU2HIP_AMD
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#define CU2HIP_DEFAULT(value) = value
#else
#define CU2HIP_DEFAULT(value)
#endif

enum { cu2hip_most_levels = 17 };

typedef struct cu2hip_array {
  char *texels;
  size_t pitch;
  hipExtent size; // as it was asked for: 0 along an axis that it lacks, and layers as depth
  hipChannelFormatDesc format;
  unsigned flags;
  unsigned level_count; // of a mipmapped array, whose levels lie side by side
} cu2hip_array;

// What a handle of any kind stands for, or null if it is HIP's.
static inline void *cu2hip_software_of(const void *handle) {
  return (uintptr_t)handle & 1 ? (char *)handle - 1 : NULL;
}

static inline cu2hip_array *cu2hip_array_of(const void *handle) {
  return (cu2hip_array *)cu2hip_software_of(handle);
}

// As in CUDA, it also leaves that error for hipGetLastError.
static inline hipError_t cu2hip_invalid_value(void) {
  int *const nowhere = NULL;
  return hipGetDeviceCount(nowhere);
}

static inline size_t cu2hip_at_least_one(size_t count) {
  return count ? count : 1;
}

static inline size_t cu2hip_texel_bytes(const hipChannelFormatDesc *format) {
  return (size_t)(format->x + format->y + format->z + format->w) / 8;
}

// One, two or four channels of one size.
static inline int cu2hip_is_format(const hipChannelFormatDesc *format) {
  return format && (unsigned)format->f <= hipChannelFormatKindFloat &&
         (format->x == 32 || format->x == 16 ||
          (format->x == 8 && format->f != hipChannelFormatKindFloat)) &&
         format->z == format->w && (format->y == format->x || format->y == 0) &&
         (format->z == format->y || format->z == 0);
}

// HIP refuses to filter on gfx90a, and gfx942 and gfx950 have no texture unit.
static inline int cu2hip_has_texture_unit(int must_filter) {
#ifdef CU2HIP_SOFTWARE_TEXTURES
  (void)must_filter;
  return 0;
#else
  int device = 0, has_unit = 0;
  hipDeviceProp_t all;
  return hipGetDevice(&device) == hipSuccess &&
         hipDeviceGetAttribute(&has_unit, hipDeviceAttributeImageSupport, device) == hipSuccess &&
         has_unit &&
         (!must_filter || (hipGetDeviceProperties(&all, device) == hipSuccess &&
                           strncmp(all.gcnArchName, "gfx90a", 6) != 0));
#endif
}

// Older releases of HIP give every axis the address mode of the first.
enum { cu2hip_unit_tells_axes_apart = CU2HIP_ROCM_SINCE(7, 0) };

// The flags ask for layers, cube maps, surfaces or gathering, each of which HIP gets wrong.
static inline int cu2hip_suits_texture_unit(hipExtent size, unsigned flags) {
  return flags == 0 && (cu2hip_unit_tells_axes_apart || size.height == 0) &&
         cu2hip_has_texture_unit(1);
}

static inline int cu2hip_is_shape(hipExtent size, unsigned flags) {
  const int is_layered = (flags & hipArrayLayered) != 0;
  if (size.width == 0 || (size.width | size.height | size.depth) >> 20) {
    return 0;
  }
  if (flags & hipArrayCubemap) {
    return size.width == size.height && size.depth &&
           (is_layered ? size.depth % 6 == 0 : size.depth == 6);
  }
  return is_layered ? size.depth != 0 : size.height || !size.depth;
}

static inline hipError_t cu2hip_free_levels(cu2hip_array *levels) {
  hipError_t error = hipSuccess;
  for (unsigned i = 0; i < levels->level_count; i++) {
    const hipError_t own = hipFree(levels[i].texels);
    error = error == hipSuccess ? own : error;
  }
  free(levels);
  return error;
}

// Each level is half as large as the one before, and none follows that of one texel.
static inline hipError_t cu2hip_make_levels(void *handle, const hipChannelFormatDesc *format,
                                            hipExtent size, unsigned wanted, unsigned flags) {
  if (!handle || !cu2hip_is_format(format) || !cu2hip_is_shape(size, flags)) {
    return cu2hip_invalid_value();
  }
  const int is_volume = !(flags & (hipArrayLayered | hipArrayCubemap));
  const size_t all_axes = size.width | size.height | (is_volume ? size.depth : 0);
  unsigned count = 1;
  while (count < wanted && count < cu2hip_most_levels && all_axes >> count) {
    count++;
  }
  cu2hip_array *const levels = (cu2hip_array *)calloc(count, sizeof *levels);
  if (!levels) {
    return hipErrorOutOfMemory;
  }
  levels->level_count = count;
  for (unsigned i = 0; i < count; i++) {
    cu2hip_array *const level = &levels[i];
    level->size.width = cu2hip_at_least_one(size.width >> i);
    level->size.height = size.height ? cu2hip_at_least_one(size.height >> i) : 0;
    level->size.depth = size.depth && is_volume ? cu2hip_at_least_one(size.depth >> i) : size.depth;
    level->pitch = level->size.width * cu2hip_texel_bytes(format);
    level->format = *format;
    level->flags = flags;
    const hipError_t error =
        hipMalloc((void **)&level->texels, level->pitch * cu2hip_at_least_one(level->size.height) *
                                               cu2hip_at_least_one(level->size.depth));
    if (error != hipSuccess) {
      (void)cu2hip_free_levels(levels);
      return error;
    }
  }
  const char *const marked = (char *)levels + 1;
  memcpy(handle, (const void *)&marked, sizeof marked);
  return hipSuccess;
}

// The two Software forms serve a program that sets a border colour, which HIP ignores.
static inline hipError_t cu2hipMalloc3DSoftwareArray(hipArray_t *array,
                                                     const hipChannelFormatDesc *format,
                                                     hipExtent size,
                                                     unsigned flags CU2HIP_DEFAULT(0)) {
  return cu2hip_make_levels((void *)array, format, size, 1, flags);
}

static inline hipError_t cu2hipMallocSoftwareArray(hipArray_t *array,
                                                   const hipChannelFormatDesc *format, size_t width,
                                                   size_t height CU2HIP_DEFAULT(0),
                                                   unsigned flags CU2HIP_DEFAULT(0)) {
  return cu2hipMalloc3DSoftwareArray(array, format, make_hipExtent(width, height, 0), flags);
}

static inline hipError_t cu2hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format,
                                             hipExtent size, unsigned flags CU2HIP_DEFAULT(0)) {
  if (cu2hip_is_format(format) && cu2hip_is_shape(size, flags) &&
      cu2hip_suits_texture_unit(size, flags)) {
    if (hipMalloc3DArray(array, format, size, flags) == hipSuccess) {
      return hipSuccess;
    }
    (void)hipGetLastError(); // it is past one of the unit's limits
  }
  return cu2hipMalloc3DSoftwareArray(array, format, size, flags);
}

static inline hipError_t cu2hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format,
                                           size_t width, size_t height CU2HIP_DEFAULT(0),
                                           unsigned flags CU2HIP_DEFAULT(0)) {
  return cu2hipMalloc3DArray(array, format, make_hipExtent(width, height, 0), flags);
}

static inline hipError_t cu2hipMallocMipmappedArray(hipMipmappedArray_t *array,
                                                    const hipChannelFormatDesc *format,
                                                    hipExtent size, unsigned level_count,
                                                    unsigned flags CU2HIP_DEFAULT(0)) {
  return cu2hip_make_levels((void *)array, format, size, level_count, flags);
}

static inline hipError_t
cu2hipGetMipmappedArrayLevel(hipArray_t *level, hipMipmappedArray_const_t array, unsigned index) {
  cu2hip_array *const own = cu2hip_array_of(array);
  if (!own) {
    return hipGetMipmappedArrayLevel(level, array, index);
  }
  if (!level || index >= own->level_count) {
    return cu2hip_invalid_value();
  }
  *level = (hipArray_t)((char *)&own[index] + 1);
  return hipSuccess;
}

// As with other memory, freeing no array is no error. A level goes with its mipmapped array.
static inline hipError_t cu2hipFreeArray(hipArray_t array) {
  cu2hip_array *const own = cu2hip_array_of(array);
  return !array                  ? hipSuccess
         : !own                  ? hipFreeArray(array)
         : own->level_count == 1 ? cu2hip_free_levels(own)
                                 : hipSuccess;
}

static inline hipError_t cu2hipFreeMipmappedArray(hipMipmappedArray_t array) {
  cu2hip_array *const own = cu2hip_array_of(array);
  return !array ? hipSuccess : own ? cu2hip_free_levels(own) : hipFreeMipmappedArray(array);
}

static inline hipError_t cu2hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *size,
                                            unsigned *flags, hipArray_const_t array) {
  cu2hip_array found;
  if (cu2hip_array_of(array)) {
    found = *cu2hip_array_of(array);
  } else {
    const hipError_t error =
        hipArrayGetInfo(&found.format, &found.size, &found.flags, (hipArray_t)array);
    if (error != hipSuccess) {
      return error;
    }
  }
  if (format) {
    *format = found.format;
  }
  if (size) {
    *size = found.size;
  }
  if (flags) {
    *flags = found.flags;
  }
  return hipSuccess;
}

static inline hipError_t cu2hipGetChannelDesc(hipChannelFormatDesc *format,
                                              hipArray_const_t array) {
  return cu2hipArrayGetInfo(format, NULL, NULL, array);
}

#elif CU2HIP_NVIDIA
#define cu2hipMallocArray(...) hipCUDAErrorTohipError(cudaMallocArray(__VA_ARGS__))
#define cu2hipMalloc3DArray(...) hipCUDAErrorTohipError(cudaMalloc3DArray(__VA_ARGS__))
#define cu2hipMallocSoftwareArray(...) hipCUDAErrorTohipError(cudaMallocArray(__VA_ARGS__))
#define cu2hipMalloc3DSoftwareArray(...) hipCUDAErrorTohipError(cudaMalloc3DArray(__VA_ARGS__))
#define cu2hipMallocMipmappedArray(...)                                                            \
  hipCUDAErrorTohipError(cudaMallocMipmappedArray(__VA_ARGS__))
#define cu2hipGetMipmappedArrayLevel(...)                                                          \
  hipCUDAErrorTohipError(cudaGetMipmappedArrayLevel(__VA_ARGS__))
#define cu2hipFreeArray(...) hipCUDAErrorTohipError(cudaFreeArray(__VA_ARGS__))
#define cu2hipFreeMipmappedArray(...) hipCUDAErrorTohipError(cudaFreeMipmappedArray(__VA_ARGS__))
#define cu2hipArrayGetInfo(...) hipCUDAErrorTohipError(cudaArrayGetInfo(__VA_ARGS__))
#define cu2hipGetChannelDesc(...) hipCUDAErrorTohipError(cudaGetChannelDesc(__VA_ARGS__))
#endif

#endif
