// Rounds values to both 8-bit float formats, and prints their codes and what they stand for.
#include <cuda_fp8.h>
#include <cstdio>

struct Rounded {
  float e4m3, e5m2;
  __nv_fp8_storage_t code;
};

__global__ void roundAll(const float *values, Rounded *out) {
  const float x = values[threadIdx.x];
  out[threadIdx.x] = {float(__nv_fp8_e4m3(x)), float(__nv_fp8_e5m2(x)),
                      __nv_cvt_float_to_fp8(x, __NV_SATFINITE, __NV_E4M3)};
}

int main() {
  const float values[] = {0.3f, -1.7f, 300, 1000};
  float *dValues;
  Rounded rounded[4], *dRounded;
  cudaMalloc(&dValues, sizeof values);
  cudaMalloc(&dRounded, sizeof rounded);
  cudaMemcpy(dValues, values, sizeof values, cudaMemcpyHostToDevice);
  roundAll<<<1, 4>>>(dValues, dRounded);
  cudaMemcpy(rounded, dRounded, sizeof rounded, cudaMemcpyDeviceToHost);
  for (const Rounded &r : rounded) printf("%02x %g %g\n", r.code, r.e4m3, r.e5m2);
}
