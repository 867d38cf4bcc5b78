// Converts uchar4 pixels to grey, with __saturatef and a by-value parameter struct.
#include <cstdio>

struct Levels {
  float3 weights;
  float gain;
};

__global__ void toGrey(uchar4 *pixels, Levels levels) {
  uchar4 p = pixels[threadIdx.x];
  float light = (p.x * levels.weights.x + p.y * levels.weights.y + p.z * levels.weights.z) / 256;
  unsigned char grey = __float2uint_rz(__saturatef(light * levels.gain) * 255);
  pixels[threadIdx.x] = make_uchar4(grey, grey, grey, p.w);
}

int main() {
  uchar4 pixels[50], *device;
  for (int i = 0; i < 50; i++) pixels[i] = make_uchar4(5 * i, 4 * i, 200 - i, i);
  cudaMalloc(&device, sizeof pixels);
  cudaMemcpy(device, pixels, sizeof pixels, cudaMemcpyHostToDevice);
  toGrey<<<1, 50>>>(device, Levels{make_float3(0.25f, 0.625f, 0.125f), 1.5f});
  cudaMemcpy(pixels, device, sizeof pixels, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 50; i += 12) printf("grey %d alpha %d\n", pixels[i].y, pixels[i].w);
}
