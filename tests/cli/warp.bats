#!/usr/bin/env bats
# Warps of 32 lanes on any GPU: the warp functions, cooperative groups, CUB and wmma.
load ../helpers

FIXTURES=$ROOT/tests/fixtures/warp

take() {
  mkdir in
  cp "$FIXTURES/check.h" "$FIXTURES/$1.cu" in
}

# The names of the cases are translated along with the code, so only the digests are compared.
matches_recording() {
  local lanes
  need_target_for "$1"
  take "$1"
  for lanes in $(target_lanes); do
    on_target "$lanes" in >printed
    diff <(cut -d ' ' -f 1 printed | paste - <(cut -d ' ' -f 2- "$FIXTURES/$1.txt")) <(sed 's/ /\t/' "$FIXTURES/$1.txt")
  done
}

@test "warp functions give what an H100 gave, at 64 and at 32 lanes" { matches_recording functions; }
@test "cooperative groups give what an H100 gave" { matches_recording groups; }
@test "CUB's warp classes give what an H100 gave" { matches_recording cub; }
@test "wmma gives what an H100 gave, element for element" { matches_recording wmma; }

@test "old forms, copies, atomic updates, grid barriers and device queries keep their meaning" {
  need_rocm
  take self_checks
  for lanes in 64 32; do
    run -0 model --lanes $lanes in
    [ "$output" = "ran 1, warp size 32 32" ]
  done
}

@test "a program's own macros for warp names break nothing" {
  need_rocm
  put in/main.cu <<'CUDA'
#include <cstdio>
#define warpSize 32
#define __ballot(vote) __ballot_sync(0xffffffff, vote)
#define __shfl(value, lane) __shfl_sync(0xffffffff, value, lane)
#include <cuda_fp16.h>
__global__ void k() {
  const unsigned votes = __ballot(threadIdx.x > warpSize + 27), first = __shfl(threadIdx.x, 0);
  if (threadIdx.x == 63) printf("%x %u\n", votes, first);
}
int main() { k<<<1, 64>>>(); }
CUDA
  [ "$(model in)" = "f0000000 32" ]
}

@test "the headers compile with each ROCm" {
  mkdir in
  cp "$FIXTURES/cost/cuda.cu" in/all.cu
  cat >>in/all.cu <<'CUDA'
#include <cub/warp/warp_reduce.cuh>
#include <mma.h>
using namespace nvcuda::wmma;
__global__ void rest(half *in, float *out) {
  __shared__ cub::WarpReduce<float>::TempStorage room;
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  load_matrix_sync(a, in, 16);
  fill_fragment(b, __shfl_sync(~0u, in[threadIdx.x], 1));
  fill_fragment(c, cub::WarpReduce<float>(room).Sum(out[threadIdx.x]));
  mma_sync(c, a, b, c);
  store_matrix_sync(out, c, __match_any_sync(~0u, out[threadIdx.x]), mem_row_major);
  out[0] = cg::reduce(cg::tiled_partition<128>(cg::this_thread_block()), __reduce_add_sync(*out, 1), cg::less<int>());
  out[1] = cg::coalesced_threads().ballot(out[threadIdx.x]);
  cg::this_grid().sync();
}
CUDA
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    run -0 cu2hip --rocm "$version" in -o "out$version"
    lacks "$output" "[portable-wmma]"
    compiles "out$version/all.cu" -std=c++17
  done
}

@test "translated warp code has at most 10% more instructions than hand-written HIP" {
  need_rocm
  cu2hip "$FIXTURES/cost" -o out
  cached out "$ROOT/scripts/warp-cost"
}

@test "a program that never asks for the warp size keeps HIP's own device queries" {
  put main.cu <<<'int main() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return p.maxThreadsPerBlock; }'
  run -0 cu2hip main.cu
  has "$output" "hipGetDeviceProperties(&p"
  lacks "$output" cu2hip
}

