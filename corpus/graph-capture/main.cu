// Captures a stream that forks and joins into a graph, and replays it.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void grow(int *value, int factor) { *value = *value * factor + 1; }

__global__ void join(int *values) { values[2] += values[0] + values[1]; }

int main() {
  int values[3] = {}, *device;
  cudaMalloc(&device, sizeof values);
  cudaMemcpy(device, values, sizeof values, cudaMemcpyHostToDevice);
  cudaStream_t trunk, branch;
  cudaEvent_t forked, joined;
  cudaStreamCreate(&trunk);
  cudaStreamCreate(&branch);
  cudaEventCreate(&forked);
  cudaEventCreate(&joined);

  cudaGraph_t graph;
  cudaStreamBeginCapture(trunk, cudaStreamCaptureModeGlobal);
  cudaEventRecord(forked, trunk);
  cudaStreamWaitEvent(branch, forked);
  grow<<<1, 1, 0, trunk>>>(device, 2);
  grow<<<1, 1, 0, branch>>>(device + 1, 3);
  cudaEventRecord(joined, branch);
  cudaStreamWaitEvent(trunk, joined);
  join<<<1, 1, 0, trunk>>>(device);
  cudaStreamEndCapture(trunk, &graph);

  size_t nodes = 0;
  cudaGraphExec_t replay;
  cudaGraphGetNodes(graph, nullptr, &nodes);
  cudaGraphInstantiate(&replay, graph, 0);
  for (int i = 0; i < 5; i++) cudaGraphLaunch(replay, trunk);
  cudaStreamSynchronize(trunk);
  cudaMemcpy(values, device, sizeof values, cudaMemcpyDeviceToHost);
  printf("%zu nodes: %d %d %d\n", nodes, values[0], values[1], values[2]);
  cudaGraphExecDestroy(replay);
  cudaGraphDestroy(graph);
}
