// An NCCL all-reduce over every GPU of the machine. Each gives an equal share, so any number agrees.
#include <cuda_runtime.h>
#include <nccl.h>
#include <cstdio>
#include <vector>

__global__ void share(double *values, int ranks) {
  values[threadIdx.x] = 840.0 * threadIdx.x / ranks;
}

int main() {
  int ranks = 0;
  cudaGetDeviceCount(&ranks);
  std::vector<ncclComm_t> comms(ranks);
  std::vector<cudaStream_t> streams(ranks);
  std::vector<double *> buffers(ranks);
  const ncclResult_t result = ncclCommInitAll(comms.data(), ranks, nullptr);
  if (result != ncclSuccess) {
    fprintf(stderr, "%s\n", ncclGetErrorString(result));
    return 1;
  }
  double sums[16];
  for (int r = 0; r < ranks; r++) {
    cudaSetDevice(r);
    cudaStreamCreate(&streams[r]);
    cudaMalloc(&buffers[r], 2 * sizeof sums);
    share<<<1, 16, 0, streams[r]>>>(buffers[r], ranks);
  }
  ncclGroupStart();
  for (int r = 0; r < ranks; r++)
    ncclAllReduce(buffers[r], buffers[r] + 16, 16, ncclDouble, ncclSum, comms[r], streams[r]);
  ncclGroupEnd();
  for (cudaStream_t stream : streams) cudaStreamSynchronize(stream);
  cudaMemcpy(sums, buffers.back() + 16, sizeof sums, cudaMemcpyDeviceToHost);
  printf("%.0f %.0f\n", sums[1], sums[15]);
  for (ncclComm_t comm : comms) ncclCommDestroy(comm);
}
