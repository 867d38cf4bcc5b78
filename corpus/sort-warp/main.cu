// Each warp sorts 32 keys in registers with __shfl_xor_sync, then reads its median by lane number.
#include <cstdio>

__global__ void medians(int *out) {
  const int lane = threadIdx.x % 32;
  int key = (threadIdx.x * 131 + 17) % 257;
  for (int size = 2; size <= 32; size *= 2) {
    for (int stride = size / 2; stride; stride /= 2) {
      int other = __shfl_xor_sync(0xffffffff, key, stride);
      bool keepSmaller = ((lane & size) == 0) == ((lane & stride) == 0);
      key = keepSmaller ? min(key, other) : max(key, other);
    }
  }
  int median = __shfl_sync(0xffffffff, key, 16);
  if (lane == 31) {
    out[threadIdx.x / 32 * 2] = median;
    out[threadIdx.x / 32 * 2 + 1] = key;
  }
}

int main() {
  int found[6], *device;
  cudaMalloc(&device, sizeof found);
  medians<<<1, 96>>>(device);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  for (int w = 0; w < 3; w++)
    printf("warp %d: median %d max %d\n", w, found[2 * w], found[2 * w + 1]);
}
