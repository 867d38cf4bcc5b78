// Gravity between 64 bodies, with float4 tiles in shared memory and the program's own operators.
#include <cstdio>

inline __host__ __device__ float3 operator*(float3 a, float s) {
  return make_float3(a.x * s, a.y * s, a.z * s);
}

inline __host__ __device__ void operator+=(float3 &a, float3 b) {
  a.x += b.x;
  a.y += b.y;
  a.z += b.z;
}

__global__ void accelerate(const float4 *bodies, float3 *accelerations, int n) {
  extern __shared__ float4 tile[];
  const float4 self = bodies[blockIdx.x * blockDim.x + threadIdx.x];
  float3 pull = {0, 0, 0};
  for (int base = 0; base < n; base += blockDim.x) {
    tile[threadIdx.x] = bodies[base + threadIdx.x];
    __syncthreads();
    for (unsigned j = 0; j < blockDim.x; j++) {
      float3 d = make_float3(tile[j].x - self.x, tile[j].y - self.y, tile[j].z - self.z);
      float inverse = rsqrtf(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
      pull += d * (tile[j].w * inverse * inverse * inverse);
    }
    __syncthreads();
  }
  accelerations[blockIdx.x * blockDim.x + threadIdx.x] = pull;
}

int main() {
  float4 bodies[64], *dBodies;
  float3 pulls[64], *dPulls;
  for (int i = 0; i < 64; i++) bodies[i] = make_float4(i % 4, i / 4 % 4, i / 16, 1 + i % 3);
  cudaMalloc(&dBodies, sizeof bodies);
  cudaMalloc(&dPulls, sizeof pulls);
  cudaMemcpy(dBodies, bodies, sizeof bodies, cudaMemcpyHostToDevice);
  accelerate<<<2, 32, 32 * sizeof(float4)>>>(dBodies, dPulls, 64);
  cudaMemcpy(pulls, dPulls, sizeof pulls, cudaMemcpyDeviceToHost);
  for (int i : {0, 22, 63}) printf("%.2f %.2f %.2f\n", pulls[i].x, pulls[i].y, pulls[i].z);
}
