// An open-addressing hash table with 64-bit atomicCAS, as a class with device methods.
#include <cstdio>

class Counter {
public:
  explicit Counter(unsigned capacity) : capacity_(capacity) {
    cudaMalloc(&slots_, capacity * sizeof(Slot));
    cudaMemset(slots_, 0, capacity * sizeof(Slot));
  }

  __device__ unsigned *countOf(unsigned long long key) {
    for (unsigned i = __umul64hi(key * 0x9e3779b97f4a7c15ull, capacity_);;
         i = (i + 1) % capacity_) {
      unsigned long long found = atomicCAS(&slots_[i].key, 0ull, key);
      if (found == 0 || found == key) return &slots_[i].count;
    }
  }

private:
  struct __align__(16) Slot {
    unsigned long long key;
    unsigned count;
  };

  Slot *slots_;
  unsigned capacity_;
};

__global__ void insert(Counter counter) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(counter.countOf(i * i % 120 + 1), 1u);
}

__global__ void lookUp(Counter counter, unsigned *counts) {
  counts[threadIdx.x] = *counter.countOf(threadIdx.x * threadIdx.x + 1);
}

int main() {
  Counter counter(61);
  unsigned counts[6], *device;
  cudaMalloc(&device, sizeof counts);
  insert<<<5, 100>>>(counter);
  lookUp<<<1, 6>>>(counter, device);
  cudaMemcpy(counts, device, sizeof counts, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 6; i++) printf("key %d: %u\n", i * i + 1, counts[i]);
}
