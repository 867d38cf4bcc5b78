// A bitonic sort of keys and values in shared memory.
#include <cstdio>
const int kCount = 256;

struct Pair {
  unsigned key;
  int value;
};

__global__ void sortPairs(Pair *pairs) {
  __shared__ Pair tile[kCount];
  const int t = threadIdx.x;
  tile[t] = pairs[t];
  __syncthreads();
  for (int size = 2; size <= kCount; size *= 2) {
    for (int stride = size / 2; stride; stride /= 2) {
      int partner = t ^ stride;
      if (partner > t && (tile[t].key > tile[partner].key) == ((t & size) == 0)) {
        Pair kept = tile[t];
        tile[t] = tile[partner];
        tile[partner] = kept;
      }
      __syncthreads();
    }
  }
  pairs[t] = tile[t];
}

int main() {
  Pair pairs[kCount], *device;
  for (int i = 0; i < kCount; i++) pairs[i] = {(i + 1) * 7919u % 1009, i};
  cudaMalloc(&device, sizeof pairs);
  cudaMemcpy(device, pairs, sizeof pairs, cudaMemcpyHostToDevice);
  sortPairs<<<1, kCount>>>(device);
  cudaMemcpy(pairs, device, sizeof pairs, cudaMemcpyDeviceToHost);
  for (int i = 0; i < kCount; i += 51) printf("%u from %d\n", pairs[i].key, pairs[i].value);
}
