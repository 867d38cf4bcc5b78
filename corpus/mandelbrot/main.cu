// The Mandelbrot set in fixed point; a warp iterates until __any_sync finds no lane alive.
#include <cstdio>

__global__ void mandelbrot(char *picture, int *rounds) {
  const int cx = -8400 + 340 * (int)threadIdx.x, cy = 560 * (int)threadIdx.y;
  int x = 0, y = 0, steps = 0, round = 0;
  bool alive = true;
  for (; round < 36 && __any_sync(0xffffffff, alive); round++) {
    if (!alive) continue;
    const int xx = x * x >> 12, yy = y * y >> 12;
    y = (x * y >> 11) + cy;
    x = xx - yy + cx;
    alive = abs(x) < 8192 && abs(y) < 8192;
    steps++;
  }
  picture[threadIdx.y * 32 + threadIdx.x] = alive ? '#' : '0' + min(steps, 9);
  if (threadIdx.x == 0) rounds[threadIdx.y] = round;
}

int main() {
  char picture[10][32], *dPicture;
  int rounds[10], *dRounds;
  cudaMalloc(&dPicture, sizeof picture);
  cudaMalloc(&dRounds, sizeof rounds);
  mandelbrot<<<1, dim3(32, 10)>>>(dPicture, dRounds);
  cudaMemcpy(picture, dPicture, sizeof picture, cudaMemcpyDeviceToHost);
  cudaMemcpy(rounds, dRounds, sizeof rounds, cudaMemcpyDeviceToHost);
  for (int row = 0; row < 10; row++) printf("%.32s %d\n", picture[row], rounds[row]);
}
