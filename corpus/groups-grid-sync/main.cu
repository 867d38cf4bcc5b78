// A cooperative launch whose whole grid meets at a barrier between steps of a scan.
#include <cooperative_groups.h>
#include <cstdio>

__global__ void scan(int *values) {
  cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  const int i = grid.thread_rank();
  values[i] = i % 10;
  for (int distance = 1; distance < (int)grid.size(); distance *= 2) {
    grid.sync();
    const int below = i >= distance ? values[i - distance] : 0;
    grid.sync();
    values[i] += below;
  }
}

int main() {
  int sums[256], *device;
  cudaMalloc(&device, sizeof sums);
  void *arguments[] = {&device};
  if (cudaLaunchCooperativeKernel((void *)scan, 4, 64, arguments) != cudaSuccess) return 1;
  cudaMemcpy(sums, device, sizeof sums, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", sums[63], sums[64], sums[255]);
}
