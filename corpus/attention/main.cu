// Causal attention with an online softmax: a warp a query, a lane a feature.
#include <cmath>
#include <cstdio>
constexpr int kTokens = 8, kFeatures = 32;

struct Head {
  float q[kTokens][kFeatures], k[kTokens][kFeatures], v[kTokens][kFeatures],
      out[kTokens][kFeatures];
};

__global__ void attend(Head *head) {
  const int query = blockIdx.x * 4 + threadIdx.x / 32, lane = threadIdx.x % 32;
  float top = -INFINITY, norm = 0, value = 0;
  for (int key = 0; key <= query; key++) {
    float score = head->q[query][lane] * head->k[key][lane] * rsqrtf(kFeatures);
    for (int mask = 16; mask; mask >>= 1) score += __shfl_xor_sync(0xffffffff, score, mask);
    const float newTop = fmaxf(top, score), decay = expf(top - newTop),
                weight = expf(score - newTop);
    norm = norm * decay + weight;
    value = value * decay + weight * head->v[key][lane];
    top = newTop;
  }
  head->out[query][lane] = value / norm;
}

int main() {
  static Head head;
  for (int t = 0; t < kTokens; t++)
    for (int f = 0; f < kFeatures; f++) {
      head.q[t][f] = (t * 3 + f) % 5 * 0.5f - 1;
      head.k[t][f] = (t + f * 2) % 5 * 0.25f;
      head.v[t][f] = t + f % 3;
    }
  Head *device;
  cudaMalloc(&device, sizeof head);
  cudaMemcpy(device, &head, sizeof head, cudaMemcpyHostToDevice);
  attend<<<kTokens / 4, 128>>>(device);
  cudaMemcpy(&head, device, sizeof head, cudaMemcpyDeviceToHost);
  for (int t = 0; t < kTokens; t++)
    printf("token %d: %.2f %.2f\n", t, head.out[t][0], head.out[t][31]);
}
