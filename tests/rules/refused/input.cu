__global__ void kernel(int *out) {
  extern __shared__ int first;
  *out = first;
}

// Rules mend these, so they are not reported.
__device__ int f(int *p, int n) {
  const short narrow[] = {n};
#pragma unroll -1
  for (int i = 0; i < n; i++) p[i] = narrow[0];
  return p > 0;
}
