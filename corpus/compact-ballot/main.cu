// Stream compaction that keeps the order: a ballot and __popc rank the primes in each warp.
#include <cstdio>

__device__ bool isPrime(int n) {
  for (int d = 2; d * d <= n; d++)
    if (n % d == 0) return false;
  return n > 1;
}

__global__ void listPrimes(int *primes, int *count) {
  __shared__ int perWarp[8];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const bool keep = isPrime(threadIdx.x);
  const unsigned votes = __ballot_sync(0xffffffff, keep);
  if (lane == 0) perWarp[warp] = __popc(votes);
  __syncthreads();
  int place = __popc(votes & ((1u << lane) - 1));
  for (int w = 0; w < warp; w++) place += perWarp[w];
  if (keep) primes[place] = threadIdx.x;
  if (threadIdx.x == blockDim.x - 1) *count = place + keep;
}

int main() {
  int host[257], *device;
  cudaMalloc(&device, sizeof host);
  listPrimes<<<1, 256>>>(device + 1, device);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  printf("%d primes:", host[0]);
  for (int i = 1; i <= host[0]; i += 6) printf(" %d", host[i]);
  printf("\n");
}
