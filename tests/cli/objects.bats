#!/usr/bin/env bats
# Structs, extents, handles and numbers that mean the same in HIP only with help.
load ../helpers

FIXTURES=$ROOT/tests/fixtures/objects

@test "initialisers, conversions, shared objects and marks keep their meaning" {
  need_rocm
  cp -r "$FIXTURES" in
  run -0 model in
  [ "$output" = "26 passed" ]
  cu2hip in -o out
  cu2hip out -o again
  diff out/main.cu again/main.cu
  diff out/types.h again/types.h
}

@test "they compile with older ROCm releases" {
  for version in 6.4 5.7; do
    need_rocm "$version"
    cu2hip --rocm "$version" "$FIXTURES" -o "out$version"
    cached "out$version" "$HIPCC" --offload-arch=gfx90a -std=c++17 -w --cuda-device-only -fsyntax-only "out$version/main.cu"
  done
}

@test "a header that gains execution spaces still suits a host compiler" {
  put in/scale.h <<<'float scale(float x); float scale(double x); namespace other { float scale(float x); }'
  put in/scale.cu <<'EOF'
#include "scale.h"
__host__ __device__ float scale(float value) { return 2 * value; }
EOF
  cu2hip in -o out
  has "$(cat out/scale.h)" 'CU2HIP_HOST CU2HIP_DEVICE float scale(float x); float scale(double x); namespace other { float scale'
  c++ -fsyntax-only -x c++ out/scale.h
}

@test "atomics on 16 bytes and timed waits are reported" {
  put main.cu <<'EOF'
#include <cuda/semaphore>
#include <semaphore>
__global__ void kernel(float4 *wide, cuda::binary_semaphore<cuda::thread_scope_device> *lock) {
  atomicExch(wide, wide[1]);
  atomicExch(&wide->x, 1.0f);
  cuda::atomic_ref<double2> both(*(double2 *)wide);
  lock->try_acquire_for(cuda::std::chrono::seconds(1));
}
void host(std::binary_semaphore &own) { own.try_acquire_for(std::chrono::seconds(1)); }
EOF
  [ "$(findings_of unmapped-api)" = "4 6 7" ]
}

@test "handles in members, constant sources and both forms of capture queries compile" {
  put in/scene.h <<<'struct Scene { cudaTextureObject_t texture; int size; };'
  put in/main.cu <<'EOF'
#include <cuda.h>
#include "scene.h"
unsigned low(const Scene *scenes) { return (scenes[1].texture & 0xffff) + scenes->size * 2; }
void upload(CUdeviceptr to, const float *from) { cuMemcpyHtoD(to, from, 4); cuMemcpyHtoDAsync(to, from, 4, 0); }
void ask(cudaStreamCaptureStatus *status, const cudaGraphNode_t **nodes, size_t *count) {
  const cudaGraphEdgeData *edges;
  cudaStreamGetCaptureInfo(0, status, 0, 0, nodes, &edges);
  cudaStreamGetCaptureInfo(0, status, 0, 0, nodes, count);
}
EOF
  for version in $(matrix 7.2 6.4); do
    need_rocm "$version"
    cu2hip --rocm "$version" in -o "out$version"
    cached "out$version" "$HIPCC" --offload-arch=gfx90a -w --cuda-host-only -fsyntax-only "out$version/main.cu"
  done
}

@test "a surface call gets code only for its own boundary mode" {
  need_rocm
  put in/main.cu <<'EOF'
__global__ void kernel(cudaSurfaceObject_t image, int x, int y) {
  surf2Dwrite(surf3Dread<float>(image, x, y, y, MODE), image, x, y, MODE);
  surf1Dwrite(surf1Dread<int>(image, x, MODE), image, y, MODE);
}
EOF
  cu2hip in -o out
  for mode in Clamp Zero Trap; do
    "$HIPCC" --offload-arch=gfx90a -O2 -DMODE=hipBoundaryMode$mode --cuda-device-only -S out/main.cu -o $mode.s
  done
  lacks "$(cat Clamp.s Zero.s)" s_trap
  has "$(cat Trap.s)" s_trap
  lacks "$(cat Clamp.s)" __ockl_image
}

@test "a texture that is created in a surface's variable gets its own type" {
  put in/image.h <<<'struct Image { cudaSurfaceObject_t smooth; cudaSurfaceObject_t pixels; };'
  put in/main.cu <<'EOF'
#include "image.h"
__global__ void k(Image image) { surf2Dwrite(tex2D<float>(image.smooth, 0, 0), image.pixels, 0, 0); }
void make(Image *image, cudaResourceDesc *resource, cudaTextureDesc *texture) {
  cudaCreateTextureObject(&image->smooth, resource, texture, 0);
  cudaCreateSurfaceObject(&image->pixels, resource);
  cudaTextureObject_t local = 0;
  cudaCreateSurfaceObject(&local, resource);
}
EOF
  cu2hip in -o out
  compiles out/main.cu
}

