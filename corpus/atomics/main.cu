// Each 32-bit atomic operation, in an order that cannot change the result, and a float maximum.
#include <cstdio>

struct Totals {
  int sum, difference, low, high;
  unsigned up, down, all, any, parity;
  float weight, peak;
};

__device__ void atomicMaxFloat(float *address, float value) {
  int seen = __float_as_int(*address);
  while (value > __int_as_float(seen))
    seen = atomicCAS((int *)address, seen, __float_as_int(value));
}

__global__ void update(Totals *t) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&t->sum, i);
  atomicSub(&t->difference, 3);
  atomicMin(&t->low, 50 - i);
  atomicMax(&t->high, i * 7 % 90);
  atomicInc(&t->up, 16);
  atomicDec(&t->down, 22);
  atomicAnd(&t->all, ~(1u << i % 20));
  atomicOr(&t->any, 1u << i % 9 * 2);
  atomicXor(&t->parity, i * i);
  atomicAdd(&t->weight, 0.25f);
  atomicMaxFloat(&t->peak, i % 77 * 1.5f);
}

int main() {
  Totals t = {}, *device;
  t.all = ~0u;
  cudaMalloc(&device, sizeof t);
  cudaMemcpy(device, &t, sizeof t, cudaMemcpyHostToDevice);
  update<<<3, 70>>>(device);
  cudaMemcpy(&t, device, sizeof t, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n%u %u %x %x %x\n%.2f %.1f\n", t.sum, t.difference, t.low, t.high, t.up,
         t.down, t.all, t.any, t.parity, t.weight, t.peak);
}
