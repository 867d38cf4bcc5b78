// CUB's block-wide load, scan, reduce and store over one union of shared storage.
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cstdio>
constexpr int kThreads = 128, kItems = 2;

__global__ void scanAndSum(int *values, int *total) {
  using Load = cub::BlockLoad<int, kThreads, kItems, cub::BLOCK_LOAD_TRANSPOSE>;
  using Scan = cub::BlockScan<int, kThreads>;
  using Reduce = cub::BlockReduce<int, kThreads>;
  using Store = cub::BlockStore<int, kThreads, kItems>;

  __shared__ union {
    Load::TempStorage load;
    Scan::TempStorage scan;
    Reduce::TempStorage reduce;
    Store::TempStorage store;
  } shared;

  int items[kItems];
  Load(shared.load).Load(values, items);
  __syncthreads();
  Scan(shared.scan).InclusiveSum(items, items);
  __syncthreads();
  const int sum = Reduce(shared.reduce).Sum(items);
  __syncthreads();
  Store(shared.store).Store(values, items);
  if (threadIdx.x == 0) *total = sum;
}

int main() {
  const int n = kThreads * kItems;
  int host[n + 1] = {}, *device;
  for (int i = 0; i < n; i++) host[i] = i % 6;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  scanAndSum<<<1, kThreads>>>(device, device + n);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  printf("%d %d total %d\n", host[100], host[n - 1], host[n]);
}
