// Ranks lanes by a digit, with the PTX helpers of radix sorts: %laneid, %lanemask_lt and bfe.
#include <cstdio>

__device__ unsigned laneId() {
  unsigned id;
  asm volatile("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
}

__device__ unsigned lanesBelow() {
  unsigned mask;
  asm volatile("mov.u32 %0, %%lanemask_lt;" : "=r"(mask));
  return mask;
}

__device__ unsigned bitField(unsigned word, unsigned start, unsigned length) {
  unsigned field;
  asm("bfe.u32 %0, %1, %2, %3;" : "=r"(field) : "r"(word), "r"(start), "r"(length));
  return field;
}

__global__ void rankDigits(unsigned *out) {
  const unsigned digit = bitField(threadIdx.x * 2654435761u, 13, 2);
  unsigned same = 0xffffffff;
  for (int bit = 0; bit < 2; bit++) {
    const unsigned ones = __ballot_sync(0xffffffff, digit >> bit & 1);
    same &= digit >> bit & 1 ? ones : ~ones;
  }
  out[threadIdx.x] = laneId() * 1000 + digit * 100 + __popc(same & lanesBelow());
}

int main() {
  unsigned ranks[64], *device;
  cudaMalloc(&device, sizeof ranks);
  rankDigits<<<1, 64>>>(device);
  cudaMemcpy(ranks, device, sizeof ranks, cudaMemcpyDeviceToHost);
  for (int i : {3, 31, 32, 50, 63})
    printf("lane %u digit %u rank %u\n", ranks[i] / 1000, ranks[i] / 100 % 10, ranks[i] % 100);
}
