#!/usr/bin/env bats
# Which names are renamed, and which stay. Each input marks a name that must stay with /*own*/
# shellcheck disable=SC2154 # Bats sets stderr.
# after it, and one that must be translated with /*cuda*/.

load ../helpers

# owners_are_right FILE checks every mark in the translated FILE.
owners_are_right() {
  local wrong
  grep -qE '/\*(own|cuda)\*/' "$1"
  wrong=$(grep -nE '(hip|HIP)\w*/\*own\*/|\b(cuda|cub|CU|__shfl)\w*/\*cuda\*/' "$1") || return 0
  printf 'wrong owner:\n%s\n' "$wrong" >&2
  return 1
}

# translates_cleanly [FLAG...] translates src/ with no finding, and checks and compiles main.cu.
translates_cleanly() {
  run -0 cu2hip src -o out "$@"
  has "$output" '0 errors, 0 warnings'
  owners_are_right out/main.cu
  compiles out/main.cu
  cu2hip out -o again -q "$@"
  diff -r out again
}

@test "strings, characters and comments keep their bytes" {
  put a.cu <<'END'
#include <hip/hip_runtime.h>
const char *a = "cudaMalloc \" cudaFree", *b = R"x(cudaFree )" cudaFree)x";
const wchar_t *c = L"cudaFree"; char q = '"'; int n = 1'000; // cudaFree \
cudaFree
/* cudaFree */
#pragma message "cudaFree"
#ifdef NEVER
#error cudaFree isn't here
#endif
END
  cu2hip a.cu | cmp - a.cu
}

@test "inactive branches, macro bodies, templates and every kind of source file are translated" {
  put src/main.cu <<'END'
#if 0
cudaEvent_t/*cuda*/ never; // it's off
#elif defined(ABSENT)
#include <absent.h>
cudaStream_t/*cuda*/ other;
#endif
#define TWICE(call) call; call; cudaDeviceSynchronize/*cuda*/()
template <class T> void unused(T *p) { TWICE(cudaFree/*cuda*/(p)); }
int spliced = cuda\
Success;
void f() {
  switch (cudaGetLastError()) {
#include "cases.def"
  }
}
END
  put src/cases.def <<<'case cudaErrorNotReady: default: break;'
  put src/plain.c <<<$'#include <cuda_runtime_api.h>\nint f(void) { enum cudaMemcpyKind k = cudaMemcpyDefault; return k + cudaFree(0); }'
  put src/lone.inl <<<'return cudaFree(p); }'
  translates_cleanly
  has "$(<out/lone.inl)" hipFree
  need_rocm
  gcc -D__HIP_PLATFORM_AMD__ -I"$ROCM/include" -c out/plain.c -o /dev/null
}

@test "locals, parameters, members and enumerators of the project stay" {
  put src/main.cu <<'END'
struct Counts { int cudaMalloc/*own*/, hipMalloc; int total() { return cudaMalloc/*own*/ + hipMalloc; } };
enum class Step { cudaFree/*own*/, cudaMemcpy/*own*/ };
template <int cudaSuccess/*own*/> int value() { return cudaSuccess/*own*/; }
#define WRAP(cudaFree/*own*/) (cudaFree/*own*/ + 1)
int area(int a, int cudaMemset/*own*/) { return a * cudaMemset/*own*/; }
int f(Counts *counts, int flags) {
  {
    cudaError_t/*cuda*/ first, cudaError/*own*/ = cudaFree/*cuda*/(0);
    first = cudaError/*own*/;
    struct cudaArray/*cuda*/ *cudaArray/*own*/ = 0;
    cudaFreeArray/*cuda*/(cudaArray/*own*/);
  }
  cudaError/*cuda*/ after = cudaMalloc/*cuda*/((void **)&counts, counts->cudaMalloc/*own*/);
  for (int cudaMemcpy/*own*/ = 0; cudaMemcpy/*own*/ < 2; cudaMemcpy/*own*/++) flags += cudaMemcpy/*own*/;
  if (flags & cudaHostAllocMapped/*cuda*/) return area(flags * cudaEventDisableTiming/*cuda*/, 1);
  { auto [cudaMemset/*own*/, other] = *counts; flags += cudaMemset/*own*/ + [cudaFree/*own*/ = 1] { return cudaFree/*own*/; }(); }
  if (!flags) { goto cudaError/*own*/; cudaError/*own*/: flags++; }
  int list[] = {flags * cudaHostAllocMapped/*cuda*/, after > cudaSuccess/*cuda*/};
  return cudaFree/*cuda*/(0) + (int)Step::cudaFree/*own*/ + cudaMemcpy/*cuda*/(list, list, 0, cudaMemcpyKind::cudaMemcpyDefault/*cuda*/) + ::cudaFree/*cuda*/(0);
}
END
  translates_cleanly
}

