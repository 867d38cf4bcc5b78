#define WARP_SIZE 32
#define TILE 32
#define FULL 0xffffffff
__global__ void kernel(int *p, unsigned some, int bits) {
  int a = threadIdx.x & 31;
  int b = threadIdx.x / WARP_SIZE;
  for (int step = 16; step; step /= 2) p[0] += __shfl_down_sync(__activemask(), p[1], step);
  unsigned votes = __ballot_sync(__activemask(), p[2]);
  p[3] = __popc(__activemask());
  p[4] = __any_sync(some, p[5]);
  p[6] = __all_sync(FULL, p[5]);
  // These hold for any width.
  int lane = bits % 32, warp = bits / TILE;
  for (int step = 16; step; step /= 2) p[0] += __shfl_down_sync(0xffffffff, p[1], step, 32);
  unsigned long long wide = __ballot_sync(__activemask(), p[2]);
  __syncwarp(0xffffffff);
}
