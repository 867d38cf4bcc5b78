// A radix-2 FFT of 64 points in shared memory, with __brev and sincospif.
#include <cstdio>

__global__ void fft(const float *signal, float *magnitudes) {
  __shared__ float2 points[64];
  const int t = threadIdx.x;
  points[__brev(t) >> 26] = make_float2(signal[t], 0);
  for (int half = 1; half < 64; half *= 2) {
    __syncthreads();
    float sine, cosine;
    sincospif(-float(t % (2 * half)) / half, &sine, &cosine);
    const float2 even = points[t & ~half], odd = points[t | half];
    __syncthreads();
    points[t] =
        make_float2(even.x + cosine * odd.x - sine * odd.y, even.y + cosine * odd.y + sine * odd.x);
  }
  magnitudes[t] = hypotf(points[t].x, points[t].y);
}

int main() {
  float samples[64], *device;
  for (int i = 0; i < 64; i++) samples[i] = i % 16 < 8 ? 3 : -1;
  cudaMalloc(&device, 2 * sizeof samples);
  cudaMemcpy(device, samples, sizeof samples, cudaMemcpyHostToDevice);
  fft<<<1, 64>>>(device, device + 64);
  cudaMemcpy(samples, device + 64, sizeof samples, cudaMemcpyDeviceToHost);
  for (int bin = 0; bin < 32; bin++)
    if (samples[bin] > 1) printf("bin %d: %.2f\n", bin, samples[bin]);
}
