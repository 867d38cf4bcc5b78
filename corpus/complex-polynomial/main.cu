// Evaluates a polynomial at complex points with cuComplex, and the program's own product operator.
#include <cuComplex.h>
#include <cstdio>

__host__ __device__ inline cuDoubleComplex operator*(cuDoubleComplex a, cuDoubleComplex b) {
  return cuCmul(a, b);
}

__global__ void horner(cuFloatComplex *out) {
  const cuDoubleComplex z = make_cuDoubleComplex(threadIdx.x, 2);
  cuDoubleComplex value = make_cuDoubleComplex(1, 0);
  for (int k = 1; k <= 3; k++) value = cuCadd(value * z, make_cuDoubleComplex(k, -k));
  out[threadIdx.x] = cuComplexDoubleToFloat(cuCdiv(value, cuConj(z)));
}

int main() {
  cuFloatComplex values[3], *device;
  cudaMalloc(&device, sizeof values);
  horner<<<1, 3>>>(device);
  cudaMemcpy(values, device, sizeof values, cudaMemcpyDeviceToHost);
  for (cuFloatComplex v : values)
    printf("%.3f%+.3fi, size %.3f\n", cuCrealf(v), cuCimagf(v), cuCabsf(v));
}
