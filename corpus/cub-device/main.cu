// CUB's device-wide sort, run-length encoding and scan, each sized by a first call.
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_run_length_encode.cuh>
#include <cub/device/device_scan.cuh>
#include <cstdio>

template <typename Call> void withScratch(Call call) {
  size_t bytes = 0;
  void *scratch = nullptr;
  call(scratch, bytes);
  cudaMalloc(&scratch, bytes);
  call(scratch, bytes);
  cudaFree(scratch);
}

int main() {
  const int n = 1000;
  int host[n], runs, *keys, *sorted, *counts, *dRuns;
  for (int i = 0; i < n; i++) host[i] = i * i % 13;
  for (int **array : {&keys, &sorted, &counts, &dRuns}) cudaMalloc(array, sizeof host);
  cudaMemcpy(keys, host, sizeof host, cudaMemcpyHostToDevice);
  withScratch([&](void *scratch, size_t &bytes) {
    cub::DeviceRadixSort::SortKeys(scratch, bytes, keys, sorted, n);
  });
  withScratch([&](void *scratch, size_t &bytes) {
    cub::DeviceRunLengthEncode::Encode(scratch, bytes, sorted, keys, counts, dRuns, n);
  });
  cudaMemcpy(&runs, dRuns, sizeof runs, cudaMemcpyDeviceToHost);
  withScratch([&](void *scratch, size_t &bytes) {
    cub::DeviceScan::ExclusiveSum(scratch, bytes, counts, sorted, runs);
  });
  cudaMemcpy(host, sorted, runs * sizeof(int), cudaMemcpyDeviceToHost);
  printf("%d runs start at", runs);
  for (int i = 0; i < runs; i++) printf(" %d", host[i]);
  printf("\n");
}
