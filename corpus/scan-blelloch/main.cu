// A work-efficient exclusive scan in shared memory, padded against bank conflicts.
#include <cstdio>
#define N 256
#define PADDED(i) ((i) + ((i) >> 5))

__global__ void scan(int *data) {
  __shared__ int tree[PADDED(N)];
  int t = threadIdx.x;
  tree[PADDED(t)] = data[t];
  tree[PADDED(t + N / 2)] = data[t + N / 2];
  for (int stride = 1; stride < N; stride *= 2) {
    __syncthreads();
    int right = (t + 1) * 2 * stride - 1;
    if (right < N) tree[PADDED(right)] += tree[PADDED(right - stride)];
  }
  if (t == 0) tree[PADDED(N - 1)] = 0;
  for (int stride = N / 2; stride > 0; stride /= 2) {
    __syncthreads();
    int right = (t + 1) * 2 * stride - 1;
    if (right < N) {
      int left = tree[PADDED(right - stride)];
      tree[PADDED(right - stride)] = tree[PADDED(right)];
      tree[PADDED(right)] += left;
    }
  }
  __syncthreads();
  data[t] = tree[PADDED(t)];
  data[t + N / 2] = tree[PADDED(t + N / 2)];
}

int main() {
  int values[N], *device;
  for (int i = 0; i < N; i++) values[i] = i % 7 + 1;
  cudaMalloc(&device, sizeof values);
  cudaMemcpy(device, values, sizeof values, cudaMemcpyHostToDevice);
  scan<<<1, N / 2>>>(device);
  cudaMemcpy(values, device, sizeof values, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d %d\n", values[0], values[1], values[33], values[128], values[N - 1]);
}
