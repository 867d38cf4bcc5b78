// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The driver API's arrays, texture objects and surface objects, through the runtime API's.
#ifndef CU2HIP_COMPAT_DRIVER_TEXTURES_H
#define CU2HIP_COMPAT_DRIVER_TEXTURES_H

#include "array_copies.h"
#include "deviceptr_structs.h"
#include "texture_objects.h"

#if CU2HIP_AMD

static inline hipChannelFormatDesc cu2hip_format_from(hipArray_Format format, unsigned channels) {
  const int is_float = format == HIP_AD_FORMAT_HALF || format == HIP_AD_FORMAT_FLOAT;
  const int is_signed = !is_float && format >= HIP_AD_FORMAT_SIGNED_INT8;
  const int bits =
      is_float ? (int)format : 8 << ((format - (is_signed ? HIP_AD_FORMAT_SIGNED_INT8 : 1)) & 3);
  const hipChannelFormatDesc made = {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0,
                                     channels > 3 ? bits : 0,
                                     is_float    ? hipChannelFormatKindFloat
                                     : is_signed ? hipChannelFormatKindSigned
                                                 : hipChannelFormatKindUnsigned};
  return made;
}

static inline hipArray_Format cu2hip_driver_format(const hipChannelFormatDesc *format,
                                                   unsigned *channels) {
  *channels = format->z ? 4 : format->y ? 2 : 1;
  return (hipArray_Format)(format->f == hipChannelFormatKindFloat
                               ? format->x
                               : format->x / 16 + (format->f == hipChannelFormatKindSigned
                                                       ? HIP_AD_FORMAT_SIGNED_INT8
                                                       : HIP_AD_FORMAT_UNSIGNED_INT8));
}

static inline hipError_t cu2hipArray3DCreate(hipArray_t *array,
                                             const HIP_ARRAY3D_DESCRIPTOR *shape) {
  const hipChannelFormatDesc format = cu2hip_format_from(shape->Format, shape->NumChannels);
  return cu2hipMalloc3DArray(
      array, &format, make_hipExtent(shape->Width, shape->Height, shape->Depth), shape->Flags);
}

static inline hipError_t cu2hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *shape) {
  const hipChannelFormatDesc format = cu2hip_format_from(shape->Format, shape->NumChannels);
  return cu2hipMallocArray(array, &format, shape->Width, shape->Height, 0);
}

static inline hipError_t cu2hipMipmappedArrayCreate(hipMipmappedArray_t *array,
                                                    const HIP_ARRAY3D_DESCRIPTOR *shape,
                                                    unsigned level_count) {
  const hipChannelFormatDesc format = cu2hip_format_from(shape->Format, shape->NumChannels);
  return cu2hipMallocMipmappedArray(array, &format,
                                    make_hipExtent(shape->Width, shape->Height, shape->Depth),
                                    level_count, shape->Flags);
}

static inline hipError_t cu2hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *shape,
                                                    hipArray_t array) {
  hipChannelFormatDesc format;
  hipExtent size;
  const hipError_t error = cu2hipArrayGetInfo(&format, &size, &shape->Flags, array);
  if (error == hipSuccess) {
    shape->Width = size.width;
    shape->Height = size.height;
    shape->Depth = size.depth;
    shape->Format = cu2hip_driver_format(&format, &shape->NumChannels);
  }
  return error;
}

static inline hipError_t cu2hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *shape, hipArray_t array) {
  HIP_ARRAY3D_DESCRIPTOR all;
  const hipError_t error = cu2hipArray3DGetDescriptor(&all, array);
  if (error == hipSuccess) {
    const HIP_ARRAY_DESCRIPTOR flat = {all.Width, all.Height, all.Format, all.NumChannels};
    *shape = flat;
  }
  return error;
}

#define cu2hipMemcpyHtoA(to, offset, from, bytes)                                                  \
  cu2hipMemcpyToArray(to, offset, 0, from, bytes, hipMemcpyHostToDevice)
#define cu2hipMemcpyAtoH(to, from, offset, bytes)                                                  \
  cu2hipMemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToHost)
#define cu2hipMemcpyHtoAAsync(to, offset, from, bytes, stream)                                     \
  cu2hipMemcpyToArrayAsync(to, offset, 0, from, bytes, hipMemcpyHostToDevice, stream)
