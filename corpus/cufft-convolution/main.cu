// A circular convolution through cuFFT's real-to-complex and complex-to-real plans.
#include <cuda_runtime.h>
#include <cufft.h>
#include <cstdio>
constexpr int N = 32, kBins = N / 2 + 1;

__global__ void multiply(cufftComplex *spectra) {
  const cufftComplex product = cuCmulf(spectra[threadIdx.x], spectra[kBins + threadIdx.x]);
  spectra[threadIdx.x] = make_cuFloatComplex(product.x / N, product.y / N);
}

int main() {
  cufftReal signals[2][N] = {{}, {1, 2, 3}}, *dSignals;
  cufftComplex *spectra;
  for (int i = 0; i < N; i++) signals[0][i] = i + 1;
  cudaMalloc(&dSignals, sizeof signals);
  cudaMalloc(&spectra, 2 * kBins * sizeof *spectra);
  cudaMemcpy(dSignals, signals, sizeof signals, cudaMemcpyHostToDevice);
  cufftHandle forward, backward;
  if (cufftPlan1d(&forward, N, CUFFT_R2C, 2) != CUFFT_SUCCESS ||
      cufftPlan1d(&backward, N, CUFFT_C2R, 1) != CUFFT_SUCCESS)
    return 1;
  cufftExecR2C(forward, dSignals, spectra);
  multiply<<<1, kBins>>>(spectra);
  cufftExecC2R(backward, spectra, dSignals);
  cudaMemcpy(signals, dSignals, sizeof signals[0], cudaMemcpyDeviceToHost);
  printf("%.1f %.1f %.1f %.1f\n", signals[0][0], signals[0][1], signals[0][2], signals[0][N - 1]);
  cufftDestroy(forward);
  cufftDestroy(backward);
}
