#!/usr/bin/env bats
# What nvcc accepts and hipcc refuses, or reads otherwise.
load ../helpers

FIXTURES=$ROOT/tests/fixtures/dialect

matches_recording() {
  need_rocm
  need_target_for "$1"
  put in/main.cu <"$FIXTURES/$1.cu"
  on_target 64 in | diff - "$FIXTURES/$1-output.txt"
  cu2hip in -o out
  cu2hip out -o again
  diff out/main.cu again/main.cu
}

@test "a program's own operators win every call" { matches_recording operators; }
@test "nvcc's leniencies keep their meaning" { matches_recording leniencies; }

@test "shifts, missing returns, lone numbers, cases, instances and PTX in macros give what nvcc gives" { matches_recording edges; }

@test "they compile with older ROCm releases" {
  mkdir in
  cp "$FIXTURES"/*.cu in
  for version in 6.4 5.7; do
    need_rocm $version
    cu2hip --rocm $version in -o out$version
    cached out$version "$HIPCC" --offload-arch=gfx90a -std=c++14 -w --cuda-device-only -fsyntax-only out$version/{operators,leniencies,edges}.cu
  done
}

@test "operators declared in a header, on a type named in another, win in each unit" {
  need_rocm
  put in/types.h <<<'typedef double2 Complex; struct Matrix { int size; };'
  put in/complex.h <<'EOF'
#include "types.h"
Complex operator*(Complex a, Complex b);
Complex operator+(Complex a, double real);
Matrix operator*(Matrix a, Matrix b);
EOF
  put in/complex.cu <<'EOF'
#include "complex.h"
Complex operator*(double2 a, double2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
Complex operator+(Complex a, double real) { return {a.x + real, a.y}; }
EOF
  put in/main.cu <<'EOF'
#include <cstdio>
#include "complex.h"
int main() { Complex z = {1, 2}; z = z * z + 1; printf("%g %g\n", z.x, z.y); }
EOF
  run -0 model in
  [ "$output" = "-2 4" ]
  cu2hip in -o out
  has "$(cat out/complex.h)" 'Matrix operator*(Matrix a, Matrix b);'
}

@test "code that needs no help gets no compat header" {
  put main.cu <<'EOF'
#define TILE 16
struct Point { float x, y; };
Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
__global__ void k(float *x, const int *sizes, int n, unsigned bits) {
  const int i = sizes[0] + TILE, order[] = {i, n};
  const float4 v = {x[0], x[1], 0, 1};
#pragma unroll
  for (int j = 0; j < 2; j++) x[order[j]] = fmaxf(x[i], 0.5f) * rsqrtf(v.x) + bits;
}
EOF
  cu2hip main.cu | sed 1d | diff - main.cu
}

@test "standard names that nvcc declares get their headers" {
  put in/main.cu <<<'int f(char *to, float x) { memset(to, 0, 4); assert(to); return isnan(x); }'
  cu2hip in -o out
  compiles out/main.cu --cuda-host-only
}

@test "a header that nothing includes loses register if it is C++" {
  put src/sum.h <<<'template <class T> T twice(T x) { register T y = x; return y + x; }'
  put src/plain.h <<<'static int one(void) { register int class = 1; return class; }'
  run -0 cu2hip src -o out
  has "$(<out/sum.h)" '{ T y = x;'
  cmp src/plain.h out/plain.h
}

@test "only the first of the launch bounds stays" {
  put main.cu <<'EOF'
#define BOUNDS(...) __launch_bounds__(__VA_ARGS__)
__global__ void __launch_bounds__(256) one();
__global__ void __launch_bounds__(N < 64 ? 64 : N, 2048 / N, 2) three();
__global__ void __maxnreg__(32) limited();
EOF
  [ "$(findings_of launch-bounds)" = "1 3 4" ]
  has "$(cat main.hip)" '__launch_bounds__(N < 64 ? 64 : N) three'
  has "$(cat main.hip)" 'void limited'
}

@test "a prototype and its definition get the same execution space" {
  put in/main.cu <<'EOF'
template <class T> struct Ray {
public:
  __device__ Ray();
  __device__ T at(T time = 0) const;
  __host__ __device__ int bounce(int);
  int bounce(float);
};
template <class T> Ray<T>::Ray() {}
template <class T> T Ray<T>::at(T t) const { return t; }
template <class T> __device__ int Ray<T>::bounce(int n) { return n; }
template <class T> int Ray<T>::bounce(float n) { return n; }
__device__ int twice(const int *);
__host__ __device__ int twice(const int *n) { return 2 * *n; }
__global__ void k(int *x) { Ray<int> ray; *x = ray.at() + ray.bounce(1) + twice(x); }
EOF
  cu2hip in -o out
  compiles out/main.cu --cuda-device-only
  has "$(cat out/main.cu)" 'template <class T> int Ray<T>::bounce(float n)'
}

@test "a header with __noinline__ compiles with the host compiler too" {
  need_rocm
  put in/shared.h <<'EOF'
#include <cuda_runtime.h>
#include <memory>
static __noinline__ __host__ __device__ int one() { return 1; }
static __attribute__((__noinline__)) int two() { return 2; }
EOF
  cu2hip in -o out
  cached out clang++-22 -x c++ -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -fsyntax-only out/shared.h
}

@test "missing elements are zeros in assignments and returns too" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
struct Pair { float a, b; };
float4 first(float x) {
  const auto pair = [=]() -> Pair { return {x, 1}; };
  if (x > 0) { return {pair().a, 2}; }
  return {x};
}
int main() {
  float4 row[2], v = {9, 9, 9, 9};
  v = {1};
  row[1] = {1, 2, 3};
  { Pair v; v = {5, 6}; row[0] = first(-v.a); }
  printf("%g %g %g %g %g\n", v.y, row[1].w, row[0].x, row[0].y, first(1).y);
}
EOF
  [ "$(model in)" = "0 0 -5 0 2" ]
}

@test "a host function with no return still returns" {
  need_rocm
  put in/main.cu <<<$'#include <cstdio>\nint say(int n) { if (n > 1) return 1; printf("%d ", n); }\nint main(int n, char **) { say(n); puts("after"); }'
  [ "$(model in)" = "1 after" ]
}

@test "a macro or a keyword may touch a string, and a calling convention may follow a class" {
  put in/main.cu <<'EOF'
extern "C"__global__ void k(int *p) { *p = 1; }
#define WIDTH "4"
const char *const format = "%"WIDTH"d in "__FILE__;
constexpr int operator""_n(const char *, size_t n) { return n; }
static_assert("ab"_n == 2, "");
struct Job { static void CUDART_CB finish(void *); };
void Job::CUDART_CB finish(void *) {}
EOF
  cu2hip in -o out
  compiles out/main.cu
}

@test "built-ins that are declared again, and arrays that are sized at run time, work" {
  put in/main.cu <<'EOF'
#include <cstdio>
extern __device__ __device_builtin__ void __syncthreads(void);
#ifndef __CUDA_ARCH__
extern const dim3 blockDim;
extern const uint3 threadIdx;
#endif
struct __builtin_align__(16) Pair { int a, b; };
static_assert(alignof(Pair) == 16, "");
__global__ void k(int *p) { p[threadIdx.x] = blockDim.x; __syncthreads(); }
int f(int n, Pair pair) {
  const int four = 4, twice = 2 * n;
  int fixed[four] = {0}, counts[n + 1] = {0};
  float *rows[2][pair.a] = {NULL};
  return fixed[0] + counts[n] + !rows[1][2] + twice;
}
int main(int n, char **) { printf("%d", f(n + 99, {3, 0})); }
EOF
  cu2hip in -o out
  has "$(<out/main.cu)" 'fixed[four] = {0}'
  need_rocm
  [ "$(model in)" = 201 ]
}

@test "a function with a form for each side serves host code in the device's pass" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
#if __CUDA_ARCH__ >= 320
__device__ inline int where() { return __popc(3); }
__device__ inline int twice(int x) { return x + x; }
__device__ inline int alone() { return 0; }
#define SIDE __device__
#define ROTATE(x) (__funnelshift_r(x, x, 1) + __popc(x) + __ffs(x))
#else
inline int where() { return 1; }
#define twice(x) (2 * (x))
#define SIDE __host__
#define ROTATE(x) (x / 2)
#endif
SIDE int three() { return 3; }
__host__ __device__ int both(unsigned x) { return ROTATE(x); }
__global__ void k() {
#ifdef __CUDA_ARCH__
  printf("%d %d %d %d\n", where(), twice(4), three(), both(8));
#endif
}
int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); printf("%d %d %d %d\n", where(), twice(4), three(), ROTATE(8)); }
EOF
  [ "$(model in | xargs)" = "2 8 3 9 1 8 3 4" ]
  cu2hip in -o out
  has "$(<out/main.cu)" $'\n__device__ inline int alone'
  cu2hip out -o again
  diff -r out again
}

@test "a float to the power of an int is a double" {
  put in/main.cu <<'EOF'
__global__ void k(float *p, float x, int n) {
  static_assert(sizeof(pow(x, 2)) == 8 && sizeof(std::pow(p[0] - x, n)) == 8, "as with nvcc");
  static_assert(sizeof(pow(x, 2.0f)) == 4, "as with nvcc");
}
EOF
  cu2hip in -o out
  compiles out/main.cu
}

@test "missing elements are zeros in containers, lambdas, new and templates" {
  need_rocm
  put in/main.cu <<'EOF'
#include <array>
#include <cstdio>
#include <memory>
#include <vector>
struct Owner { std::unique_ptr<int> number; };
template <class T, class Value> T lift(Value value) { return T{value}; }
template <class T, class Value> T refer(Value &value) { return T{value}; }
template <class T> T inverse(float x) { return T{1 / x}; }
struct Referrer { Owner &owner; };
void show(float4 v) { printf("%g%g%g%g ", v.x, v.y, v.z, v.w); }
int main() {
  const auto pair = [](float x) -> float4 { return {x, x}; };
  std::vector<float4> list{{1}, {2, 3}}, sized{5};
  std::vector<float4> copies{{list[0], list[1]}};
  std::array<float4, 2> braced{{{1}, {4}}};
  std::array<float4, 2> flat = {1, 2, 3, 4, 5};
  const float4 *const heap = new float4[2]{{1}, {6}};
  list.push_back({7, 8});
  list[0] = {9};
  for (float4 v : {pair(1), list[0], list[1], list[2], copies[1], braced[1], flat[1], heap[1]}) show(v);
  show(lift<float4>(3.0f));
  show(lift<float4>(list[1]));
  show(inverse<float4>(0.5f));
  Owner owner;
  printf("%zu %g %d\n", sized.size(), lift<float>(2.0f), &refer<Referrer>(owner).owner == &owner);
}
EOF
  [ "$(model in)" = "1100 9000 2300 7800 2300 4000 5000 6000 3000 2300 2000 5 2 1" ]
}

@test "a program's operators and atomics win with a result type after ->, and from an opened namespace" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
namespace own { inline float2 operator+(float2 a, float real) { return {a.x + real, a.y}; } }
using namespace own;
inline float2 operator-(float2 a, float real) { return {a.x - real, a.y}; }
inline auto operator*(float2 a, float2 b) -> float2 { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
inline auto operator*=(float2 &a, float2 b) noexcept -> float2 & { return a = a * b; }
__device__ auto atomicMax(float *to, float value) -> float { return *to = -value; }
__global__ void k(float *to) { atomicMax(to, 7.0f); }
int main() {
  float2 z = {1, 2};
  float *number;
  cudaMallocManaged(&number, sizeof *number);
  k<<<1, 1>>>(number);
  cudaDeviceSynchronize();
  z *= z * z + 5 - 1;
  printf("%g %g %g\n", z.x, z.y, *number);
}
EOF
  [ "$(model in)" = "-7 6 -7" ]
  cu2hip in -o out
  cu2hip out -o again
  diff out/main.cu again/main.cu
}

@test "a program's own __lane_id does not reach the warp functions" {
  need_rocm
  put in/lanes.cuh <<'EOF'
__device__ inline unsigned __lane_id() { return threadIdx.x % 32; }
__device__ inline unsigned __lanemask_lt() { return ~(~0u << __lane_id()); }
namespace own { __device__ inline int __smid() { return 7; } }
EOF
  put in/sums.cuh <<<'__device__ inline int first(int value) { return __shfl_sync(~0u, value, 0); }'
  put in/main.cu <<'EOF'
#include <cstdio>
#include "lanes.cuh"
#include "sums.cuh"
__global__ void k() {
  const int leader = first(threadIdx.x);
  if (threadIdx.x == 35) printf("%d %u %u %d\n", leader, __lane_id(), __lanemask_lt(), own::__smid());
}
int main() { k<<<1, 64>>>(); cudaDeviceSynchronize(); }
EOF
  [ "$(model in)" = "32 3 7 7" ]
}
