// Samples a two-dimensional array through a texture object, with linear filtering and wrapping.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void sample(cudaTextureObject_t texture, float *out) {
  out[threadIdx.x] = tex2D<float>(texture, 0.25f * threadIdx.x, 0.375f);
}

int main() {
  float texels[4][4], samples[5], *device;
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++) texels[y][x] = 100 * y + 8 * x;
  const cudaChannelFormatDesc format =
      cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  cudaArray_t array;
  cudaMallocArray(&array, &format, 4, 4);
  cudaMemcpy2DToArray(array, 0, 0, texels, sizeof texels[0], sizeof texels[0], 4,
                      cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampling = {};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeWrap;
  sampling.filterMode = cudaFilterModeLinear;
  sampling.readMode = cudaReadModeElementType;
  sampling.normalizedCoords = 1;
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
  cudaMalloc(&device, sizeof samples);
  sample<<<1, 5>>>(texture, device);
  cudaMemcpy(samples, device, sizeof samples, cudaMemcpyDeviceToHost);
  for (float value : samples) printf("%.0f\n", value);
  cudaDestroyTextureObject(texture);
  cudaFreeArray(array);
}
