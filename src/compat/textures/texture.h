// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA's texture fetches. Each goes to the texture unit if the object is HIP's, and else to
// sampler.h.
#ifndef CU2HIP_COMPAT_TEXTURE_H
#define CU2HIP_COMPAT_TEXTURE_H

#include "sampler.h"

#if CU2HIP_AMD && CU2HIP_KERNELS
#include <type_traits>

namespace cu2hip {
namespace sampler {

// A fetch gives a number, or a vector of them.
template <class T> struct result {
  typedef T scalar;
  typedef float fraction;
};
template <class T, unsigned Count> struct result<HIP_vector_type<T, Count>> {
  typedef T scalar;
  typedef HIP_vector_type<float, Count> fraction;
};

template <class T> struct channels {
  static constexpr int count = sizeof(T) / sizeof(typename result<T>::scalar);
};

template <class T, hipTextureReadMode Mode>
using read_as = typename std::conditional<Mode == hipReadModeElementType, T,
                                          typename result<T>::fraction>::type;

template <class T> CU2HIP_SAMPLER T as(texel value) {
  typedef typename result<T>::scalar scalar;
  scalar parts[channels<T>::count];
#pragma unroll
  for (int i = 0; i < channels<T>::count; i++) {
    parts[i] = std::is_same<scalar, float>::value ? scalar(value[i])
               : std::is_signed<scalar>::value    ? scalar(__float_as_int(value[i]))
                                                  : scalar(__float_as_uint(value[i]));
  }
  T whole;
  __builtin_memcpy(static_cast<void *>(&whole), parts, sizeof whole);
  return whole;
}

CU2HIP_SAMPLER texel widened(float v) {
  return texel{v, 0, 0, 0};
}
CU2HIP_SAMPLER texel widened(float2 v) {
  return texel{v.x, v.y, 0, 0};
}
CU2HIP_SAMPLER texel widened(float4 v) {
  return texel{v.x, v.y, v.z, v.w};
}

CU2HIP_SAMPLER place at(float x, float y, float z, int layer = 0) {
  return {{x, y, z}, layer, false};
}

#if __HIP_NO_IMAGE_SUPPORT
#define CU2HIP_BY_UNIT(...)
#else
#define CU2HIP_BY_UNIT(...)                                                                        \
  if (!is_software(object)) {                                                                      \
    return as<T>(widened(__VA_ARGS__));                                                            \
  }
#endif
#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_CHANNELS channels<T>::count

// The forms that give the value through a pointer, and that take a texture reference.
#define CU2HIP_OTHER_FORMS(name, parameters, arguments)                                            \
  template <class T>                                                                               \
  CU2HIP_SAMPLER void cu2hip_##name(T *value, hipTextureObject_t object, CU2HIP_LIST parameters) { \
    *value = cu2hip_##name<T>(object, CU2HIP_LIST arguments);                                      \
  }                                                                                                \
  template <class T, int Shape, hipTextureReadMode Mode>                                           \
  CU2HIP_SAMPLER read_as<T, Mode> cu2hip_##name(texture<T, Shape, Mode> reference,                 \
                                                CU2HIP_LIST parameters) {                          \
    return cu2hip_##name<read_as<T, Mode>>(reference.textureObject, CU2HIP_LIST arguments);        \
  }
#define CU2HIP_FETCH(name, parameters, arguments, ...)                                             \
  template <class T>                                                                               \
  CU2HIP_SAMPLER T cu2hip_##name(hipTextureObject_t object, CU2HIP_LIST parameters) {              \
    CU2HIP_BY_UNIT(::name<float4>(object, CU2HIP_LIST arguments))                                  \
    const cu2hip_texture &t = description(object);                                                 \
    return as<T>(__VA_ARGS__);                                                                     \
  }                                                                                                \
  CU2HIP_OTHER_FORMS(name, parameters, arguments)

CU2HIP_FETCH(tex1Dfetch, (int x), (x),
             x >= 0 && x < t.levels[0].size[0] ? load<CU2HIP_CHANNELS>(t, t.levels[0], x, 0, 0)
                                               : texel(0))
