// A row softmax, a warp a row, on an all-reduce that is templated on its operator.
#include <cmath>
#include <cstdio>
constexpr int kRows = 4, kColumns = 50;

struct Max {
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};

struct Sum {
  __device__ float operator()(float a, float b) const { return a + b; }
};

template <class Op> __device__ float allReduce(float value, Op op) {
  for (int mask = 16; mask > 0; mask /= 2)
    value = op(value, __shfl_xor_sync(0xffffffff, value, mask, 32));
  return value;
}

__global__ void softmax(float *logits) {
  float *row = logits + threadIdx.y * kColumns, top = -INFINITY, sum = 0;
  for (int c = threadIdx.x; c < kColumns; c += 32) top = fmaxf(top, row[c]);
  top = allReduce(top, Max());
  for (int c = threadIdx.x; c < kColumns; c += 32) sum += row[c] = __expf(row[c] - top);
  sum = allReduce(sum, Sum());
  for (int c = threadIdx.x; c < kColumns; c += 32) row[c] = __fdividef(row[c], sum);
}

int main() {
  float logits[kRows][kColumns], *device;
  for (int r = 0; r < kRows; r++)
    for (int c = 0; c < kColumns; c++) logits[r][c] = 100 + c * (r + 1) * 0.125f;
  cudaMalloc(&device, sizeof logits);
  cudaMemcpy(device, logits, sizeof logits, cudaMemcpyHostToDevice);
  softmax<<<1, dim3(32, kRows)>>>(device);
  cudaMemcpy(logits, device, sizeof logits, cudaMemcpyDeviceToHost);
  for (auto &row : logits) printf("%.3f %.3f\n", row[kColumns - 2], row[kColumns - 1]);
}
