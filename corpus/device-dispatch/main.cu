// Virtual methods, function pointers and recursion in device code.
#include <cstdio>

struct Shape {
  __device__ virtual int area() const = 0;
};

struct Square : Shape {
  int side;

  __device__ explicit Square(int s) : side(s) {}

  __device__ int area() const override { return side * side; }
};

struct Triangle : Shape {
  int base;

  __device__ explicit Triangle(int b) : base(b) {}

  __device__ int area() const override { return base * (base + 1) / 2; }
};

__device__ __noinline__ int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

__device__ int gap(int a, int b) { return __sad(a, b, 0); }

__device__ int (*const combine[])(int, int) = {gcd, gap};

__global__ void measure(int *out) {
  const Square square(threadIdx.x + 6);
  const Triangle triangle(threadIdx.x + 6);
  const Shape *shape = threadIdx.x % 2 ? static_cast<const Shape *>(&square) : &triangle;
  out[threadIdx.x] = combine[threadIdx.x / 3](shape->area(), 84);
}

int main() {
  int found[6], *device;
  cudaMalloc(&device, sizeof found);
  measure<<<1, 6>>>(device);
  cudaMemcpy(found, device, sizeof found, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 6; i++) printf("%d%c", found[i], i < 5 ? ' ' : '\n');
}