// A line is a plane of one row, which NVIDIA's filter blends with the border if y has one.
CU2HIP_FETCH(tex1D, (float x), (x), sample<CU2HIP_CHANNELS, 2>(t, at(x, 0, 0), 0))
CU2HIP_FETCH(tex1DLod, (float x, float lod), (x, lod),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, 0, 0), lod))
CU2HIP_FETCH(tex1DGrad, (float x, float dx, float dy), (x, dx, dy),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, 0, 0), level_for<1>(t, widened(dx), widened(dy))))
CU2HIP_FETCH(tex2D, (float x, float y), (x, y), sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0), 0))
CU2HIP_FETCH(tex2DLod, (float x, float y, float lod), (x, y, lod),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0), lod))
CU2HIP_FETCH(tex2DGrad, (float x, float y, float2 dx, float2 dy), (x, y, dx, dy),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0), level_for<2>(t, widened(dx), widened(dy))))
CU2HIP_FETCH(tex3D, (float x, float y, float z), (x, y, z),
             sample<CU2HIP_CHANNELS, 3>(t, at(x, y, z), 0))
CU2HIP_FETCH(tex3DLod, (float x, float y, float z, float lod), (x, y, z, lod),
             sample<CU2HIP_CHANNELS, 3>(t, at(x, y, z), lod))
CU2HIP_FETCH(tex3DGrad, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, dx, dy),
             sample<CU2HIP_CHANNELS, 3>(t, at(x, y, z), level_for<3>(t, widened(dx), widened(dy))))
CU2HIP_FETCH(tex1DLayered, (float x, int layer), (x, layer),
             sample<CU2HIP_CHANNELS, 1>(t, at(x, 0, 0, layer_of(t, layer)), 0))
CU2HIP_FETCH(tex1DLayeredLod, (float x, int layer, float lod), (x, layer, lod),
             sample<CU2HIP_CHANNELS, 1>(t, at(x, 0, 0, layer_of(t, layer)), lod))
CU2HIP_FETCH(tex1DLayeredGrad, (float x, int layer, float dx, float dy), (x, layer, dx, dy),
             sample<CU2HIP_CHANNELS, 1>(t, at(x, 0, 0, layer_of(t, layer)),
                                        level_for<1>(t, widened(dx), widened(dy))))
CU2HIP_FETCH(tex2DLayered, (float x, float y, int layer), (x, y, layer),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0, layer_of(t, layer)), 0))
CU2HIP_FETCH(tex2DLayeredLod, (float x, float y, int layer, float lod), (x, y, layer, lod),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0, layer_of(t, layer)), lod))
CU2HIP_FETCH(tex2DLayeredGrad, (float x, float y, int layer, float2 dx, float2 dy),
             (x, y, layer, dx, dy),
             sample<CU2HIP_CHANNELS, 2>(t, at(x, y, 0, layer_of(t, layer)),
                                        level_for<2>(t, widened(dx), widened(dy))))
CU2HIP_FETCH(texCubemap, (float x, float y, float z), (x, y, z),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, 0), 0))
CU2HIP_FETCH(texCubemapLod, (float x, float y, float z, float lod), (x, y, z, lod),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, 0), lod))
CU2HIP_FETCH(texCubemapGrad, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, dx, dy),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, 0),
                                        level_on_cube(t, texel{x, y, z, 0}, widened(dx),
                                                      widened(dy))))
CU2HIP_FETCH(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, layer), 0))
CU2HIP_FETCH(texCubemapLayeredLod, (float x, float y, float z, int layer, float lod),
             (x, y, z, layer, lod),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, layer), lod))
CU2HIP_FETCH(texCubemapLayeredGrad, (float x, float y, float z, int layer, float4 dx, float4 dy),
             (x, y, z, layer, dx, dy),
             sample<CU2HIP_CHANNELS, 2>(t, on_cube(t, texel{x, y, z, 0}, layer),
                                        level_on_cube(t, texel{x, y, z, 0}, widened(dx),
                                                      widened(dy))))