@test "a project's global stays in the units that see it, and only there" {
  put src/own.h <<<$'#pragma once\ntypedef struct { float re, im; } cufftComplex;\nstatic int curandStatus = 0;'
  put src/main.cu <<<$'#include "own.h"\ncufftComplex/*own*/ c; int s = curandStatus/*own*/;'
  put src/other.cu <<<$'#include <cufft.h>\ncufftComplex/*cuda*/ c;'
  translates_cleanly
  owners_are_right out/other.cu
}

@test "forward declarations and CPU-only stand-ins are translated with their uses" {
  put src/shim.h <<<$'typedef int cudaEvent_t;\ninline int cudaFree(void *) { return 0; }'
  put src/main.cu <<'END'
#ifdef CPU_ONLY
#include "shim.h"
typedef int cudaStream_t/*cuda*/;
#else
typedef struct CUstream_st/*cuda*/ *cudaStream_t/*cuda*/;
extern "C" cudaError_t cudaDeviceReset/*cuda*/(void);
#endif
int f(cudaStream_t/*cuda*/, cudaEvent_t/*cuda*/) { return cudaFree/*cuda*/(0); }
END
  translates_cleanly
  sed -i /hip_runtime/d out/main.cu
  g++ -DCPU_ONLY -x c++ -c out/main.cu -o /dev/null
}

@test "a macro that wraps the call of its own name, and an existing HIP alias" {
  put src/main.cu <<'END'
#ifdef USE_ROCM
#define cudaMemset/*own*/ hipMemset
#endif
static int calls;
#define cudaFree(p) (calls++, cudaFree/*cuda*/(p))
int f(void *p) { return cudaFree/*own*/(p) + cudaMemset/*cuda*/(p, 0, 1); }
END
  run -0 cu2hip src -o out
  owners_are_right out/main.cu
  compiles out/main.cu
}

needs_a_parse() {
  put src/pool.h <<'END'
#pragma once
struct Block { void *p; };
inline int cudaFree(Block &b) { return cudaFree(b.p); }
namespace zoo {
namespace cub { constexpr int paws = 4; }
int cudaMemset(int);
}
struct Device { int cudaSetDevice(int); int reset(); };
END
  put src/main.cu <<'END'
#include "pool.h"
#include <vector>
int release(Block &b, float *p) { return cudaFree/*own*/(b) + cudaFree/*cuda*/(p); }
template <class T> int drop(T &t) { return cudaFree/*own*/(t); }
int use(Block &b) { return drop(b); }
namespace zoo { int legs() { return cub/*own*/::paws + cudaMemset/*own*/(1) + ::cudaMemset/*cuda*/(0, 0, 0); } }
int clear(void *p) { return cudaMemset/*cuda*/(p, 0, 1); }
int Device::reset() { return cudaSetDevice/*own*/(0); }
int choose() { return cudaSetDevice/*cuda*/(0); }
#define REMEMBER(call) cudaError/*own*/ = call
int last() { cudaError_t cudaError; REMEMBER(cudaGetLastError()); return cudaError; }
END
}

@test "libclang decides overloads, members and namespaces, in version 19 and in 22" {
  needs_a_parse
  for version in 19 22; do
    ldconfig -p | grep -q "libclang-$version.so" || skip "libclang $version is not installed"
    rm -rf out again
    CU2HIP_LIBCLANG=libclang-$version.so.$version translates_cleanly
    has "$(<out/pool.h)" 'inline int cudaFree(Block &b) { return hipFree(b.p); }'
  done
}

@test "a name in a branch that the flags leave out is decided by a parse with that branch forced" {
  put src/main.cu <<'END'
namespace pool { inline int cudaFree(int) { return 0; } }
#ifdef POOLED
using pool::cudaFree;
namespace pool { int release() { return 1; } }
namespace pool { int again() { return cudaFree/*own*/(1); } }
#endif
END
  translates_cleanly
  rm -r out again
  translates_cleanly -DPOOLED
}

@test "with no libclang the output is still written, and the finding says what to install" {
  needs_a_parse
  CU2HIP_LIBCLANG=absent.so run -0 cu2hip src -o out
  has "$output" 'apt install libclang1-19'
  has "$output" '[ambiguous-name]'
  has "$(<out/main.cu)" hipGetLastError
}

