// Shuffles a struct word by word and a 64-bit value whole, to scan affine maps.
#include <cstdio>
#include <cstring>

struct Affine {
  unsigned scale, shift;
};

template <typename T> __device__ T shuffleUp(T value, unsigned distance) {
  int words[sizeof(T) / sizeof(int)];
  memcpy(words, &value, sizeof value);
  for (int &word : words) word = __shfl_up_sync(0xffffffffU, word, distance);
  memcpy(&value, words, sizeof value);
  return value;
}

__global__ void compose(unsigned long long *out) {
  const unsigned lane = threadIdx.x % 32;
  Affine map = {2 * threadIdx.x + 3, threadIdx.x};
  for (unsigned distance = 1; distance < 32; distance *= 2) {
    const Affine first = shuffleUp(map, distance);
    if (lane >= distance) map = {map.scale * first.scale, map.scale * first.shift + map.shift};
  }
  const unsigned long long last =
      __shfl_sync(0xffffffffU, (unsigned long long)map.scale << 32 | map.shift, 31);
  if (lane == 0) out[threadIdx.x / 32] = last;
}

int main() {
  unsigned long long maps[2], *device;
  cudaMalloc(&device, sizeof maps);
  compose<<<1, 64>>>(device);
  cudaMemcpy(maps, device, sizeof maps, cudaMemcpyDeviceToHost);
  printf("%016llx %016llx\n", maps[0], maps[1]);
}