// HIP numbers the components x, y, z and w as 1, 2, 3 and 0.
template <class T>
CU2HIP_SAMPLER T cu2hip_tex2Dgather(hipTextureObject_t object, float x, float y,
                                    int component = 0) {
  CU2HIP_BY_UNIT(::tex2Dgather<float4>(object, x, y, (component + 1) % 4))
  return as<T>(gather(description(object), at(x, y, 0), component));
}
template <class T>
CU2HIP_SAMPLER void cu2hip_tex2Dgather(T *value, hipTextureObject_t object, float x, float y,
                                       int component = 0) {
  *value = cu2hip_tex2Dgather<T>(object, x, y, component);
}
template <class T, int Shape, hipTextureReadMode Mode,
          class Result = HIP_vector_type<read_as<typename result<T>::scalar, Mode>, 4>>
CU2HIP_SAMPLER Result cu2hip_tex2Dgather(texture<T, Shape, Mode> reference, float x, float y,
                                         int component = 0) {
  return cu2hip_tex2Dgather<Result>(reference.textureObject, x, y, component);
}

#undef CU2HIP_FETCH
#undef CU2HIP_OTHER_FORMS
#undef CU2HIP_CHANNELS
#undef CU2HIP_LIST
#undef CU2HIP_BY_UNIT

} // namespace sampler
} // namespace cu2hip

using cu2hip::sampler::cu2hip_tex1D;
using cu2hip::sampler::cu2hip_tex1Dfetch;
using cu2hip::sampler::cu2hip_tex1DGrad;
using cu2hip::sampler::cu2hip_tex1DLayered;
using cu2hip::sampler::cu2hip_tex1DLayeredGrad;
using cu2hip::sampler::cu2hip_tex1DLayeredLod;
using cu2hip::sampler::cu2hip_tex1DLod;
using cu2hip::sampler::cu2hip_tex2D;
using cu2hip::sampler::cu2hip_tex2Dgather;
using cu2hip::sampler::cu2hip_tex2DGrad;
using cu2hip::sampler::cu2hip_tex2DLayered;
using cu2hip::sampler::cu2hip_tex2DLayeredGrad;
using cu2hip::sampler::cu2hip_tex2DLayeredLod;
using cu2hip::sampler::cu2hip_tex2DLod;
using cu2hip::sampler::cu2hip_tex3D;
using cu2hip::sampler::cu2hip_tex3DGrad;
using cu2hip::sampler::cu2hip_tex3DLod;
using cu2hip::sampler::cu2hip_texCubemap;
using cu2hip::sampler::cu2hip_texCubemapGrad;
using cu2hip::sampler::cu2hip_texCubemapLayered;
using cu2hip::sampler::cu2hip_texCubemapLayeredGrad;
using cu2hip::sampler::cu2hip_texCubemapLayeredLod;
using cu2hip::sampler::cu2hip_texCubemapLod;

#elif CU2HIP_NVIDIA
#define cu2hip_tex1D tex1D
#define cu2hip_tex1DGrad tex1DGrad
#define cu2hip_tex1DLayered tex1DLayered
#define cu2hip_tex1DLayeredGrad tex1DLayeredGrad
#define cu2hip_tex1DLayeredLod tex1DLayeredLod
#define cu2hip_tex1DLod tex1DLod
#define cu2hip_tex1Dfetch tex1Dfetch
#define cu2hip_tex2D tex2D
#define cu2hip_tex2DGrad tex2DGrad
#define cu2hip_tex2DLayered tex2DLayered
#define cu2hip_tex2DLayeredGrad tex2DLayeredGrad
#define cu2hip_tex2DLayeredLod tex2DLayeredLod
#define cu2hip_tex2DLod tex2DLod
#define cu2hip_tex2Dgather tex2Dgather
#define cu2hip_tex3D tex3D
#define cu2hip_tex3DGrad tex3DGrad
#define cu2hip_tex3DLod tex3DLod
#define cu2hip_texCubemap texCubemap
#define cu2hip_texCubemapGrad texCubemapGrad
#define cu2hip_texCubemapLayered texCubemapLayered
#define cu2hip_texCubemapLayeredGrad texCubemapLayeredGrad
#define cu2hip_texCubemapLayeredLod texCubemapLayeredLod
#define cu2hip_texCubemapLod texCubemapLod
#endif

#endif