@test "a crash or a hang in libclang costs that unit's facts and nothing else" {
  expect_worker_crashes
  needs_a_parse
  { echo '#include "pool.h"' && echo '#pragma clang __debug crash' && echo 'int f(void *p) { return cudaFree(p) + cudaSuccess; }'; } >src/crash.cu
  sed 's/__debug crash/__debug overflow_stack/' src/crash.cu >src/stack.cu
  {
    echo '#include "pool.h"'
    echo '#define M0 +1'
    for i in $(seq 40); do echo "#define M$i M$((i - 1)) M$((i - 1))"; done
    printf '#if 0 M40\n#endif\nint f(void *p) { return cudaFree(p) + cudaSuccess; }\n'
  } >src/hang.cu
  run -0 cu2hip src -o out --parse-timeout 2
  has "$output" 'crash.cu:1:1: warning: libclang crashed on this unit [parse-failed]'
  has "$output" 'hang.cu:1:1: warning: libclang did not finish parsing this unit in 2 s'
  has "$output" 'stack.cu:1:1: warning: libclang '
  has "$(<out/crash.cu)" hipSuccess
  owners_are_right out/main.cu
}

@test "a declaration in someone else's header counts, and an error that hides a candidate is reported" {
  put system/theirs.h <<<'namespace theirs { inline int cudaFree(int, int) { return 0; } }'
  put src/main.cu <<<$'#include <theirs.h>\nusing namespace theirs;\nint f() { return cudaFree/*own*/(1, 2) + cudaFree/*cuda*/(0); }'
  put src/broken.cu <<<'int g() { float4 v = {undeclared}; return cudaSuccess; }'
  put compile_commands.json <<<"[{\"directory\": \"$PWD\", \"file\": \"src/main.cu\", \"arguments\": [\"nvcc\", \"-isystem\", \"system\"]}]"
  for version in 19 22; do
    ldconfig -p | grep -q "libclang-$version.so" || skip "libclang $version is not installed"
    CU2HIP_LIBCLANG=libclang-$version.so.$version run -0 cu2hip src -o "out$version" --parse=all -p .
    owners_are_right "out$version/main.cu"
    has "$output" "broken.cu:1:22: warning: libclang could not analyse all of this code: use of undeclared identifier"
    lacks "$output" 'main.cu:'
    has "$(<"out$version/broken.cu")" hipSuccess
  done
}

@test "--parse=auto and --parse=all give the same bytes on the corpus" {
  only_in_full_run "parses the whole corpus"
  [ -z "${CU2HIP_SANITIZED:-}" ] || skip "the parses run in libclang, which the sanitizers do not see"
  cu2hip "$ROOT/corpus" -o auto || [ $? = 1 ]
  cu2hip "$ROOT/corpus" -o all --parse=all || [ $? = 1 ]
  diff -r auto all
}

@test "a call that only looks like CUDA's is left, and reported unless the project declares it" {
  put a.cu <<<$'int cudaWarmUp();\nint f() { return cudaWarmUp() + cudaBrandNewCall(); }'
  run -0 cu2hip a.cu
  has "$output" 'cudaWarmUp() + cudaBrandNewCall()'
  has "$output" 'a.cu:2:33: warning: cudaBrandNewCall looks like'
  lacks "$output" 'warning: cudaWarmUp'
}

@test "other libraries' cuda namespaces stay" {
  put a.cpp <<<$'using namespace cv;\ncuda::GpuMat m; auto s = at::cuda::getCurrentCUDAStream(); c10::cuda::CUDAGuard g(0); bool cuda;'
  run -0 cu2hip a.cpp
  [ "$output" = "$(<a.cpp)" ]
}

@test "names built with ## are translated: regular, irregular, nested, and mixed with the project's" {
  put src/macros.h <<'END'
#define RT(name) cuda##name
#define CAT_(a, b) a##b
#define CAT(a, b) CAT_(a, b)
#define PREFIX cuda
#define ODD(name) cuda##name
#define BLAS(type, name) CAT(CAT(cublas, type), name)
#define COUNTER(call) count_##call
END
  put src/main.cu <<'END'
#include <cublas_v2.h>
#include "macros.h"
int cudaOwn() { return 0; }
int count_cudaFree;
int f(void **p, cublasHandle_t h) {
  RT(Error_t) e = RT(Malloc)(p, 4);
  CAT(PREFIX, Memset)(*p, 0, 4);
  CAT(cudaMemcpy, Async)(p, p, 0, CAT(cudaMemcpy, Default));
  ODD(DeviceProp) prop;
  ODD(FreeHost)(*p);
  BLAS(S, scal)(h, 0, 0, 0, 1);
  return e + ODD(Own)() + COUNTER(cudaFree) + cudaOwn/*own*/();
}
END
  translates_cleanly
  has "$(<out/macros.h)" '#define RT(name) hip##name'
  has "$(<out/main.cu)" '#define cudaFreeHost hipHostFree'
}

