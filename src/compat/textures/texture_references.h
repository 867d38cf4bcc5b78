// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Binds the texture references of CUDA 11 and earlier, by giving each a texture object.
#ifndef CU2HIP_COMPAT_TEXTURE_REFERENCES_H
#define CU2HIP_COMPAT_TEXTURE_REFERENCES_H

#include "texture_objects.h"

#if CU2HIP_AMD && defined(__cplusplus)
extern "C++" {

// Kernels read the reference's copy on the device.
inline hipError_t cu2hip_bind(const textureReference *bound, const hipResourceDesc *resource) {
  textureReference *const reference = const_cast<textureReference *>(bound);
  hipTextureDesc how = {};
  memcpy(how.addressMode, reference->addressMode, sizeof how.addressMode);
  how.filterMode = reference->filterMode;
  how.readMode = reference->readMode;
  how.sRGB = reference->sRGB;
  how.normalizedCoords = reference->normalized;
  how.maxAnisotropy = reference->maxAnisotropy;
  how.mipmapFilterMode = resource && resource->resType == hipResourceTypeMipmappedArray
                             ? reference->mipmapFilterMode
                             : hipFilterModePoint;
  how.mipmapLevelBias = reference->mipmapLevelBias;
  how.minMipmapLevelClamp = reference->minMipmapLevelClamp;
  how.maxMipmapLevelClamp = reference->maxMipmapLevelClamp;
  hipTextureObject_t made = nullptr;
  hipError_t error =
      resource ? cu2hipCreateTextureObject(&made, resource, &how, nullptr) : hipSuccess;
  if (error == hipSuccess) {
    error = cu2hipDestroyTextureObject(reference->textureObject);
    reference->textureObject = made;
  }
  return error != hipSuccess ? error : hipMemcpyToSymbol((const void *)bound, bound, sizeof *bound);
}

// A setting that changes after the binding counts from the next launch. So in
// `cu2hip_rebinding(image).normalized = 1` a temporary binds anew when the statement ends.
struct cu2hip_rebinder {
  const textureReference *reference;
  ~cu2hip_rebinder() {
    hipResourceDesc resource;
    if (reference->textureObject &&
        cu2hipGetTextureObjectResourceDesc(&resource, reference->textureObject) == hipSuccess) {
      (void)cu2hip_bind(reference, &resource);
    }
  }
};
template <class T> T *cu2hip_rebinding(T *reference, cu2hip_rebinder &&later = {}) {
  later.reference = reference;
  return reference;
}
template <class T> T &cu2hip_rebinding(T &reference, cu2hip_rebinder &&later = {}) {
  later.reference = &reference;
  return reference;
}

// Each takes a reference or its address, and a format or its address.
template <class T> struct cu2hip_either {
  const T *pointer;
  cu2hip_either(const T *given) : pointer(given) {}
  cu2hip_either(const T &given) : pointer(&given) {}
};
typedef cu2hip_either<textureReference> cu2hip_reference;
typedef cu2hip_either<hipChannelFormatDesc> cu2hip_format;

inline hipError_t cu2hipUnbindTexture(cu2hip_reference reference) {
  return cu2hip_bind(reference.pointer, nullptr);
}

inline hipError_t cu2hipBindTexture(size_t *offset, cu2hip_reference reference, const void *memory,
                                    cu2hip_format format, size_t bytes = 0xffffffff) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {const_cast<void *>(memory), *format.pointer, bytes};
  if (offset) {
    *offset = 0;
  }
  return cu2hip_bind(reference.pointer, &resource);
}
inline hipError_t cu2hipBindTexture(size_t *offset, const textureReference &reference,
                                    const void *memory, size_t bytes = 0xffffffff) {
  return cu2hipBindTexture(offset, reference, memory, reference.channelDesc, bytes);
}

inline hipError_t cu2hipBindTexture2D(size_t *offset, cu2hip_reference reference,
                                      const void *memory, cu2hip_format format, size_t width,
                                      size_t height, size_t pitch) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {const_cast<void *>(memory), *format.pointer, width, height, pitch};
  if (offset) {
    *offset = 0;
  }
  return cu2hip_bind(reference.pointer, &resource);
}
inline hipError_t cu2hipBindTexture2D(size_t *offset, const textureReference &reference,
                                      const void *memory, size_t width, size_t height,
                                      size_t pitch) {
  return cu2hipBindTexture2D(offset, reference, memory, reference.channelDesc, width, height,
                             pitch);
}

// An array knows its format.
inline hipError_t cu2hipBindTextureToArray(cu2hip_reference reference, hipArray_const_t array,
                                           cu2hip_format = nullptr) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeArray;
  resource.res.array.array = const_cast<hipArray_t>(array);
  return cu2hip_bind(reference.pointer, &resource);
}

inline hipError_t cu2hipBindTextureToMipmappedArray(cu2hip_reference reference,
                                                    hipMipmappedArray_const_t array,
                                                    cu2hip_format = nullptr) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = const_cast<hipMipmappedArray_t>(array);
  return cu2hip_bind(reference.pointer, &resource);
}

} // extern "C++"
#elif CU2HIP_AMD || CU2HIP_NVIDIA
#define cu2hip_rebinding(reference) (reference)
#define cu2hipUnbindTexture hipUnbindTexture
#define cu2hipBindTexture hipBindTexture
#define cu2hipBindTexture2D hipBindTexture2D
#define cu2hipBindTextureToArray hipBindTextureToArray
#define cu2hipBindTextureToMipmappedArray hipBindTextureToMipmappedArray
#endif

#endif
