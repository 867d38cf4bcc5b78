// Parallel cyclic reduction, templated on its precision over one untyped shared buffer.
#include <cstdio>

template <typename T> __global__ void solve(T *x) {
  extern __shared__ __align__(8) unsigned char memory[];
  const int n = blockDim.x, i = threadIdx.x;
  T *a = reinterpret_cast<T *>(memory), *b = a + n, *c = b + n, *d = c + n;
  a[i] = i ? -1 : 0;
  b[i] = 3;
  c[i] = i < n - 1 ? -1 : 0;
  d[i] = i % 5;
  for (int stride = 1; stride < n; stride *= 2) {
    __syncthreads();
    const int low = max(i - stride, 0), high = min(i + stride, n - 1);
    const T left = -a[i] / b[low], right = -c[i] / b[high];
    const T newA = left * a[low], newB = b[i] + left * c[low] + right * a[high];
    const T newC = right * c[high], newD = d[i] + left * d[low] + right * d[high];
    __syncthreads();
    a[i] = newA;
    b[i] = newB;
    c[i] = newC;
    d[i] = newD;
  }
  x[i] = d[i] / b[i];
}

template <typename T> void run(int digits) {
  T x[48], *device;
  cudaMalloc(&device, sizeof x);
  solve<T><<<1, 48, 4 * sizeof x>>>(device);
  cudaMemcpy(x, device, sizeof x, cudaMemcpyDeviceToHost);
  printf("%.*f %.*f\n", digits, x[0], digits, x[47]);
  cudaFree(device);
}

int main() {
  run<float>(3);
  run<double>(9);
}
