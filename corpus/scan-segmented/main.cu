// A segmented scan within each warp, which finds its segment's head with a ballot and __clz.
#include <cstdio>

__global__ void segmentedScan(int *out) {
  const int lane = threadIdx.x % 32;
  const bool head = lane == 0 || threadIdx.x % 13 == 0;
  unsigned heads = __ballot_sync(0xffffffff, head) & (0xffffffffu >> (31 - lane));
  int start = 31 - __clz(heads), value = threadIdx.x;
  for (int distance = 1; distance < 32; distance *= 2) {
    int below = __shfl_up_sync(0xffffffff, value, distance);
    if (lane - distance >= start) value += below;
  }
  out[threadIdx.x] = value;
}

int main() {
  int sums[128], *device;
  cudaMalloc(&device, sizeof sums);
  segmentedScan<<<1, 128>>>(device);
  cudaMemcpy(sums, device, sizeof sums, cudaMemcpyDeviceToHost);
  unsigned checksum = 0;
  for (int sum : sums) checksum = checksum * 31 + sum;
  printf("%d %d %d checksum %u\n", sums[12], sums[38], sums[63], checksum);
}
