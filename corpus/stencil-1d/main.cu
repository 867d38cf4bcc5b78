// A seven-point stencil with a halo in shared memory and weights in constant memory.
#include <cstdio>
#define RADIUS 3
#define BLOCK 64
__constant__ int weights[2 * RADIUS + 1];

__global__ void stencil(const int *in, int *out) {
  __shared__ int window[BLOCK + 2 * RADIUS];
  for (int i = threadIdx.x; i < BLOCK + 2 * RADIUS; i += BLOCK)
    window[i] = in[blockIdx.x * BLOCK + i];
  __syncthreads();
  int sum = 0;
  for (int k = 0; k <= 2 * RADIUS; k++) sum += weights[k] * window[threadIdx.x + k];
  out[blockIdx.x * BLOCK + threadIdx.x] = sum;
}

int main() {
  const int taps[] = {2, -27, 270, -490, 270, -27, 2};
  int in[4 * BLOCK + 2 * RADIUS], out[4 * BLOCK], *dIn, *dOut;
  for (int i = 0; i < 4 * BLOCK + 2 * RADIUS; i++) in[i] = i * i % 97;
  cudaMemcpyToSymbol(weights, taps, sizeof taps);
  cudaMalloc(&dIn, sizeof in);
  cudaMalloc(&dOut, sizeof out);
  cudaMemcpy(dIn, in, sizeof in, cudaMemcpyHostToDevice);
  stencil<<<4, BLOCK>>>(dIn, dOut);
  cudaMemcpy(out, dOut, sizeof out, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n", out[0], out[63], out[64], out[255]);
}
