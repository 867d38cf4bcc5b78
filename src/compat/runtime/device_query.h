// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Device queries that answer as CUDA's do: the attributes that HIP refuses to read or has one name
// for, and the properties that it fills with something else.
#ifndef CU2HIP_COMPAT_DEVICE_QUERY_H
#define CU2HIP_COMPAT_DEVICE_QUERY_H

#include "base.h"
#include "capability.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <string.h>

#if CU2HIP_ROCM_SINCE(6, 0)
// Numbers that HIP's type can hold, and that HIP does not use.
#define CU2HIP_ATTRIBUTE(index)                                                                    \
  ((hipDeviceAttribute_t)(hipDeviceAttributeVendorSpecificBegin + 1000 + (index)))
#define cu2hipDeviceAttributeMaxSurface1DLayeredLayers CU2HIP_ATTRIBUTE(0)
#define cu2hipDeviceAttributeMaxSurface1DLayeredWidth CU2HIP_ATTRIBUTE(1)
#define cu2hipDeviceAttributeMaxSurface2DHeight CU2HIP_ATTRIBUTE(2)
#define cu2hipDeviceAttributeMaxSurface2DLayeredHeight CU2HIP_ATTRIBUTE(3)
#define cu2hipDeviceAttributeMaxSurface2DLayeredLayers CU2HIP_ATTRIBUTE(4)
#define cu2hipDeviceAttributeMaxSurface2DLayeredWidth CU2HIP_ATTRIBUTE(5)
#define cu2hipDeviceAttributeMaxSurface2DWidth CU2HIP_ATTRIBUTE(6)
#define cu2hipDeviceAttributeMaxSurface3DDepth CU2HIP_ATTRIBUTE(7)
#define cu2hipDeviceAttributeMaxSurface3DHeight CU2HIP_ATTRIBUTE(8)
#define cu2hipDeviceAttributeMaxSurface3DWidth CU2HIP_ATTRIBUTE(9)
#define cu2hipDeviceAttributeMaxSurfaceCubemapLayeredLayers CU2HIP_ATTRIBUTE(10)
#define cu2hipDeviceAttributeMaxSurfaceCubemapLayeredWidth CU2HIP_ATTRIBUTE(11)
#define cu2hipDeviceAttributeMaxSurfaceCubemapWidth CU2HIP_ATTRIBUTE(12)
#define cu2hipDeviceAttributeMaxTexture1DLayeredLayers CU2HIP_ATTRIBUTE(13)
#define cu2hipDeviceAttributeMaxTexture1DLayeredWidth CU2HIP_ATTRIBUTE(14)
#define cu2hipDeviceAttributeMaxTexture2DGatherHeight CU2HIP_ATTRIBUTE(15)
#define cu2hipDeviceAttributeMaxTexture2DGatherWidth CU2HIP_ATTRIBUTE(16)
#define cu2hipDeviceAttributeMaxTexture2DLayeredHeight CU2HIP_ATTRIBUTE(17)
#define cu2hipDeviceAttributeMaxTexture2DLayeredLayers CU2HIP_ATTRIBUTE(18)
#define cu2hipDeviceAttributeMaxTexture2DLayeredWidth CU2HIP_ATTRIBUTE(19)
#define cu2hipDeviceAttributeMaxTexture2DLinearHeight CU2HIP_ATTRIBUTE(20)
#define cu2hipDeviceAttributeMaxTexture2DLinearPitch CU2HIP_ATTRIBUTE(21)
#define cu2hipDeviceAttributeMaxTexture2DLinearWidth CU2HIP_ATTRIBUTE(22)
#define cu2hipDeviceAttributeMaxTexture2DMipmappedHeight CU2HIP_ATTRIBUTE(23)
#define cu2hipDeviceAttributeMaxTexture2DMipmappedWidth CU2HIP_ATTRIBUTE(24)
#define cu2hipDeviceAttributeMaxTexture3DDepthAlt CU2HIP_ATTRIBUTE(25)
#define cu2hipDeviceAttributeMaxTexture3DHeightAlt CU2HIP_ATTRIBUTE(26)
#define cu2hipDeviceAttributeMaxTexture3DWidthAlt CU2HIP_ATTRIBUTE(27)
#define cu2hipDeviceAttributeMaxTextureCubemapLayeredLayers CU2HIP_ATTRIBUTE(28)
#define cu2hipDeviceAttributeMaxTextureCubemapLayeredWidth CU2HIP_ATTRIBUTE(29)
#define cu2hipDeviceAttributeSingleToDoublePrecisionPerfRatio CU2HIP_ATTRIBUTE(30)
#define cu2hipDeviceAttributeTccDriver CU2HIP_ATTRIBUTE(31)

