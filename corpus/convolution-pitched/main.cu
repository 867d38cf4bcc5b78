// A Sobel filter on pitched memory: cudaMallocPitch and two-dimensional copies.
#include <cstdio>
constexpr int kWidth = 37, kHeight = 21;

__global__ void sobel(const unsigned char *in, size_t inPitch, unsigned char *out,
                      size_t outPitch) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= kWidth || y >= kHeight) return;
  auto at = [&](int dx, int dy) -> int {
    return in[min(max(y + dy, 0), kHeight - 1) * inPitch + min(max(x + dx, 0), kWidth - 1)];
  };
  int across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
  int down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
  out[y * outPitch + x] = min(abs(across) + abs(down), 255);
}

int main() {
  unsigned char image[kHeight][kWidth], *in, *out;
  for (int y = 0; y < kHeight; y++)
    for (int x = 0; x < kWidth; x++) image[y][x] = x * y / 3;
  size_t inPitch, outPitch;
  cudaMallocPitch(&in, &inPitch, kWidth, kHeight);
  cudaMallocPitch(&out, &outPitch, kWidth, kHeight);
  cudaMemcpy2D(in, inPitch, image, kWidth, kWidth, kHeight, cudaMemcpyHostToDevice);
  sobel<<<dim3(3, 3), dim3(16, 8)>>>(in, inPitch, out, outPitch);
  cudaMemcpy2D(image, kWidth, out, outPitch, kWidth, kHeight, cudaMemcpyDeviceToHost);
  int energy = 0;
  for (auto &row : image)
    for (int pixel : row) energy += pixel;
  printf("centre %d energy %d\n", image[10][18], energy);
}
