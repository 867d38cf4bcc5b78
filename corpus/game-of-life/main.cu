// Life on a torus 32 cells wide: a row is a warp, and a ballot packs it into a word.
#include <cstdio>

__global__ void live(unsigned *board, int generations) {
  __shared__ unsigned rows[8];
  const int x = threadIdx.x, y = threadIdx.y;
  if (x == 0) rows[y] = board[y];
  __syncthreads();
  while (generations--) {
    int self = rows[y] >> x & 1, around = -self;
    for (int dy = -1; dy <= 1; dy++)
      for (int dx = -1; dx <= 1; dx++) around += rows[(y + dy) & 7] >> ((x + dx) & 31) & 1;
    unsigned row = __ballot_sync(0xffffffff, around == 3 || (self && around == 2));
    __syncthreads();
    if (x == 0) rows[y] = row;
    __syncthreads();
  }
  if (x == 0) board[y] = rows[y];
}

int main() {
  unsigned board[8] = {0x20000000, 0x40000000, 0x70007000}, *device;
  cudaMalloc(&device, sizeof board);
  cudaMemcpy(device, board, sizeof board, cudaMemcpyHostToDevice);
  live<<<1, dim3(32, 8)>>>(device, 9);
  cudaMemcpy(board, device, sizeof board, cudaMemcpyDeviceToHost);
  for (unsigned row : board) printf("%08x\n", row);
}
