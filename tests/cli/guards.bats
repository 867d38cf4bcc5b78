#!/usr/bin/env bats
# Conditionals keep their meaning. The real compiler's preprocessor says which branches are taken.
# shellcheck disable=SC2154 # Bats sets stderr.

load ../helpers

# taken PASS FILE prints the TAKEN_ words that hipcc's host or device pass keeps.
taken() {
  "$HIPCC" --offload-arch=gfx90a "--cuda-$1-only" -E "$2" | grep -o 'TAKEN_[a-z0-9_]*' | cut -c7- | xargs
}

# branch NAME TEST writes a conditional that leaves a word behind.
branch() {
  printf '#%s\nint TAKEN_%s;\n#endif\nint after_%s;\n' "$2" "$1" "$1"
}

@test "__CUDA_ARCH__ tells the side, and stands for compute capability 8.0" {
  need_rocm
  {
    branch device 'ifdef __CUDA_ARCH__'
    branch host 'if !defined __CUDA_ARCH__'
    branch truth 'if __CUDA_ARCH__'
    branch volta 'if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ >= 700)'
    branch hopper 'if __CUDA_ARCH__ >= 900'
    branch old 'if __CUDA_ARCH__ < 600'
    echo '#define MODERN (__CUDA_ARCH__ >= 530)'
    branch macro 'if MODERN'
    echo '__global__ void k(int *p) { *p = __CUDA_ARCH__; }'
  } | put src/a.cu
  run -0 cu2hip src -o out
  [ "$(taken device out/a.cu)" = 'device truth volta macro' ]
  [ "$(taken host out/a.cu)" = 'host old' ]
  compiles out/a.cu
  cu2hip src -o newer --compute-capability 9.0
  [ "$(taken device newer/a.cu)" = 'device truth volta hopper macro' ]
}

@test "no kernel body vanishes, and a fallback is preferred to NVIDIA-only code" {
  need_rocm
  put src/a.cu <<'END'
__global__ void whole(int *p) {
#if __CUDA_ARCH__ >= 900
  *p = TAKEN_whole;
#endif
}
__global__ void guarded(int *p) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
  return;
  TAKEN_return;
#endif
  *p = 1;
}
__global__ void refusing(int *p) {
#if __CUDA_ARCH__ < 900
  assert(false);
#else
  *p = TAKEN_instead;
#endif
}
__global__ void fallback(int *p) {
#if __CUDA_ARCH__ >= 900
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0};" : "=r"(*p));
#else
  *p = TAKEN_fallback;
#endif
}
__global__ void partly(int *p) {
  *p = 1;
#if __CUDA_ARCH__ >= 900
  *p = TAKEN_part;
#endif
}
END
  sed -i '/TAKEN_return/d' src/a.cu
  run -0 cu2hip src -o out
  [ "$(grep -o 'a.cu:[0-9]*.*\[arch-branch' <<<"$output" | cut -d: -f2 | xargs)" = '2 7 13 28' ]
  [ "$(taken device out/a.cu)" = 'whole instead fallback' ]
  has "$(<out/a.cu)" '(__HIP_DEVICE_COMPILE__ * 900) < 900'
}

@test "compiler, version and include-guard tests choose what they chose with CUDA" {
  need_rocm
  {
    echo '#include <cufft.h>'
    branch cudacc 'ifdef __CUDACC__'
    branch nvcc 'if __NVCC__'
    branch plain 'ifndef __CUDACC__'
    branch runtime 'if CUDART_VERSION >= 11020'
    branch ancient 'if defined(CUDA_VERSION) && CUDA_VERSION < 9000'
    branch thirteen 'if __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1300'
    branch types 'ifdef __DRIVER_TYPES_H__'
    branch fft 'ifdef _CUFFT_H_'
    branch blas 'ifdef CUBLAS_API_H_'
    branch rtc 'ifdef __CUDACC_RTC__'
    branch new_fft 'if CUFFT_VERSION >= 10000'
    branch new_blas 'if CUBLAS_VER_MAJOR >= 11'
  } | put src/a.cu
  run -0 cu2hip src -o out
  [ "$(taken host out/a.cu)" = 'cudacc nvcc runtime types fft new_fft' ]
  cu2hip src -o newer --cuda 13.0
  [ "$(taken host newer/a.cu)" = 'cudacc nvcc runtime thirteen types fft new_fft' ]
}

@test "a header's tests stay false in a build with no GPU toolkit" {
  { branch version 'if CUDART_VERSION >= 11000' && branch compiler 'if __CUDACC_VER_MAJOR__ > 9' && branch plain 'ifndef __CUDACC__'; } | put a.h
  [ "$(cu2hip a.h | g++ -E -x c++ - | grep -o 'TAKEN_[a-z]*' | xargs)" = TAKEN_plain ]
}

@test "an existing HIP branch stays reachable in every arrangement" {
  need_rocm
  put src/a.cu <<'END'
#if defined(__CUDACC__)
int TAKEN_cuda1;
#include <nvjpeg.h>
#elif defined(__HIPCC__)
int TAKEN_elif;
#endif
int a;
#ifdef __CUDA_ARCH__
int TAKEN_cuda2;
#else
#ifdef __HIP_DEVICE_COMPILE__
int TAKEN_nested;
#endif
#endif
int b;
#ifdef __NVCC__
int TAKEN_cuda3;
#endif
#ifdef __HIP_PLATFORM_AMD__
int TAKEN_beside;
#endif
int c;
#if (defined(__CUDACC__) || defined(__HIPCC__)) && __CUDA_ARCH__ >= 600
int TAKEN_mixed;
#endif
int d;
#ifndef __CUDACC__
int TAKEN_plain;
#else
#ifdef __HIP_PLATFORM_AMD__
int TAKEN_inside;
#endif
#endif
END
  run -0 cu2hip src -o out
  [ "$(taken device out/a.cu)" = 'elif nested beside mixed inside' ]
  cu2hip out -o again
  diff -r out again
}

@test "what is only in a branch that AMD never takes is no finding" {
  put a.cu <<'END'
#if CUDART_VERSION < 9000
#include <nvjpeg.h>
#endif
#ifndef __HIP_PLATFORM_AMD__
#include <nvjpeg.h>
#endif
#ifdef MAYBE
#include <nvjpeg.h>
#endif
END
  run -1 --separate-stderr cu2hip a.cu
  [ "$(grep -o '^a.cu:[0-9]*' <<<"$stderr" | xargs)" = a.cu:8 ]
}

@test "a CUDA branch beside a HIP one is on too if it only adds macros, and else its macros are copied" {
  need_rocm
  put src/a.cu <<'END'
#ifdef __CUDACC__
#define CUDA_ONLY(x) TAKEN_##x
#endif
#ifdef __HIPCC__
#define HIP_ONLY(x) TAKEN_##x
#endif
int CUDA_ONLY(cuda), HIP_ONLY(hip);
#if defined(__CUDACC__)
#define LOST(x) x
#elif defined(__HIPCC__)
#endif
END
  run -0 cu2hip src -o out
  [ "$(taken host out/a.cu)" = 'cuda hip' ]
  has "$output" 'a.cu:10:25: warning: AMD takes this branch, which lacked LOST'
}

@test "the list of architectures is known in the host's pass too" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
int main() {
#ifdef __CUDA_ARCH_LIST__
  const int all[] = {__CUDA_ARCH_LIST__};
  printf("%d\n", all[0]);
#endif
}
EOF
  [ "$(model in)" = 800 ]
}
