// The arg-max of each row, a warp a row: butterfly shuffles of a value and its index.
#include <cfloat>
#include <cstdio>
constexpr int kRows = 6, kColumns = 75;

__global__ void argmax(const float *scores, int *winners) {
  int row = blockIdx.x * blockDim.y + threadIdx.y, index = -1;
  float best = -FLT_MAX;
  for (int c = threadIdx.x; c < kColumns; c += 32)
    if (scores[row * kColumns + c] > best) {
      best = scores[row * kColumns + c];
      index = c;
    }
  for (int mask = 16; mask; mask >>= 1) {
    float other = __shfl_xor_sync(0xffffffff, best, mask);
    int otherIndex = __shfl_xor_sync(0xffffffff, index, mask);
    if (other > best || (other == best && otherIndex < index)) {
      best = other;
      index = otherIndex;
    }
  }
  if (threadIdx.x == 0) winners[row] = index;
}

int main() {
  float scores[kRows * kColumns], *dScores;
  int winners[kRows], *dWinners;
  for (int i = 0; i < kRows * kColumns; i++) scores[i] = i * 7919 % 211 * 0.5f;
  cudaMalloc(&dScores, sizeof scores);
  cudaMalloc(&dWinners, sizeof winners);
  cudaMemcpy(dScores, scores, sizeof scores, cudaMemcpyHostToDevice);
  argmax<<<2, dim3(32, 3)>>>(dScores, dWinners);
  cudaMemcpy(winners, dWinners, sizeof winners, cudaMemcpyDeviceToHost);
  for (int row = 0; row < kRows; row++) printf("row %d: column %d\n", row, winners[row]);
}
