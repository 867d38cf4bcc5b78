// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Makes texture and surface objects. One that the texture unit cannot serve is a description in
// device memory, from which kernels sample in software. Its handle has the lowest bit set.
#ifndef CU2HIP_COMPAT_TEXTURE_OBJECTS_H
#define CU2HIP_COMPAT_TEXTURE_OBJECTS_H

#include "arrays.h"

#if CU2HIP_AMD

typedef struct cu2hip_image {
  char *texels;
  size_t pitch;
  int size[3]; // at least 1; layers and faces count as depth
} cu2hip_image;

typedef struct cu2hip_texture {
  hipTextureDesc how;
  hipChannelFormatDesc format;
  float border[4]; // as a fetch gives it
  int level_count;
  cu2hip_image levels[cu2hip_most_levels];
  hipResourceDesc resource;
  struct hipResourceViewDesc view;
} cu2hip_texture;

static inline cu2hip_image cu2hip_make_image(void *texels, size_t pitch, hipExtent size) {
  const cu2hip_image image = {(char *)texels,
                              pitch,
                              {(int)size.width, (int)cu2hip_at_least_one(size.height),
                               (int)cu2hip_at_least_one(size.depth)}};
  return image;
}

// Null where the resource is no array in plain memory.
static inline const cu2hip_array *cu2hip_array_in(const hipResourceDesc *resource) {
  return resource->resType == hipResourceTypeArray ? cu2hip_array_of(resource->res.array.array)
         : resource->resType == hipResourceTypeMipmappedArray
             ? cu2hip_array_of(resource->res.mipmap.mipmap)
             : NULL;
}

// Fills in the format and the levels. 0 if CUDA refuses such a resource.
static inline int cu2hip_describe(cu2hip_texture *made) {
  const hipResourceDesc *const resource = &made->resource;
  const cu2hip_array *const array = cu2hip_array_in(resource);
  if (array) {
    made->format = array->format;
    made->level_count = resource->resType == hipResourceTypeArray ? 1 : (int)array->level_count;
    for (int i = 0; i < made->level_count; i++) {
      made->levels[i] = cu2hip_make_image(array[i].texels, array[i].pitch, array[i].size);
    }
    return 1;
  }
  made->format = resource->res.linear.desc; // the two kinds of memory start alike
  made->level_count = 1;
  if (!cu2hip_is_format(&made->format) || !resource->res.linear.devPtr) {
    return 0;
  }
  const size_t unit = cu2hip_texel_bytes(&made->format);
  if (resource->resType == hipResourceTypeLinear) {
    const size_t count = resource->res.linear.sizeInBytes / unit;
    made->levels[0] =
        cu2hip_make_image(resource->res.linear.devPtr, 0,
                          make_hipExtent(count < 0x7fffffff ? count : 0x7fffffff, 0, 0));
    return 1;
  }
  const hipExtent size =
      make_hipExtent(resource->res.pitch2D.width, resource->res.pitch2D.height, 0);
  made->levels[0] =
      cu2hip_make_image(resource->res.pitch2D.devPtr, resource->res.pitch2D.pitchInBytes, size);
  return cu2hip_is_shape(size, 0) && size.width * unit <= resource->res.pitch2D.pitchInBytes;
}

