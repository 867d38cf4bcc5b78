// An 8-bit matrix product on __dp4a, with a plain path for architectures before 6.1.
#include <cstdint>
#include <cstdio>
constexpr int N = 8, K = 32;

__device__ int dot4(int a, int b, int sum) {
#if __CUDA_ARCH__ >= 610
  return __dp4a(a, b, sum);
#else
  for (int shift = 0; shift < 32; shift += 8) sum += int8_t(a >> shift) * int8_t(b >> shift);
  return sum;
#endif
}

__global__ void gram(const int *rows, int *out) {
  int sum = 0;
  for (int k = 0; k < K / 4; k++)
    sum = dot4(rows[threadIdx.y * K / 4 + k], rows[threadIdx.x * K / 4 + k], sum);
  out[threadIdx.y * N + threadIdx.x] = sum;
}

int main() {
  int8_t rows[N * K];
  int out[N][N], *dRows, *dOut;
  for (int i = 0; i < N * K; i++) rows[i] = i * 59 % 255 - 127;
  cudaMalloc(&dRows, sizeof rows);
  cudaMalloc(&dOut, sizeof out);
  cudaMemcpy(dRows, rows, sizeof rows, cudaMemcpyHostToDevice);
  gram<<<1, dim3(N, N)>>>(dRows, dOut);
  cudaMemcpy(out, dOut, sizeof out, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n", out[0][0], out[0][1], out[3][6], out[7][7]);
}
