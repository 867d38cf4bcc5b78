// Breadth-first search with frontier queues, atomicCAS and a host loop over the levels.
#include <cstdio>
#include <utility>
constexpr int kNodes = 500;

__global__ void expand(const int *frontier, int size, int *next, int *nextSize, int *level,
                       int depth) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= size) return;
  const int node = frontier[i], neighbours[] = {(node + 1) % kNodes, node * 3 % kNodes, node / 2};
  for (int neighbour : neighbours)
    if (atomicCAS(level + neighbour, -1, depth) == -1) next[atomicAdd(nextSize, 1)] = neighbour;
}

int main() {
  int *frontier, *next, *level, *nextSize;
  for (int **array : {&frontier, &next, &level, &nextSize}) cudaMalloc(array, kNodes * sizeof(int));
  cudaMemset(level, 0xff, kNodes * sizeof(int));
  cudaMemset(level, 0, sizeof(int));
  cudaMemset(frontier, 0, sizeof(int));
  printf("level sizes:");
  for (int depth = 1, size = 1; size > 0; depth++) {
    printf(" %d", size);
    cudaMemset(nextSize, 0, sizeof(int));
    expand<<<(size + 63) / 64, 64>>>(frontier, size, next, nextSize, level, depth);
    cudaMemcpy(&size, nextSize, sizeof size, cudaMemcpyDeviceToHost);
    std::swap(frontier, next);
  }
  printf("\n");
}
