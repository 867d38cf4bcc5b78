// Moments of cuRAND's host generators. The sequences differ between vendors, so few digits are shown.
#include <cuda_runtime.h>
#include <curand.h>
#include <cmath>
#include <cstdio>
#include <vector>

static void describe(const char *name, const float *device, size_t n) {
  std::vector<float> samples(n);
  cudaMemcpy(samples.data(), device, n * sizeof(float), cudaMemcpyDeviceToHost);
  double mean = 0, square = 0;
  for (double x : samples) {
    mean += x / n;
    square += x * x / n;
  }
  printf("%s: mean %.1f deviation %.1f\n", name, mean, std::sqrt(square - mean * mean));
}

int main() {
  const size_t n = 1 << 18;
  float *samples;
  cudaMalloc(&samples, n * sizeof(float));
  curandGenerator_t generator;
  if (curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) != CURAND_STATUS_SUCCESS)
    return 1;
  curandSetPseudoRandomGeneratorSeed(generator, 2024);
  curandGenerateUniform(generator, samples, n);
  describe("uniform", samples, n);
  curandGenerateNormal(generator, samples, n, 5, 2);
  describe("normal", samples, n);
  curandDestroyGenerator(generator);
}
