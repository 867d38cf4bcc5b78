// 128-bit Fibonacci numbers on inline PTX with a carry chain.
#include <cstdio>

__device__ uint4 add128(uint4 a, uint4 b) {
  uint4 sum;
  asm("add.cc.u32 %0, %4, %8;\n\t"
      "addc.cc.u32 %1, %5, %9;\n\t"
      "addc.cc.u32 %2, %6, %10;\n\t"
      "addc.u32 %3, %7, %11;"
      : "=r"(sum.x), "=r"(sum.y), "=r"(sum.z), "=r"(sum.w)
      : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y), "r"(b.z), "r"(b.w));
  return sum;
}

__global__ void fibonacci(uint4 *out) {
  uint4 a = make_uint4(0, 0, 0, 0), b = make_uint4(1, 0, 0, 0);
  for (unsigned n = 0; n < 60 * (threadIdx.x + 1); n++) {
    const uint4 next = add128(a, b);
    a = b;
    b = next;
  }
  out[threadIdx.x] = a;
}

int main() {
  uint4 numbers[3], *device;
  cudaMalloc(&device, sizeof numbers);
  fibonacci<<<1, 3>>>(device);
  cudaMemcpy(numbers, device, sizeof numbers, cudaMemcpyDeviceToHost);
  for (uint4 n : numbers) printf("%08x%08x%08x%08x\n", n.w, n.z, n.y, n.x);
}