@test "a pasted name with no counterpart is reported at its use, and an unused macro at itself" {
  put a.cu <<<$'#define RT(name) cuda##name\n#define UNUSED(name) cublas##name\nvoid f() { RT(GraphConditionalHandleCreate)(); }'
  run -1 cu2hip a.cu
  has "$output" 'a.cu:3:12: error: cudaGraphConditionalHandleCreate has no counterpart'
  has "$output" 'a.cu:2:22: warning: no use of this macro was seen'
  has "$output" 'hipblas##name'
}

@test "names in a toolkit namespace are followed through aliases and using-directives" {
  put a.cu <<'END'
#include <cub/cub.cuh>
namespace short_name = cub;
short_name::WarpReduce<int>::TempStorage aliased;
using namespace cub;
BlockLoad<int, 32, 4, BLOCK_LOAD_WARP_TRANSPOSE>::TempStorage unqualified;
END
  run -0 cu2hip a.cu -o out
  has "$(<out/a.cu)" 'cu2hip_cub::WarpReduce<int>::TempStorage aliased'
  has "$(<out/a.cu)" 'BlockLoad<int, 32, 4, BLOCK_LOAD_TRANSPOSE>'
}

@test "a macro that translates to nothing stays where the project tests or defines it" {
  put a.cu <<<$'#ifndef CUDA_CB\n#define CUDA_CB __stdcall\n#endif\nvoid CUDA_CB callback();'
  run -0 cu2hip a.cu
  has "$output" "$(<a.cu)"
}

@test "a namespace's own retired intrinsic and an overloaded shuffle stay the project's" {
  put src/own.h <<'END'
#pragma once
namespace paint {
#if 1
__device__ inline float saturate(float x) { return x > 2 ? 2 : x; }
#endif
}
__device__ inline float2 __shfl_down(float2 v, int by) { return {__shfl_down(v.x, by), __shfl_down(v.y, by)}; }
END
  put src/main.cu <<'END'
#include "own.h"
namespace paint { __device__ float tone(float x) { return saturate(x); } }
__global__ void k(float2 *p) { *p = __shfl_down/*cuda*/(*p, 1); }
END
  translates_cleanly
  has "$(<out/main.cu)" 'return saturate(x)'
  # A declaration that a build may lack hides nothing for certain.
  sed -i 's/#if 1/#if OWN_MATH/' src/own.h
  run -0 cu2hip src -o other
  has "$(<other/main.cu)" 'return cu2hip_saturatef(x)'
}

@test "a call whose name is pasted gets its arguments completed too" {
  put src/main.cu <<'END'
#ifdef LOUD
#define cuda(call) printf("%d", cuda##call)
#else
#define cuda(call) (void)cuda##call
#endif
__global__ void k() {}
void f(int *mapped, int *host, cudaEvent_t *event) {
  cuda(EventCreate(event));
  cuda(EventCreate(event, 1));
  cuda(HostGetDevicePointer(&mapped, host, 0));
  cuda(FuncSetCacheConfig(k, cudaFuncCachePreferL1/*cuda*/));
}
END
  translates_cleanly
  # With a name that the prefix alone does not translate, each goes by a #define.
  echo 'void g(int *host) { cuda(FreeHost(host)); }' >>src/main.cu
  rm -r out again
  translates_cleanly
}

@test "a result type after -> is translated, and a member after -> is not" {
  put in/main.cu <<'EOF'
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <functional>
#define HEAD(name) auto name()
struct Own { int cudaStream_t; Own *next(); Own *(*table[1])(); };
auto declared() -> cudaError_t;
auto quiet() noexcept(true) -> cudaStream_t *;
auto (*pointer)(int) -> cudaError_t;
std::function<auto(int) -> cudaError_t> wrapped;
HEAD(made) -> cudaError_t { return cudaSuccess; }
template <class T> auto generic(T) -> cudaEvent_t;
template <> auto generic<char>(char) -> cudaEvent_t;
struct Stream : cudaDeviceProp {
  auto get() const -> cudaStream_t;
  auto take() && -> cudaStream_t;
  virtual auto wait() -> cudaError_t = 0;
  auto operator()(int) -> cudaError_t;
  auto operator=(int) -> cudaError_t;
  size_t memory() { return this->cudaDeviceProp::totalGlobalMem; }
};
__device__ auto block() -> cooperative_groups::thread_block { return cooperative_groups::this_thread_block(); }
int members(Own *own) {
  auto round = [] __device__ (float x) -> __nv_bfloat16 { return x; };
  auto none = [&]() -> cudaStream_t * { return nullptr; };
  auto sum = own->next()->cudaStream_t + own->table[0]()->cudaStream_t;
  for (auto each : {own->next()->cudaStream_t}) sum += each;
  return sum;
}
EOF
  cu2hip in -o out
  compiles out/main.cu -w
  [ "$(grep -o 'cuda[A-Z][a-zA-Z_]*' out/main.cu | sort | uniq -c | xargs)" = "4 cudaStream_t" ]
}