// What is too large for a texture unit is sampled in software, so NVIDIA's limits hold on every
// GPU. HIP leaves them unset where there is no unit.
static inline void cu2hip_set_texture_limits(hipDeviceProp_t *all) {
#define CU2HIP_LIMIT(member, ...)                                                                  \
  {                                                                                                \
    const int limits[] = {__VA_ARGS__};                                                            \
    memcpy(&all->member, limits, sizeof limits);                                                   \
  }
  CU2HIP_LIMIT(maxTexture1D, 131072)
  CU2HIP_LIMIT(maxTexture1DLayered, 32768, 2048)
  CU2HIP_LIMIT(maxTexture1DLinear, 1 << 28)
  CU2HIP_LIMIT(maxTexture1DMipmap, 32768)
  CU2HIP_LIMIT(maxTexture2D, 131072, 65536)
  CU2HIP_LIMIT(maxTexture2DGather, 32768, 32768)
  CU2HIP_LIMIT(maxTexture2DLayered, 32768, 32768, 2048)
  CU2HIP_LIMIT(maxTexture2DLinear, 131072, 65000, 2097120)
  CU2HIP_LIMIT(maxTexture2DMipmap, 32768, 32768)
  CU2HIP_LIMIT(maxTexture3D, 16384, 16384, 16384)
  CU2HIP_LIMIT(maxTexture3DAlt, 8192, 8192, 32768)
  CU2HIP_LIMIT(maxTextureCubemap, 32768)
  CU2HIP_LIMIT(maxTextureCubemapLayered, 32768, 2046)
  CU2HIP_LIMIT(maxSurface1D, 32768)
  CU2HIP_LIMIT(maxSurface1DLayered, 32768, 2048)
  CU2HIP_LIMIT(maxSurface2D, 131072, 65536)
  CU2HIP_LIMIT(maxSurface2DLayered, 32768, 32768, 2048)
  CU2HIP_LIMIT(maxSurface3D, 16384, 16384, 16384)
  CU2HIP_LIMIT(maxSurfaceCubemap, 32768)
  CU2HIP_LIMIT(maxSurfaceCubemapLayered, 32768, 2046)
#undef CU2HIP_LIMIT
  // Programs divide by these. Rows of 256 bytes let a texture unit read them.
  all->textureAlignment = all->surfaceAlignment = 512;
  all->texturePitchAlignment = 256;
}

static inline hipError_t cu2hip_read_properties(hipDeviceProp_t *all, int device) {
  const hipError_t error = hipGetDeviceProperties(all, device);
  if (CU2HIP_AMD && error == hipSuccess) {
    cu2hip_set_texture_limits(all);
  }
  return error;
}

// The limit that one of HIP's own attributes stands for, or 0.
static inline int cu2hip_texture_limit(hipDeviceAttribute_t attribute) {
  hipDeviceProp_t all;
  cu2hip_set_texture_limits(&all);
  const struct {
    hipDeviceAttribute_t attribute;
    int value;
  } limits[] = {{hipDeviceAttributeMaxSurface1D, all.maxSurface1D},
                {hipDeviceAttributeMaxTexture1DLinear, all.maxTexture1DLinear},
                {hipDeviceAttributeMaxTexture1DMipmap, all.maxTexture1DMipmap},
                {hipDeviceAttributeMaxTexture1DWidth, all.maxTexture1D},
                {hipDeviceAttributeMaxTexture2DWidth, all.maxTexture2D[0]},
                {hipDeviceAttributeMaxTexture2DHeight, all.maxTexture2D[1]},
                {hipDeviceAttributeMaxTexture3DWidth, all.maxTexture3D[0]},
                {hipDeviceAttributeMaxTexture3DHeight, all.maxTexture3D[1]},
                {hipDeviceAttributeMaxTexture3DDepth, all.maxTexture3D[2]},
                {hipDeviceAttributeMaxTextureCubemap, all.maxTextureCubemap},
                {hipDeviceAttributeSurfaceAlignment, (int)all.surfaceAlignment},
                {hipDeviceAttributeTextureAlignment, (int)all.textureAlignment},
                {hipDeviceAttributeTexturePitchAlignment, (int)all.texturePitchAlignment}};
  for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
    if (limits[i].attribute == attribute) {
      return limits[i].value;
    }
  }
  return 0;
}