// A view may choose levels and layers, and another uncompressed format of the same size.
static inline int cu2hip_apply_view(cu2hip_texture *made) {
  static const struct {
    int bits;
    hipChannelFormatKind kind;
  } formats[] = {{8, hipChannelFormatKindUnsigned},  {8, hipChannelFormatKindSigned},
                 {16, hipChannelFormatKindUnsigned}, {16, hipChannelFormatKindSigned},
                 {32, hipChannelFormatKindUnsigned}, {32, hipChannelFormatKindSigned},
                 {16, hipChannelFormatKindFloat},    {32, hipChannelFormatKindFloat}};
  const struct hipResourceViewDesc *const view = &made->view;
  const cu2hip_array *const array = cu2hip_array_in(&made->resource);
  if (!array || view->format > hipResViewFormatFloat4 ||
      view->firstMipmapLevel > view->lastMipmapLevel ||
      view->lastMipmapLevel >= (unsigned)made->level_count || view->firstLayer > view->lastLayer) {
    return 0;
  }
  if (view->format != hipResViewFormatNone) {
    const int index = (int)view->format - 1, bits = formats[index / 3].bits,
              more = index % 3 == 2 ? bits : 0;
    const hipChannelFormatDesc format = {bits, index % 3 ? bits : 0, more, more,
                                         formats[index / 3].kind};
    made->format = format;
  }
  const unsigned faces = array->flags & hipArrayCubemap ? 6 : 1;
  made->level_count = (int)(view->lastMipmapLevel - view->firstMipmapLevel + 1);
  for (int i = 0; i < made->level_count; i++) {
    cu2hip_image *const level = &made->levels[i];
    *level = made->levels[(unsigned)i + view->firstMipmapLevel];
    if (array->flags & hipArrayLayered) {
      level->texels += level->pitch * (size_t)level->size[1] * view->firstLayer * faces;
      level->size[2] = (int)((view->lastLayer - view->firstLayer + 1) * faces);
    }
  }
  return cu2hip_texel_bytes(&made->format) == cu2hip_texel_bytes(&array->format) &&
         (size_t)view->lastLayer * faces < cu2hip_at_least_one(array->size.depth);
}

// Integers are filtered only as fractions, and those of 32 bits are never fractions.
static inline int cu2hip_can_sample(const cu2hip_texture *made) {
  const int filters = made->how.filterMode == hipFilterModeLinear &&
                      made->resource.resType != hipResourceTypeLinear;
  return made->format.f == hipChannelFormatKindFloat ||
         (made->how.readMode == hipReadModeNormalizedFloat ? made->format.x < 32 : !filters);
}

// A border colour is what a texel of the format could hold. For an integer that is its low bits.
static inline float cu2hip_border_channel(const cu2hip_texture *made, float colour) {
  const int bits = made->format.x, is_signed = made->format.f == hipChannelFormatKindSigned;
  unsigned word;
  if (bits < 32 && made->format.f != hipChannelFormatKindFloat &&
      made->how.readMode == hipReadModeNormalizedFloat) {
    const float most = (float)((1 << (bits - is_signed)) - 1), least = (float)-is_signed;
    const float steps = most * (colour > 1 ? 1 : colour > least ? colour : least);
    return (float)(int)(steps + (steps < 0 ? -0.499f : 0.499f)) / most;
  }
  memcpy(&word, &colour, sizeof word);
  if (made->format.f == hipChannelFormatKindFloat) {
    word &= bits == 16 ? ~0x1fffu : ~0u;
  } else {
    word <<= 32 - bits;
    word = is_signed ? (unsigned)((int)word >> (32 - bits)) : word >> (32 - bits);
  }
  memcpy(&colour, &word, sizeof word);
  return colour;
}

static inline hipError_t cu2hip_upload(void *handle, const cu2hip_texture *made) {
  char *copy = NULL;
  hipError_t error = hipMalloc((void **)&copy, sizeof *made);
  if (error == hipSuccess &&
      (error = hipMemcpy(copy, made, sizeof *made, hipMemcpyHostToDevice)) == hipSuccess) {
    copy++;
    memcpy(handle, (const void *)&copy, sizeof copy);
  }
  return error;
}

static inline int cu2hip_has_border_colour(const hipTextureDesc *how) {
  const float *const colour = how->borderColor;
  return (colour[0] != 0 || colour[1] != 0 || colour[2] != 0 || colour[3] != 0) &&
         (how->addressMode[0] == hipAddressModeBorder ||
          how->addressMode[1] == hipAddressModeBorder ||
          how->addressMode[2] == hipAddressModeBorder);
}

// The texture unit reads memory whose start and rows are aligned to 256 bytes.
static inline int cu2hip_unit_reads_memory(const cu2hip_texture *made) {
  return !cu2hip_array_in(&made->resource) && !cu2hip_has_border_colour(&made->how) &&
         !made->how.sRGB &&
         (cu2hip_unit_tells_axes_apart || made->resource.resType == hipResourceTypeLinear ||
          made->how.addressMode[0] == made->how.addressMode[1]) &&
         ((uintptr_t)made->levels[0].texels | made->levels[0].pitch) % 256 == 0 &&
         cu2hip_has_texture_unit(made->how.filterMode == hipFilterModeLinear);
}

