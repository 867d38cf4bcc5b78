// Arrays, texture objects and surface objects of one to three dimensions, without layers or
// mipmaps.
#include "runtime.h"

#include <algorithm>
#include <cmath>
#include <cstring>

struct hipArray {
  hipChannelFormatDesc format;
  hipPitchedPtr memory;
  size_t size[3]; // 0 in a dimension that it does not have
};

namespace {

struct Image : hipArray {
  hipTextureDesc sampler;
  hipResourceDesc resource;
};

union Channel {
  float real;
  u32 bits;
};

size_t bytes_of(const hipChannelFormatDesc &format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

char *texel_at(const Image &image, const int *at) {
  for (int axis = 0; axis < 3; axis++) {
    if (static_cast<size_t>(at[axis]) >= std::max<size_t>(image.size[axis], 1)) {
      return nullptr;
    }
  }
  return static_cast<char *>(image.memory.ptr) + at[0] * bytes_of(image.format) +
         (at[1] + at[2] * image.memory.ysize) * image.memory.pitch;
}

Channel decode(const Image &image, const char *bytes) {
  const int bits = image.format.x;
  Channel channel{};
  memcpy(&channel, bytes, bits / 8);
  if (image.format.f == hipChannelFormatKindFloat) {
    return bits == 32 ? channel
                      : Channel{static_cast<float>(
                            __builtin_bit_cast(_Float16, static_cast<u16>(channel.bits)))};
  }
  const bool is_signed = image.format.f == hipChannelFormatKindSigned;
  if (is_signed) {
    channel.bits = static_cast<int>(channel.bits << (32 - bits)) >> (32 - bits);
  }
  if (image.sampler.readMode == hipReadModeNormalizedFloat) {
    const float most = static_cast<float>((u64{1} << (bits - is_signed)) - 1);
    channel.real = std::max(static_cast<float>(static_cast<int>(channel.bits)) / most, -1.0f);
  }
  return channel;
}

int addressed(int index, int size, hipTextureAddressMode mode, bool normalized) {
  const int twice = ((index % (2 * size)) + 2 * size) % (2 * size);
  if (normalized && mode == hipAddressModeWrap) {
    return twice % size;
  }
  if (normalized && mode == hipAddressModeMirror) {
    return std::min(twice, 2 * size - 1 - twice);
  }
  return mode == hipAddressModeBorder ? index : std::clamp(index, 0, size - 1);
}

template <class Object>
hipError_t create(Object *out, const hipResourceDesc &resource, const hipTextureDesc &sampler) {
  const auto &linear = resource.res.linear;
  const auto &pitched = resource.res.pitch2D;
  hipArray array;
  if (resource.resType == hipResourceTypeArray) {
    array = *resource.res.array.array;
  } else if (resource.resType == hipResourceTypeLinear) {
    array = {linear.desc, {linear.devPtr, 0, 0, 0}, {linear.sizeInBytes / bytes_of(linear.desc)}};
  } else if (resource.resType == hipResourceTypePitch2D) {
    array = {pitched.desc,
             {pitched.devPtr, pitched.pitchInBytes, 0, 0},
             {pitched.width, pitched.height}};
  } else {
    return device_error(hipErrorNotSupported);
  }
  return answer(out, reinterpret_cast<Object>(new Image{array, sampler, resource}));
}

} // namespace

int model_texel_bytes(const void *image) {
  return static_cast<int>(bytes_of(static_cast<const Image *>(image)->format));
}

void model_read_image(const void *object, const int *at, void *texel) {
  const Image &image = *static_cast<const Image *>(object);
  Channel channels[4] = {};
  const char *bytes = texel_at(image, at);
  for (size_t i = 0, step = image.format.x / 8; bytes && i * step < bytes_of(image.format); i++) {
    channels[i] = decode(image, bytes + i * step);
  }
  memcpy(texel, channels, sizeof channels);
}

void model_write_image(const void *object, const int *at, const void *texel) {
  const Image &image = *static_cast<const Image *>(object);
  char *bytes = texel_at(image, at);
  for (size_t i = 0, step = image.format.x / 8; bytes && i * step < bytes_of(image.format); i++) {
    memcpy(bytes + i * step, static_cast<const Channel *>(texel) + i, step);
  }
}

// Linear filtering weighs the corners with eight fractional bits, as hardware does.
void model_sample_image(const void *object, const float *place, void *texel) {
  const Image &image = *static_cast<const Image *>(object);
  const bool linear = image.sampler.filterMode == hipFilterModeLinear;
  const bool normalized = image.sampler.normalizedCoords;
  float sum[4] = {};
  for (int corner = 0; corner < 8; corner++) {
    int at[3] = {};
    float weight = 1, channels[4];
    for (int axis = 0; axis < 3; axis++) {
      const int size = static_cast<int>(image.size[axis]), far = corner >> axis & 1;
      const float x =
          size ? place[axis] * static_cast<float>(normalized ? size : 1) - (linear ? 0.5f : 0) : 0;
      const float fraction = std::round((x - std::floor(x)) * 256) / 256;
      weight *= far ? fraction : 1 - fraction;
      at[axis] = addressed(static_cast<int>(std::floor(x)) + far, std::max(size, 1),
                           image.sampler.addressMode[axis], normalized);
    }
    if (!linear) {
      return model_read_image(object, at, texel);
    }
    model_read_image(object, at, channels);
    for (int i = 0; i < 4 && weight > 0; i++) {
      sum[i] += weight * channels[i];
    }
  }
  memcpy(texel, sum, sizeof sum);
}

hipPitchedPtr image_memory(hipArray_const_t array, size_t *element_bytes) {
  if (element_bytes) {
    *element_bytes = bytes_of(array->format);
  }
  return array->memory;
}

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t *out, const hipChannelFormatDesc *format, hipExtent size,
                            unsigned) {
  const size_t pitch = size.width * bytes_of(*format), height = std::max<size_t>(size.height, 1);
  *out =
      new hipArray{*format, {nullptr, pitch, pitch, height}, {size.width, size.height, size.depth}};
  return hipMalloc(&(*out)->memory.ptr, pitch * height * std::max<size_t>(size.depth, 1));
}

hipError_t hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *size, unsigned *flags,
                           hipArray_t array) {
  *format = array->format;
  *size = {array->size[0], array->size[1], array->size[2]};
  return answer(flags, 0);
}

// The compat headers name these for objects that they have not made.
hipError_t hipGetMipmappedArrayLevel(hipArray_t *, hipMipmappedArray_const_t, unsigned) {
  return device_error(hipErrorNotSupported);
}
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t) {
  return device_error(hipErrorNotSupported);
}
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *, hipTextureObject_t) {
  return device_error(hipErrorNotSupported);
}

hipError_t hipFreeArray(hipArray_t array) {
  const hipError_t error = array ? hipFree(array->memory.ptr) : hipSuccess;
  delete array;
  return error;
}

hipError_t hipCreateTextureObject(hipTextureObject_t *out, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampler, const hipResourceViewDesc *) {
  return create(out, *resource, *sampler);
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *out, const hipResourceDesc *resource) {
  return create(out, *resource, {});
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *out, hipTextureObject_t texture) {
  return answer(out, reinterpret_cast<const Image *>(texture)->resource);
}

hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  delete reinterpret_cast<Image *>(texture);
  return hipSuccess;
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  return hipDestroyTextureObject(reinterpret_cast<hipTextureObject_t>(surface));
}
