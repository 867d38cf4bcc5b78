// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Samples a texture in software, with the arithmetic of NVIDIA's texture unit as measured on an
// H200: positions and weights have eight bits after the point, and the weights of a sample add up
// to one.
#ifndef CU2HIP_COMPAT_SAMPLER_H
#define CU2HIP_COMPAT_SAMPLER_H

#include "texture_objects.h"

#if CU2HIP_AMD && CU2HIP_KERNELS
#define CU2HIP_SAMPLER __device__ inline __attribute__((always_inline))

namespace cu2hip {
namespace sampler {

// Four channels: floats, or else the bits of integers.
typedef float texel __attribute__((ext_vector_type(4)));

CU2HIP_SAMPLER bool is_software(const void *handle) {
  return (uintptr_t(handle) & 1) != 0;
}

// It does not change while a kernel runs, so the wave can read it once for all lanes. Such a load
// ignores the low bits of its base and of its offset, so the mark is masked off, not subtracted.
CU2HIP_SAMPLER const cu2hip_texture &description(const void *handle) {
  typedef const __attribute__((address_space(4))) cu2hip_texture *unchanging;
  return *(const cu2hip_texture *)(unchanging)(uintptr_t(handle) & ~uintptr_t(3));
}

CU2HIP_SAMPLER int clamped(int index, int count) {
  return index < 0 ? 0 : index < count ? index : count - 1;
}

CU2HIP_SAMPLER char *row_of(const cu2hip_image &image, int y, int z) {
  return image.texels + (size_t(z) * size_t(image.size[1]) + size_t(y)) * image.pitch;
}

template <class Stored> CU2HIP_SAMPLER float from_integer(const cu2hip_texture &t, Stored value) {
  const float most =
      Stored(-1) < 0 ? (1 << (8 * sizeof value - 1)) - 1 : (1 << 8 * sizeof value) - 1;
  return t.how.readMode == hipReadModeNormalizedFloat ? fmaxf(float(value) / most, -1)
                                                      : __int_as_float(value);
}

// `index` counts channels from the start of the row.
CU2HIP_SAMPLER float channel(const cu2hip_texture &t, const void *row, size_t index,
                             bool is_colour) {
  const bool is_signed = t.format.f == hipChannelFormatKindSigned;
  if (t.format.x == 32) {
    return static_cast<const float *>(row)[index];
  }
  if (t.format.f == hipChannelFormatKindFloat) {
    return float(static_cast<const _Float16 *>(row)[index]);
  }
  if (t.format.x == 16) {
    const unsigned short bits = static_cast<const unsigned short *>(row)[index];
    return is_signed ? from_integer(t, short(bits)) : from_integer(t, bits);
  }
  const unsigned char bits = static_cast<const unsigned char *>(row)[index];
  const float value =
      is_signed ? from_integer(t, static_cast<signed char>(bits)) : from_integer(t, bits);
  if (!t.how.sRGB || !is_colour || is_signed || t.how.readMode != hipReadModeNormalizedFloat) {
    return value;
  }
  return value <= 0.04045f ? value / 12.92f
                           : __builtin_exp2f(2.4f * __builtin_log2f((value + 0.055f) / 1.055f));
}

// The first `Count` channels. A negative coordinate stands for the border.
template <int Count>
CU2HIP_SAMPLER texel load(const cu2hip_texture &t, const cu2hip_image &image, int x, int y, int z) {
  const int channels = t.format.z ? 4 : t.format.y ? 2 : 1;
  texel value = 0;
#pragma unroll
  for (int i = 0; i < Count; i++) {
    if (i < channels) {
      value[i] = (x | y | z) < 0 ? t.border[i]
                                 : channel(t, row_of(image, y, z), size_t(x) * channels + i,
                                           i == 0 || i < channels - 1);
    }
  }
  return value;
}

// Where a coordinate falls along one axis: between two texels, with the second one's weight in
// 256ths.
struct span {
  int first, second, weight;
};

CU2HIP_SAMPLER int addressed(int index, int size, hipTextureAddressMode mode) {
  if (mode == hipAddressModeClamp) {
    return clamped(index, size);
  }
  if (mode == hipAddressModeBorder) {
    return index < size ? index : -1;
  }
  index += index < 0 ? 2 * size : index >= 2 * size ? -2 * size : 0;
  return index < size ? index : mode == hipAddressModeWrap ? index - size : 2 * size - 1 - index;
}

// In 512ths of a texel. A normalized coordinate is first cut to 21 bits, or more on a long axis.
CU2HIP_SAMPLER int position(float x, int size, bool is_normalized, bool repeats) {
  if (!is_normalized) {
    return int(floorf(fminf(fmaxf(x, -2), float(size + 2)) * 512));
  }
  const int bits = size <= 8192 ? 21 : 40 - __builtin_clz(unsigned(size - 1));
  x = !repeats ? fminf(fmaxf(x, -2), 3) : fabsf(x) < 16777216 ? x : 0;
  const long long cut = static_cast<long long>(floorf(ldexpf(x, bits)));
  return int((repeats ? cut & ((2ll << bits) - 1) : cut) * size >> (bits - 9));
}

CU2HIP_SAMPLER span locate(float x, int size, hipTextureAddressMode mode, bool is_normalized,
                           bool filters) {
  const bool repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
  mode = repeats && !is_normalized ? hipAddressModeClamp : mode;
  const int at = position(x == x ? x : 0, size, is_normalized, repeats);
  if (!filters) {
    const int index = addressed(at >> 9, size, mode);
    return {index, index, 0};
  }
  const int centred = ((at + 1) >> 1) - 128, first = centred >> 8;
  const bool is_past_edge = mode == hipAddressModeClamp && (first < 0 || first >= size - 1);
  return {addressed(first, size, mode), addressed(first + 1, size, mode),
          is_past_edge ? 0 : centred & 255};
}

// A place in a texture of `Axes` dimensions. Beyond those, `layer` chooses a layer or a face.
struct place {
  float at[3];
  int layer;
  bool is_face; // of a cube, whose coordinates are normalized and clamped
};

template <int Axes>
CU2HIP_SAMPLER span locate(const cu2hip_texture &t, const cu2hip_image &image, const place &p,
                           int axis, bool filters) {
  if (axis >= Axes) {
    const int index = axis == 2 ? p.layer : 0;
    return {index, index, 0};
  }
  const bool is_normalized = p.is_face || t.how.normalizedCoords;
  return locate(p.at[axis], image.size[axis], t.how.addressMode[axis], is_normalized, filters);
}

CU2HIP_SAMPLER int share(int whole, int weight) {
  return (whole * weight + 128) >> 8;
}

// The weight of one of the eight texels around a place, of which bit 0 steps along x.
CU2HIP_SAMPLER int corner_weight(int whole, span x, span y, span z, int corner) {
  const int far = share(whole, z.weight), slice = corner & 4 ? far : whole - far;
  const int right = share(slice, x.weight), column = corner & 1 ? right : slice - right;
  const int diagonal = share(column, corner & 1 ? y.weight : 256 - y.weight);
  return (corner & 1) == (corner >> 1 & 1) ? diagonal : column - diagonal;
}

// `lod` is the level of detail, which only a mipmapped texture looks at.
template <int Count, int Axes>
CU2HIP_SAMPLER texel sample(const cu2hip_texture &t, const place &p, float lod) {
  int level = 0; // in 256ths
  if (t.level_count > 1) {
    const float biased = truncf(256 * lod) + truncf(256 * t.how.mipmapLevelBias);
    const float bounded =
        fminf(fmaxf(biased, 256 * t.how.minMipmapLevelClamp), 256 * t.how.maxMipmapLevelClamp);
    level = int(fminf(fmaxf(bounded, 0), float(256 * (t.level_count - 1))));
    level = t.how.mipmapFilterMode == hipFilterModeLinear ? level : (level + 128) & ~255;
  }
  const bool filters = t.how.filterMode == hipFilterModeLinear;
  texel sum = 0;
#pragma nounroll
  for (int step = 0; step <= ((level & 255) != 0); step++) {
    const cu2hip_image &image = t.levels[(level >> 8) + step];
    const int whole = step ? level & 255 : 256 - (level & 255);
    const span x = locate<Axes>(t, image, p, 0, filters), y = locate<Axes>(t, image, p, 1, filters),
               z = locate<Axes>(t, image, p, 2, filters);
#pragma nounroll
    for (int corner = 0; corner < (filters ? 1 << Axes : 1); corner++) {
      const int weight = corner_weight(whole, x, y, z, corner);
      if (weight != 0) {
        const texel value =
            load<Count>(t, image, corner & 1 ? x.second : x.first, corner & 2 ? y.second : y.first,
                        corner & 4 ? z.second : z.first);
        sum = weight == 256 ? value : sum + value * (float(weight) / 256);
      }
    }
  }
  return sum;
}

// One channel of the four texels that a filter would read.
CU2HIP_SAMPLER texel gather(const cu2hip_texture &t, const place &p, int component) {
  const span x = locate<2>(t, t.levels[0], p, 0, true), y = locate<2>(t, t.levels[0], p, 1, true);
  texel values = 0;
#pragma nounroll
  for (int i = 0; i < 4; i++) {
    values[i] = load<4>(t, t.levels[0], i == 1 || i == 2 ? x.second : x.first,
                        i < 2 ? y.second : y.first, 0)[component & 3];
  }
  return values;
}

// NVIDIA's estimate of the length of a step, in texels.
template <int Axes> CU2HIP_SAMPLER float length_of(const cu2hip_texture &t, texel step) {
  float along[3] = {};
  for (int axis = 0; axis < Axes; axis++) {
    along[axis] = fabsf(step[axis]) * float(t.levels[0].size[axis]);
  }
  const float high = fmaxf(along[0], along[1]), low = fminf(along[0], along[1]);
  return fmaxf(high, along[2]) + fmaxf(low, fminf(high, along[2])) * (11.0f / 32) +
         fminf(low, along[2]) / 4;
}

// The level at which the longest side or shortened diagonal of a pixel's footprint is one texel.
template <int Axes> CU2HIP_SAMPLER float level_for(const cu2hip_texture &t, texel dx, texel dy) {
  const float side = fmaxf(length_of<Axes>(t, dx), length_of<Axes>(t, dy));
  const float diagonal = fmaxf(length_of<Axes>(t, dx + dy), length_of<Axes>(t, dx - dy));
  return __builtin_log2f(fmaxf(side, diagonal * (11.0f / 16)));
}

// A layer past either end is the last one.
CU2HIP_SAMPLER int layer_of(const cu2hip_texture &t, int layer, int faces = 1) {
  const int count = t.levels[0].size[2] / faces;
  return faces * (layer >= 0 && layer < count ? layer : count - 1);
}

CU2HIP_SAMPLER int face_of(texel to) {
  const float x = fabsf(to.x), y = fabsf(to.y), z = fabsf(to.z);
  return z >= x && z >= y ? 4 + (to.z < 0) : y >= x ? 2 + (to.y < 0) : int(to.x < 0);
}

// A vector as a face of the cube sees it: to the right, down, and outwards.
CU2HIP_SAMPLER texel seen_from(int face, texel v) {
  const float sign = face & 1 ? -1 : 1;
  return face < 2   ? texel{-sign * v.z, -v.y, sign * v.x, 0}
         : face < 4 ? texel{v.x, sign * v.z, sign * v.y, 0}
                    : texel{sign * v.x, -v.y, sign * v.z, 0};
}

CU2HIP_SAMPLER place on_cube(const cu2hip_texture &t, texel to, int layer) {
  const int face = face_of(to);
  const texel v = seen_from(face, to);
  return {{v.x / v.z / 2 + 0.5f, v.y / v.z / 2 + 0.5f, 0}, layer_of(t, layer, 6) + face, true};
}

// Where a direction meets the cube when that is unfolded around a face, whose width is 1.
CU2HIP_SAMPLER texel unfolded(int face, texel to) {
  texel v = seen_from(face, to);
  v /= fmaxf(fmaxf(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
  const int axis = fabsf(v.x) < fabsf(v.y);
  v[axis] += copysignf(1 - v.z, v[axis]);
  return v / 2;
}

// NVIDIA's unit projects the ends of the steps, and takes no derivative.
CU2HIP_SAMPLER float level_on_cube(const cu2hip_texture &t, texel to, texel dx, texel dy) {
  const int face = face_of(to);
  const texel start = unfolded(face, to);
  return level_for<2>(t, unfolded(face, to + dx) - start, unfolded(face, to + dy) - start);
}

} // namespace sampler
} // namespace cu2hip
#endif

#endif
