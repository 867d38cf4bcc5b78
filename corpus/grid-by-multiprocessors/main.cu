// A persistent grid sized by the multiprocessor count takes its work from an atomic queue.
#include <cstdio>

__global__ void drain(unsigned *next, unsigned items, unsigned long long *total) {
  for (unsigned item; (item = atomicAdd(next, 1)) < items;) atomicAdd(total, 1ull * item * item);
}

int main() {
  int device, multiprocessors = 0;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);

  struct State {
    unsigned long long total;
    unsigned next;
  } state = {}, *dState;

  cudaMalloc(&dState, sizeof state);
  cudaMemcpy(dState, &state, sizeof state, cudaMemcpyHostToDevice);
  drain<<<2 * multiprocessors, 64>>>(&dState->next, 5000, &dState->total);
  cudaMemcpy(&state, dState, sizeof state, cudaMemcpyDeviceToHost);
  printf("total %llu\n", state.total);
}