@test "a host's and a device's form of a function in files of their own stay apart" {
  put in/device.h <<<'struct Sum { __device__ int add(int a); };'
  put in/device.inl <<<'__device__ inline int Sum::add(int a) { return __popc(a); }'
  put in/host.h <<<'struct Sum { __host__ int add(int a); };'
  put in/host.inl <<<'inline int Sum::add(int a) { return a; }'
  printf '#ifdef __CUDA_ARCH__\n#include "device.h"\n#include "device.inl"\n#else\n#include "host.h"\n#include "host.inl"\n#endif\n' >in/main.cu
  cu2hip in -o out
  cmp in/host.h out/host.h
  cmp in/host.inl out/host.inl
}

@test "a member operator gets the marks of its definition" {
  put in/main.cu <<'EOF'
#include <nvrtc.h>
#ifndef __NVRTC_H__
#error the guard of nvrtc.h is not seen
#endif
struct Sum {
  int value;
  Sum &operator+=(int more);
  volatile Sum &operator+=(int more) volatile;
  int operator()(int times) const;
  int &operator[](int);
};
__host__ __device__ Sum &Sum::operator+=(int more) { value += more; return *this; }
__device__ volatile Sum &Sum::operator+=(int more) volatile { value += more; return *this; }
__device__ int Sum::operator()(int times) const { return value * times; }
__host__ __device__ int &Sum::operator[](int) { return value; }
__global__ void k(Sum *sum) { *sum += (*sum)(2) + (*sum)[0]; }
EOF
  cu2hip in -o out
  compiles out/main.cu
}

@test "random states may be shared and global, and XORWOW's is the default one" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
#include <curand_kernel.h>
__device__ curandState grid[2][2], single, *pointer;
__device__ curandState many[4];
static __device__ curandStateXORWOW_t one;
__global__ void k() {
  __shared__ curandState shared[2];
  curandState local;
  curand_init(7, 0, 0, &local);
  curand_init(7, 0, 0, many + 1);
  one = many[2] = shared[1] = local;
  curandState copy = one;
  const unsigned first = curand(&local);
  printf("%d", curand(&many[1]) == first && curand(&many[2]) == first && curand(&one) == first &&
                   curand(shared + 1) == first && curand(&copy) == first);
}
int main() {
  void *address;
  k<<<1, 1>>>();
  return cudaGetSymbolAddress(&address, many) || cudaGetSymbolAddress(&address, one) || cudaDeviceSynchronize();
}
EOF
  [ "$(model in)" = 1 ]
}

@test "marks that nvcc joins, ignores or only warns of, and cut pointers, work" {
  need_rocm
  put in/counter.h <<'EOF'
struct Counter {
  __host__ __device__ Counter();
  __host__ __device__ ~Counter();
  int count = 2;
};
EOF
  put in/main.cu <<'EOF'
#include <cstdio>
#include <iostream>
#include "counter.h"
Counter::Counter() = default;
Counter::~Counter() { count = 0; }
struct Pair { int x; friend Pair operator-(Pair, Pair); friend int size(Pair); };
__device__ Pair operator-(Pair a, Pair b) { return {a.x - b.x}; }
__device__ int size(Pair a) { return a.x; }
int ask() { return 5; }
__host__ __device__ int asked() { return ask(); }
__host__ __device__ void tell(int x) { std::cout << x << "\n"; }
__host__ __device__ int plain(int x) { return x; }
__global__ void k(__device__ int *out) {
  __device__ __shared__ int words[4];
  out[0] = Counter().count + size(Pair{9} - Pair{6}) + ((unsigned)&words[3] - (unsigned int)words) + (int)out % 4;
}
__device__ void (*unrelated)(int *);
__device__ decltype(1) device_only() { return 1; }
decltype(1) host_only();
template <void (*Kernel)(int *)> void launch(int *out) { Kernel<<<1, 1>>>(out); }
int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  launch<k>(out);
  cudaDeviceSynchronize();
  tell(plain(*out) + 100 * asked());
}
EOF
  [ "$(model in)" = 517 ]
  cu2hip in -o out
  grep -q '^__host__ __device__ int plain' out/main.cu
  grep -q '^decltype(1) host_only' out/main.cu
  cu2hip out -o again
  diff out/main.cu again/main.cu
}