static inline hipError_t cu2hip_read_attribute(int *value, hipDeviceAttribute_t attribute,
                                               int device) {
  const int limit = CU2HIP_AMD ? cu2hip_texture_limit(attribute) : 0;
  const int is_added =
      attribute >= CU2HIP_ATTRIBUTE(0) && attribute <= cu2hipDeviceAttributeTccDriver;
  if (!(limit || is_added) || !value) {
    return hipDeviceGetAttribute(value, attribute, device);
  }
  hipDeviceProp_t all;
  const hipError_t error = cu2hip_read_properties(&all, device);
  if (error == hipSuccess) {
    // In the order of the numbers above.
    const int values[] = {all.maxSurface1DLayered[1],
                          all.maxSurface1DLayered[0],
                          all.maxSurface2D[1],
                          all.maxSurface2DLayered[1],
                          all.maxSurface2DLayered[2],
                          all.maxSurface2DLayered[0],
                          all.maxSurface2D[0],
                          all.maxSurface3D[2],
                          all.maxSurface3D[1],
                          all.maxSurface3D[0],
                          all.maxSurfaceCubemapLayered[1],
                          all.maxSurfaceCubemapLayered[0],
                          all.maxSurfaceCubemap,
                          all.maxTexture1DLayered[1],
                          all.maxTexture1DLayered[0],
                          all.maxTexture2DGather[1],
                          all.maxTexture2DGather[0],
                          all.maxTexture2DLayered[1],
                          all.maxTexture2DLayered[2],
                          all.maxTexture2DLayered[0],
                          all.maxTexture2DLinear[1],
                          all.maxTexture2DLinear[2],
                          all.maxTexture2DLinear[0],
                          all.maxTexture2DMipmap[1],
                          all.maxTexture2DMipmap[0],
                          all.maxTexture3DAlt[2],
                          all.maxTexture3DAlt[1],
                          all.maxTexture3DAlt[0],
                          all.maxTextureCubemapLayered[1],
                          all.maxTextureCubemapLayered[0],
                          all.singleToDoublePrecisionPerfRatio,
                          all.tccDriver};
    *value = limit ? limit : values[attribute - CU2HIP_ATTRIBUTE(0)];
  }
  return error;
}
#else
#define cu2hip_read_properties hipGetDeviceProperties
#define cu2hip_read_attribute hipDeviceGetAttribute
#endif

// HIP counts the blocks of the largest size that fit. CUDA counts the smallest, which take a wave.
static inline int cu2hip_most_blocks(const hipDeviceProp_t *properties) {
  const int waves = properties->maxThreadsPerMultiProcessor / properties->warpSize;
  return waves < 32 ? waves : 32;
}

// HIP gives the gfx version as the compute capability. Its unifiedAddressing tells whether the host
// reads device memory directly, while addresses are always unified.
static inline hipError_t cu2hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  const hipError_t error = cu2hip_read_properties(properties, device);
  if (error == hipSuccess) {
    properties->major = CU2HIP_COMPUTE_CAPABILITY / 100;
    properties->minor = CU2HIP_COMPUTE_CAPABILITY / 10 % 10;
#if CU2HIP_AMD && CU2HIP_ROCM_SINCE(6, 0)
    properties->unifiedAddressing = 1;
    properties->maxBlocksPerMultiProcessor = cu2hip_most_blocks(properties);
#endif
  }
  return error;
}

static inline hipError_t cu2hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                                  int device) {
  if (CU2HIP_AMD && value && attribute == hipDeviceAttributeMaxBlocksPerMultiProcessor) {
    hipDeviceProp_t all;
    const hipError_t error = hipGetDeviceProperties(&all, device);
    *value = error == hipSuccess ? cu2hip_most_blocks(&all) : *value;
    return error;
  }
  const hipError_t error = cu2hip_read_attribute(value, attribute, device);
  if (error == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMajor) {
    *value = CU2HIP_COMPUTE_CAPABILITY / 100;
  } else if (error == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMinor) {
    *value = CU2HIP_COMPUTE_CAPABILITY / 10 % 10;
  }
  return error;
}

static inline hipError_t cu2hipDeviceComputeCapability(int *major_part, int *minor_part,
                                                       int device) {
  const hipError_t error =
      cu2hipDeviceGetAttribute(major_part, hipDeviceAttributeComputeCapabilityMajor, device);
  return error != hipSuccess ? error
                             : cu2hipDeviceGetAttribute(
                                   minor_part, hipDeviceAttributeComputeCapabilityMinor, device);
}

static inline hipError_t cu2hip_kernel_attributes(hipFuncAttributes *all, const void *kernel) {
  const hipError_t error = hipFuncGetAttributes(all, kernel);
  if (error == hipSuccess) {
    all->ptxVersion = all->binaryVersion = CU2HIP_COMPUTE_CAPABILITY / 10;
  }
  return error;
}

#endif

#endif
