// A CMake project: histogram equalisation in a static CUDA library, called from plain C++.
#include <imaging.h>
#include <cstdio>

int main() {
  unsigned char pixels[900], *device;
  for (int i = 0; i < 900; i++) pixels[i] = 20 + i * i / 40500;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMalloc(&device, sizeof pixels);
  cudaMemcpy(device, pixels, sizeof pixels, cudaMemcpyHostToDevice);
  imaging::equalize(device, 900, stream);
  cudaMemcpy(pixels, device, sizeof pixels, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n", pixels[0], pixels[300], pixels[600], pixels[899]);
}
