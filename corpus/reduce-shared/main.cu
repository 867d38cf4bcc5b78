// A tree reduction in dynamic shared memory, launched twice to reach one value.
#include <cstdio>
#include <vector>

__global__ void reduce(const int *in, int *out, int n) {
  extern __shared__ int partial[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  partial[threadIdx.x] = i < n ? in[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half > 0; half >>= 1) {
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) out[blockIdx.x] = partial[0];
}

int main() {
  const int n = 1500, threads = 128, blocks = (n + threads - 1) / threads;
  std::vector<int> values(n);
  for (int i = 0; i < n; i++) values[i] = i * 37 % 101 - 40;
  int *data, *sums, total;
  cudaMalloc(&data, n * sizeof(int));
  cudaMalloc(&sums, blocks * sizeof(int));
  cudaMemcpy(data, values.data(), n * sizeof(int), cudaMemcpyHostToDevice);
  reduce<<<blocks, threads, threads * sizeof(int)>>>(data, sums, n);
  reduce<<<1, threads, threads * sizeof(int)>>>(sums, data, blocks);
  cudaMemcpy(&total, data, sizeof total, cudaMemcpyDeviceToHost);
  printf("total %d\n", total);
}
