#include <hip/hip_runtime.h>
struct Cell { double weight; int *next; };
__device__ void use(void *);
__global__ void one() { int visited[40000]; use(visited); }
__global__ void together() {
  float rows[100][200];
  { Cell cells[4000]; use(cells); }
  use(rows);
}
template <int N> __global__ void sized() { char bytes[N]; use(bytes); }
__host__ __device__ void both() { double sums[40000]; sums[0] = 0; }

// These fit, or are not in a thread's local memory.
__device__ int table[40000];
__global__ void apart(int (&given)[40000]) {
  { int left[20000]; use(left); }
  { int right[20000]; use(right); }
  static int counts[40000];
  int (&same)[40000] = table;
  use(counts), use(same), use(given);
}
int main() {
  int on_host[40000] = {};
  sized<16><<<1, 1>>>();
  sized<200000><<<1, 1>>>();
  return on_host[0];
}
