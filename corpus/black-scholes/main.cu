// Prices European options in double precision, with one function for both host and device.
#include <cmath>
#include <cstdio>

__host__ __device__ double cumulative(double x) {
#ifdef __CUDA_ARCH__
  return normcdf(x);
#else
  return 0.5 * std::erfc(-x / std::sqrt(2.0));
#endif
}

__host__ __device__ double callPrice(double spot, double strike, double years) {
  const double rate = 0.03, spread = 0.25 * sqrt(years);
  const double d1 = (log(spot / strike) + rate * years) / spread + spread / 2;
  return spot * cumulative(d1) - strike * exp(-rate * years) * cumulative(d1 - spread);
}

__global__ void price(double *calls) {
  calls[threadIdx.x] = callPrice(100, 80 + 10 * threadIdx.x, 1.5);
}

int main() {
  double calls[5], *device;
  cudaMalloc(&device, sizeof calls);
  price<<<1, 5>>>(device);
  cudaMemcpy(calls, device, sizeof calls, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 5; i++)
    printf("device %.5f host %.5f\n", calls[i], callPrice(100, 80 + 10 * i, 1.5));
}