#define cu2hipMemcpyAtoHAsync(to, from, offset, bytes, stream)                                     \
  cu2hipMemcpyFromArrayAsync(to, from, offset, 0, bytes, hipMemcpyDeviceToHost, stream)
#define cu2hipMemcpyDtoA(to, offset, from, bytes)                                                  \
  cu2hipMemcpyToArray(to, offset, 0, CU2HIP_DEVICEPTR(from), bytes, hipMemcpyDeviceToDevice)
#define cu2hipMemcpyAtoD(to, from, offset, bytes)                                                  \
  cu2hipMemcpyFromArray(CU2HIP_DEVICEPTR(to), from, offset, 0, bytes, hipMemcpyDeviceToDevice)
#define cu2hipMemcpyAtoA(to, to_offset, from, offset, bytes)                                       \
  cu2hipMemcpyArrayToArray(to, to_offset, 0, from, offset, 0, bytes, hipMemcpyDeviceToDevice)

// Linear and pitched memory start alike in both APIs, and so do the two kinds of array.
static inline hipResourceDesc cu2hip_resource_from(const cu2hipResourceDesc *given) {
  hipResourceDesc made;
  memset(&made, 0, sizeof made);
  made.resType = (hipResourceType)given->resType;
  made.res.array.array = given->res.array.hArray;
  if (made.resType == hipResourceTypeLinear || made.resType == hipResourceTypePitch2D) {
    made.res.pitch2D.desc =
        cu2hip_format_from(given->res.pitch2D.format, given->res.pitch2D.numChannels);
    made.res.pitch2D.width = given->res.pitch2D.width;
    made.res.pitch2D.height = given->res.pitch2D.height;
    made.res.pitch2D.pitchInBytes = given->res.pitch2D.pitchInBytes;
  }
  return made;
}

static inline hipError_t cu2hipTexObjectCreate(hipTextureObject_t *object,
                                               const cu2hipResourceDesc *resource,
                                               const HIP_TEXTURE_DESC *given,
                                               const HIP_RESOURCE_VIEW_DESC *view) {
  const hipResourceDesc described = cu2hip_resource_from(resource);
  const cu2hip_array *const array = cu2hip_array_in(&described);
  hipChannelFormatDesc format = array ? array->format : described.res.linear.desc;
  if (!array && described.resType == hipResourceTypeArray) {
    (void)cu2hipGetChannelDesc(&format, described.res.array.array);
  }
  hipTextureDesc how;
  memcpy(how.addressMode, given->addressMode, sizeof how.addressMode);
  memcpy(how.borderColor, given->borderColor, sizeof how.borderColor);
  how.filterMode = (enum hipTextureFilterMode)given->filterMode;
  how.readMode = given->flags & HIP_TRSF_READ_AS_INTEGER || format.x == 32 ||
                         format.f == hipChannelFormatKindFloat
                     ? hipReadModeElementType
                     : hipReadModeNormalizedFloat;
  how.sRGB = (given->flags & HIP_TRSF_SRGB) != 0;
  how.normalizedCoords = (given->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  how.maxAnisotropy = given->maxAnisotropy;
  how.mipmapFilterMode = (enum hipTextureFilterMode)given->mipmapFilterMode;
  how.mipmapLevelBias = given->mipmapLevelBias;
  how.minMipmapLevelClamp = given->minMipmapLevelClamp;
  how.maxMipmapLevelClamp = given->maxMipmapLevelClamp;
  struct hipResourceViewDesc seen; // the driver's starts with the same members
  return cu2hipCreateTextureObject(
      object, &described, &how,
      view ? (struct hipResourceViewDesc *)memcpy(&seen, view, sizeof seen) : NULL);
}

static inline hipError_t cu2hipSurfObjectCreate(hipSurfaceObject_t *object,
                                                const cu2hipResourceDesc *resource) {
  const hipResourceDesc described = cu2hip_resource_from(resource);
  return cu2hipCreateSurfaceObject(object, &described);
}

static inline hipError_t cu2hipTexObjectGetResourceDesc(cu2hipResourceDesc *resource,
                                                        hipTextureObject_t object) {
  hipResourceDesc found;
  const hipError_t error = cu2hipGetTextureObjectResourceDesc(&found, object);
  if (error != hipSuccess) {
    return error;
  }
  memset(resource, 0, sizeof *resource);
  resource->resType = (HIPresourcetype)found.resType;
  resource->res.array.hArray = found.res.array.array;
  if (found.resType == hipResourceTypeLinear || found.resType == hipResourceTypePitch2D) {
    resource->res.pitch2D.format =
        cu2hip_driver_format(&found.res.pitch2D.desc, &resource->res.pitch2D.numChannels);
    resource->res.pitch2D.width = found.res.pitch2D.width;
    resource->res.pitch2D.height = found.res.pitch2D.height;
    resource->res.pitch2D.pitchInBytes = found.res.pitch2D.pitchInBytes;
  }
  return hipSuccess;
}

static inline hipError_t cu2hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *given,
                                                       hipTextureObject_t object) {
  hipTextureDesc how;
  const hipError_t error = cu2hipGetTextureObjectTextureDesc(&how, object);
  if (error != hipSuccess) {
    return error;
  }
  memset(given, 0, sizeof *given);
  memcpy(given->addressMode, how.addressMode, sizeof how.addressMode);
  memcpy(given->borderColor, how.borderColor, sizeof how.borderColor);
  given->filterMode = (HIPfilter_mode)how.filterMode;
  given->flags = (how.readMode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0) |
                 (how.sRGB ? HIP_TRSF_SRGB : 0) |
                 (how.normalizedCoords ? HIP_TRSF_NORMALIZED_COORDINATES : 0);
  given->maxAnisotropy = how.maxAnisotropy;
  given->mipmapFilterMode = (HIPfilter_mode)how.mipmapFilterMode;
  given->mipmapLevelBias = how.mipmapLevelBias;
  given->minMipmapLevelClamp = how.minMipmapLevelClamp;
  given->maxMipmapLevelClamp = how.maxMipmapLevelClamp;
  return hipSuccess;
}

