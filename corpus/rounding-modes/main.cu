// Conversions and arithmetic in each rounding mode, printed as integers and bit patterns.
#include <cstdio>

__global__ void convert(float x, float third) {
  printf("%d %d %d %d\n", __float2int_rn(x), __float2int_rz(x), __float2int_ru(x),
         __float2int_rd(x));
  printf("%08x %08x\n", __float_as_uint(__fadd_rd(x, third)), __float_as_uint(__fadd_ru(x, third)));
  printf("%08x %08x\n", __float_as_uint(__fmul_rz(x, third)), __float_as_uint(__fmul_rn(x, third)));
}

int main() {
  for (float x : {2.5f, -7.5f}) {
    convert<<<1, 1>>>(x, 1.0f / 3);
    cudaDeviceSynchronize();
  }
}
