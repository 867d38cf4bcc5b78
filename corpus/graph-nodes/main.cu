// Builds a graph node by node, then changes a kernel's argument in the instantiated graph.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void addMultiples(int *total, int factor) { atomicAdd(total, factor * threadIdx.x); }

int main() {
  int *device, *total, factor = 2;
  cudaMalloc(&device, sizeof(int));
  cudaMallocHost(&total, sizeof(int));
  cudaGraph_t graph;
  cudaGraphNode_t clear, add, fetch;
  cudaGraphCreate(&graph, 0);

  cudaMemsetParams zero = {};
  zero.dst = device;
  zero.elementSize = sizeof(int);
  zero.width = zero.height = 1;
  cudaGraphAddMemsetNode(&clear, graph, nullptr, 0, &zero);
  void *arguments[] = {&device, &factor};
  cudaKernelNodeParams kernel = {};
  kernel.func = (void *)addMultiples;
  kernel.gridDim = dim3(1);
  kernel.blockDim = dim3(50);
  kernel.kernelParams = arguments;
  cudaGraphAddKernelNode(&add, graph, &clear, 1, &kernel);
  cudaGraphAddMemcpyNode1D(&fetch, graph, &add, 1, total, device, sizeof(int),
                           cudaMemcpyDeviceToHost);

  cudaGraphExec_t replay;
  cudaGraphInstantiate(&replay, graph, nullptr, nullptr, 0);
  for (; factor < 5; factor++) {
    cudaGraphExecKernelNodeSetParams(replay, add, &kernel);
    cudaGraphLaunch(replay, nullptr);
    cudaStreamSynchronize(nullptr);
    printf("factor %d: %d\n", factor, *total);
  }
}
