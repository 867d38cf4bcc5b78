// Thrust beside a kernel: raw and wrapped pointers, and algorithms on a stream of the caller's.
#include <thrust/count.h>
#include <thrust/device_ptr.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/scan.h>
#include <cstdio>

struct Negative {
  __device__ bool operator()(int x) const { return x < 0; }
};

__global__ void steps(int *out) { out[threadIdx.x] = int(threadIdx.x * threadIdx.x % 17) - 8; }

int main() {
  const int n = 300;
  int *raw;
  cudaStream_t stream;
  cudaMalloc(&raw, n * sizeof(int));
  cudaStreamCreate(&stream);
  steps<<<1, n, 0, stream>>>(raw);
  thrust::inclusive_scan(thrust::cuda::par.on(stream), raw, raw + n, raw);
  cudaStreamSynchronize(stream);
  const thrust::device_ptr<int> walk = thrust::device_pointer_cast(raw);
  const auto lowest = thrust::min_element(walk, walk + n);
  printf("lowest %d at %d, below zero %d times\n", int(*lowest), int(lowest - walk),
         int(thrust::count_if(thrust::device, raw, raw + n, Negative())));
}