@test "--warp=native spans the wave with HIP's own functions" {
  need_rocm
  take native
  run -0 cu2hip --warp=native in -o out
  has "$(cat out/native.cu)" "__shfl_xor_sync(__activemask(), sum, step)"
  run -0 model --warp=native --lanes 64 in
  [ "$output" = "64 64 32 64 0 63" ]
  run -0 model --warp=native --lanes 32 in
  [ "$output" = "32 32 16 32 1 31" ]
  run -0 cu2hip --warp=native out -o again
  cmp out/native.cu again/native.cu
}

@test "--warp=native compiles with a ROCm that lacks the _sync functions" {
  take native
  for version in 6.4 5.7; do
    need_rocm "$version"
    run -0 cu2hip --warp=native --rocm "$version" in -o "out$version"
    compiles "out$version/native.cu"
  done
}

@test "--warp=native reports each place that assumes 32, and no other" {
  put main.cu <<'CUDA'
#include <cub/cub.cuh>
#define WARP_SIZE 32
#define TILE 32
const int maxWarps = 32;
__global__ void k(int *p, unsigned some, int bits) {
  int lane = threadIdx.x & 31;
  int word = bits / 32, warp = threadIdx.x / WARP_SIZE;
  for (int step = 16; step; step /= 2) {
    p[0] += __shfl_down_sync(__activemask(), p[1], step);
  }
  for (int step = 16; step; step /= 2) p[0] += __shfl_down_sync(0xffffffff, p[1], step, 32);
  unsigned votes = __ballot_sync(__activemask(), p[2]);
  unsigned long long wide = __ballot_sync(__activemask(), p[2]);
  p[3] = __popc(__activemask());
  p[4] = __any_sync(some, p[5]);
  p[6] = __all_sync(0xffffffff, p[5]);
  __syncwarp(0xffffffff);
  using Whole = cub::WarpReduce<int>;
  using Half = cub::WarpReduce<int, 16>;
}
CUDA
  [ "$(findings_of assumes-warp-32 --warp=native)" = "2 6 8 12 14 15 16 18" ]
  has "$(cat main.hip)" "__any_sync((unsigned long long)(some), p[5])"
  [ "$(findings_of assumes-warp-32)" = "" ]
}

@test "CUB's warp classes are 32 wide however they are named" {
  put main.cu <<'CUDA'
#include <cub/cub.cuh>
#define MY_CUB cub
using namespace cub;
namespace primitives = cub;
__global__ void k() {
  typedef WarpScan<int> WarpScan;
  using A = WarpReduce<int>;
  using B = MY_CUB::WarpReduce<float>;
  using C = primitives::WarpReduce<double>;
}
CUDA
  run -0 cu2hip main.cu
  has "$output" "typedef cu2hip_cub::WarpScan<int> WarpScan;"
  has "$output" "A = cu2hip_cub::WarpReduce<int>"
  has "$output" "B = cu2hip_cub::WarpReduce<float>"
  has "$output" "C = cu2hip_cub::WarpReduce<double>"
}

@test "what the groups and wmma headers lack is reported" {
  put main.cu <<'CUDA'
#include <cooperative_groups.h>
#include <mma.h>
namespace cg = cooperative_groups;
__global__ void k() {
  cg::this_thread_block().sync();
  cg::this_cluster().sync();
  cg::from_a_later_toolkit();
  nvcuda::experimental::pipeline pipe;
}
CUDA
  [ "$(findings_of unmapped-api)" = "6 7 8" ]
}

@test "the headers take C++11, and host compilers" {
  need_rocm
  printf '#include "%s.h"\n' warp warp_query warp_native collectives wmma | put in/all.cpp
  cp "$ROOT"/src/compat/*/*.h in
  cached in "$HIPCC" -x hip --offload-arch=gfx90a -std=c++11 -Wall -Wextra -Werror -fsyntax-only in/all.cpp
  for language in c c++; do
    cc -x $language -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -Wall -Werror -fsyntax-only in/all.cpp
    cc -x $language -Wall -Werror -fsyntax-only in/all.cpp
  done
}

@test "a CUB warp whose width is no power of two is reported" {
  put main.cu <<'CUDA'
#include <cub/cub.cuh>
using Odd = cub::WarpReduce<float, 20>;
using Even = cub::WarpScan<float, 16>;
CUDA
  [ "$(findings_of odd-warp-width)" = "2" ]
}