#define cu2hipTexObjectGetResourceViewDesc(view, object)                                           \
  cu2hipGetTextureObjectResourceViewDesc((struct hipResourceViewDesc *)(view), object)

// A module's texture reference takes only HIP's own arrays.
#define cu2hipTexRefSetArray(reference, array, flags)                                              \
  (cu2hip_array_of(array) ? hipErrorNotSupported : hipTexRefSetArray(reference, array, flags))
#define cu2hipTexRefSetMipmappedArray(reference, array, flags)                                     \
  (cu2hip_array_of(array) ? hipErrorNotSupported                                                   \
                          : hipTexRefSetMipmappedArray(reference, array, flags))

#elif CU2HIP_NVIDIA
#define cu2hipArray3DCreate(...) hipCUResultTohipError(cuArray3DCreate(__VA_ARGS__))
#define cu2hipArrayCreate(...) hipCUResultTohipError(cuArrayCreate(__VA_ARGS__))
#define cu2hipMipmappedArrayCreate(...) hipCUResultTohipError(cuMipmappedArrayCreate(__VA_ARGS__))
#define cu2hipArray3DGetDescriptor(...) hipCUResultTohipError(cuArray3DGetDescriptor(__VA_ARGS__))
#define cu2hipArrayGetDescriptor(...) hipCUResultTohipError(cuArrayGetDescriptor(__VA_ARGS__))
#define cu2hipMemcpyHtoA(...) hipCUResultTohipError(cuMemcpyHtoA(__VA_ARGS__))
#define cu2hipMemcpyAtoH(...) hipCUResultTohipError(cuMemcpyAtoH(__VA_ARGS__))
#define cu2hipMemcpyHtoAAsync(...) hipCUResultTohipError(cuMemcpyHtoAAsync(__VA_ARGS__))
#define cu2hipMemcpyAtoHAsync(...) hipCUResultTohipError(cuMemcpyAtoHAsync(__VA_ARGS__))
#define cu2hipMemcpyDtoA(...) hipCUResultTohipError(cuMemcpyDtoA(__VA_ARGS__))
#define cu2hipMemcpyAtoD(...) hipCUResultTohipError(cuMemcpyAtoD(__VA_ARGS__))
#define cu2hipMemcpyAtoA(...) hipCUResultTohipError(cuMemcpyAtoA(__VA_ARGS__))
#endif

#endif
