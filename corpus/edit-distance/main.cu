// Edit distance as a wavefront through one warp: each lane passes its cell up with a shuffle.
#include <cstdio>
__constant__ char pattern[33] = "GATTACAGATTACACCGGTTAACCGGTTAAGT";
__constant__ char texts[2][41] = {"GATTACAGATTTACACCGGTAACCGGTTAAGTACGTACGT",
                                  "TTGACCAGTAGGACCATTGACAGGATCCATGACCAGTTAG"};

__global__ void distances(int *out) {
  const int lane = threadIdx.x % 32, text = threadIdx.x / 32;
  int cell = lane + 1, diagonal = lane;
  for (int step = 0; step < 40 + 31; step++) {
    const int column = step - lane;
    int above = __shfl_up_sync(0xffffffff, cell, 1);
    if (lane == 0) above = column + 1;
    if (column >= 0 && column < 40) {
      cell = min(min(above, cell) + 1, diagonal + (pattern[lane] != texts[text][column]));
      diagonal = above;
    }
  }
  if (lane == 31) out[text] = cell;
}

int main() {
  int found[2], *device;
  cudaMalloc(&device, sizeof found);
  distances<<<1, 64>>>(device);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  printf("%d %d\n", found[0], found[1]);
}
