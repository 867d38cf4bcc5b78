// Connected components by label propagation, until __syncthreads_or sees no change.
#include <cstdio>

__global__ void components(int *count, int *labelSum) {
  __shared__ int label[120];
  const int node = threadIdx.x, neighbour = node * 7 % 120;
  label[node] = node;
  __syncthreads();
  bool changed;
  do {
    const int a = label[node], b = label[neighbour];
    changed = a != b;
    __syncthreads();
    atomicMin(label + node, b);
    atomicMin(label + neighbour, a);
  } while (__syncthreads_or(changed));
  *count = __syncthreads_count(label[node] == node);
  atomicAdd(labelSum, label[node]);
}

int main() {
  int result[2] = {}, *device;
  cudaMalloc(&device, sizeof result);
  cudaMemcpy(device, result, sizeof result, cudaMemcpyDefault);
  components<<<1, 120>>>(device, device + 1);
  cudaMemcpy(result, device, sizeof result, cudaMemcpyDefault);
  printf("%d components, label sum %d\n", result[0], result[1]);
}
