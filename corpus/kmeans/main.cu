// K-means on integer points, with its state in __device__ variables reached by symbol.
#include <climits>
#include <cstdio>
constexpr int K = 3;
__device__ int2 centres[K];
__device__ int3 sums[K];

__global__ void assign() {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int2 point = {i % 3 * 100 + i * 7 % 41, i % 3 * i % 2 * 80 + i * 11 % 37};
  int nearest = 0, best = INT_MAX;
  for (int k = 0; k < K; k++) {
    int dx = point.x - centres[k].x, dy = point.y - centres[k].y,
        distance = __mul24(dx, dx) + __mul24(dy, dy);
    if (distance < best) {
      best = distance;
      nearest = k;
    }
  }
  atomicAdd(&sums[nearest].x, point.x);
  atomicAdd(&sums[nearest].y, point.y);
  atomicAdd(&sums[nearest].z, 1);
}

__global__ void move() {
  int3 &sum = sums[threadIdx.x];
  if (sum.z) centres[threadIdx.x] = make_int2(sum.x / sum.z, sum.y / sum.z);
  sum = make_int3(0, 0, 0);
}

int main() {
  int2 host[K] = {{0, 0}, {60, 60}, {150, 0}};
  cudaMemcpyToSymbol(centres, host, sizeof host, 0, cudaMemcpyHostToDevice);
  for (int round = 0; round < 4; round++) {
    assign<<<3, 64>>>();
    move<<<1, K>>>();
  }
  cudaMemcpyFromSymbol(host, centres, sizeof host);
  for (int2 centre : host) printf("(%d, %d)\n", centre.x, centre.y);
}
