#!/usr/bin/env bats
# Every form of launch that nvcc takes, kept as <<< >>> and written as a macro.

load ../helpers

forms() {
  put src/main.cu <<'END'
#include <cstdio>
__device__ int total;
__global__ void none() { atomicAdd(&total, 1); }
__global__ void add_int(int k) { atomicAdd(&total, k); }
namespace ops { template <int A, int B> __global__ void add(int k) { atomicAdd(&total, A * B * k); } }
template <int A, int B> struct Size { static constexpr int value = A + B; };
template <int A, int B> constexpr int size = A + B;
struct Table { void (*kernel)(int); };
auto pick(int) { return add_int; }
#define RUN(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)
#define TYPED(type) add_##type<<<1, 1>>>(1)
#define CONFIG(blocks) <<<blocks, 1>>>
int main() {
  none<<<1, 1>>>();
  none << <1, 2 >> > ();
  ::ops::add<1, 2> <<< Size<1, 1>::value, 8 >> 3, 0 >>> (1);
  ops::add<1, 1><<<1, size<1, 2>>>>(1);
  add_int<<<{1, 2}, dim3(1, 1), 0, 0>>>(5);
  Table table{add_int}, *pointer = &table;
  if (pointer) pointer->kernel<<<1, 1>>>(100);
  if (pointer) (*table.kernel)<<<1, 1>>>(200);
  else none<<<1, 1>>>();
  pick(0)<<<1, 1>>>(Size<400, 0>::value);
  RUN(none);
  RUN((ops::add<10, 100>), 1);
  TYPED(int);
  none CONFIG(2)();
  add_int /* one block */
      <<<1, // of one thread
         1>>>(
          2000);
  int h;
  cudaMemcpyFromSymbol(&h, total, sizeof h);
  printf("%d\n", h);
}
END
}

@test "launches keep their chevrons, and the spaced ones are closed up" {
  forms
  run -0 cu2hip src -o out
  has "$(<out/main.cu)" 'none <<<1, 2 >>> ();'
  lacks "$(<out/main.cu)" hipLaunchKernelGGL
  compiles out/main.cu
}

@test "--launch=macro writes every launch that a macro does not hide, and each runs as before" {
  forms
  run -0 cu2hip src -o out --launch=macro
  has "$output" 'main.cu:12:24: note: this launch keeps'
  [ "$(grep -c '<<<' out/main.cu)" = 1 ]
  has "$(<out/main.cu)" '// of one thread'
  compiles out/main.cu
  [ "$(model --lanes 64 out)" = 3724 ]
}

@test "shifts, nested templates and operator<< are no launches" {
  put a.cpp <<<'template <class T> struct S { friend int operator<< <>(S, S); friend int operator<<<T>(S, int); A<B<C<T>>> (x); };'
  cu2hip a.cpp --launch=macro | cmp - a.cpp
}

@test "a uint3 serves as a dim3, and the reverse, with its three numbers kept" {
  put src/main.cu <<'END'
#include <cstdio>
__device__ unsigned total;
__global__ void count() {
  dim3 size(blockDim);
  uint3 place(threadIdx);
  atomicAdd(&total, size.y + place.z);
}
static unsigned volume(const dim3 &size) { return size.x * size.y * size.z; }
static unsigned kind(dim3) { return 1; }
static unsigned kind(uint3) { return 2; }
int main() {
  const uint3 grid = make_uint3(2, 1, 1), blocks[1] = {{1, 3, 2}};
  count<<<grid, blocks[0]>>>();
  count<<<1, make_uint3(1, 5, 1)>>>();
  dim3 copied = grid, built(blocks[0]), assigned;
  assigned = blocks[0];
  uint3 back = built, same = grid;
  unsigned sum;
  cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  printf("%u %u %u %u %u %u %u\n", sum, copied.x, assigned.z, back.y, volume(blocks[0]), kind(same), dim3(grid).x);
}
END
  for form in chevrons macro; do
    run -0 cu2hip src -o "$form" --launch="$form"
    has "$(<"$form/main.cu")" 'same = grid;'
    cu2hip "$form" -o "$form-again" --launch="$form"
    cmp "$form/main.cu" "$form-again/main.cu"
    compiles "$form/main.cu"
  done
  [ "$(model --lanes 64 chevrons)" = '67 2 2 3 6 2 2' ]
}
