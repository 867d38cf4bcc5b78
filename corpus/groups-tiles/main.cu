// Cooperative groups: tiles of 32 and of 8 threads, with ranks, shuffles and a ballot.
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

template <unsigned Size> __device__ int tileSum(cg::thread_block_tile<Size> tile, int value) {
  for (unsigned offset = tile.size() / 2; offset; offset /= 2)
    value += tile.shfl_down(value, offset);
  return tile.shfl(value, 0);
}

__global__ void sums(int3 *out) {
  cg::thread_block block = cg::this_thread_block();
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  cg::thread_block_tile<8> eight = cg::tiled_partition<8>(block);
  const int value = block.thread_rank();
  const int3 found =
      make_int3(tileSum<32>(warp, value), tileSum<8>(eight, value), warp.ballot(value % 9 == 0));
  block.sync();
  if (warp.thread_rank() == 13) out[value / 32] = found;
}

int main() {
  int3 found[3], *device;
  cudaMalloc(&device, sizeof found);
  sums<<<1, 96>>>(device);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  for (int3 f : found) printf("warp %d eight %d ballot %08x\n", f.x, f.y, f.z);
}