static inline hipError_t cu2hipCreateTextureObject(hipTextureObject_t *object,
                                                   const hipResourceDesc *resource,
                                                   const hipTextureDesc *how,
                                                   const struct hipResourceViewDesc *view) {
  if (!object || !resource || !how) {
    return cu2hip_invalid_value();
  }
  if (resource->resType != hipResourceTypeLinear && resource->resType != hipResourceTypePitch2D &&
      !cu2hip_array_in(resource)) {
    return cu2hip_has_border_colour(how) ? hipErrorNotSupported
                                         : hipCreateTextureObject(object, resource, how, view);
  }
  cu2hip_texture made;
  memset(&made, 0, sizeof made);
  made.how = *how;
  made.resource = *resource;
  made.view = view ? *view : made.view;
  if (!cu2hip_describe(&made) || (view && !cu2hip_apply_view(&made)) || !cu2hip_can_sample(&made)) {
    return cu2hip_invalid_value();
  }
  if (cu2hip_unit_reads_memory(&made)) {
    if (hipCreateTextureObject(object, resource, how, view) == hipSuccess) {
      return hipSuccess;
    }
    (void)hipGetLastError(); // it is past one of the unit's limits
  }
  for (int i = 0; i < 4; i++) {
    made.border[i] = cu2hip_border_channel(&made, how->borderColor[i]);
  }
  return cu2hip_upload((void *)object, &made);
}

static inline hipError_t cu2hipCreateSurfaceObject(hipSurfaceObject_t *object,
                                                   const hipResourceDesc *resource) {
  if (!object || !resource || !cu2hip_array_in(resource)) {
    return hipCreateSurfaceObject(object, resource);
  }
  cu2hip_texture made;
  memset(&made, 0, sizeof made);
  made.resource = *resource;
  return cu2hip_describe(&made) ? cu2hip_upload((void *)object, &made) : cu2hip_invalid_value();
}

static inline hipError_t cu2hipDestroyTextureObject(hipTextureObject_t object) {
  return !object || cu2hip_software_of(object) ? hipFree(cu2hip_software_of(object))
                                               : hipDestroyTextureObject(object);
}

static inline hipError_t cu2hipDestroySurfaceObject(hipSurfaceObject_t object) {
  return !object || cu2hip_software_of(object) ? hipFree(cu2hip_software_of(object))
                                               : hipDestroySurfaceObject(object);
}

#define CU2HIP_READ_BACK(name, Type, member)                                                       \
  static inline hipError_t cu2hip##name(Type *to, hipTextureObject_t object) {                     \
    const cu2hip_texture *const own = (const cu2hip_texture *)cu2hip_software_of(object);          \
    return own ? hipMemcpy(to, &own->member, sizeof *to, hipMemcpyDeviceToHost)                    \
               : hip##name(to, object);                                                            \
  }
CU2HIP_READ_BACK(GetTextureObjectResourceDesc, hipResourceDesc, resource)
CU2HIP_READ_BACK(GetTextureObjectResourceViewDesc, struct hipResourceViewDesc, view)
CU2HIP_READ_BACK(GetTextureObjectTextureDesc, hipTextureDesc, how)
#undef CU2HIP_READ_BACK

#elif CU2HIP_NVIDIA
#define cu2hipCreateTextureObject(...) hipCUDAErrorTohipError(cudaCreateTextureObject(__VA_ARGS__))
#define cu2hipCreateSurfaceObject(...) hipCUDAErrorTohipError(cudaCreateSurfaceObject(__VA_ARGS__))
#define cu2hipDestroyTextureObject(...)                                                            \
  hipCUDAErrorTohipError(cudaDestroyTextureObject(__VA_ARGS__))
#define cu2hipDestroySurfaceObject(...)                                                            \
  hipCUDAErrorTohipError(cudaDestroySurfaceObject(__VA_ARGS__))
#define cu2hipGetTextureObjectResourceDesc(...)                                                    \
  hipCUDAErrorTohipError(cudaGetTextureObjectResourceDesc(__VA_ARGS__))
#define cu2hipGetTextureObjectResourceViewDesc(...)                                                \
  hipCUDAErrorTohipError(cudaGetTextureObjectResourceViewDesc(__VA_ARGS__))
#define cu2hipGetTextureObjectTextureDesc(...)                                                     \
  hipCUDAErrorTohipError(cudaGetTextureObjectTextureDesc(__VA_ARGS__))
#endif

#endif
