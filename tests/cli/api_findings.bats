#!/usr/bin/env bats
# What the rules for host calls rewrite and report, with no compiler.

load ../helpers

# translate <<'EOF' leaves the translation in $code and the findings in $findings.
translate() {
  put main.cu
  rm -rf out
  findings=$(cu2hip main.cu -o out 2>&1 | grep -E '^main.cu:[0-9]+' || true)
  code=$(cat out/main.cu)
}

# reports LINE SEVERITY RULE
reports() {
  grep -qE "^main.cu:$1:[0-9]+: $2: .*\[$3\]" <<<"$findings" || has "$findings" "a $2 of $3 at line $1"
}

reports_only() {
  [ "$(grep -c . <<<"$findings")" = "$1" ] || has "$findings" "exactly $1 findings"
}

@test "a function that is tested, stringified or stood in for keeps HIP's plain name" {
  translate <<'EOF'
#ifdef CPU_ONLY
static int cudaEventCreate(void *event) { return 0; }
#endif
#define gpuEventCreate cudaEventCreate
#ifndef cudaLaunchKernel
void *found = LOOK_UP(cudaMallocHost), *typed = &cudaFuncSetAttribute;
#endif
EOF
  lacks "$code" cu2hip
}

@test "overloads in different files are kept apart, in declaration and definition" {
  put p/runtime.h <<<'void check(cudaError_t status);'
  put p/driver.h <<<$'#include <cuda.h>\nvoid check(CUresult);'
  put p/driver.cpp <<<$'#include "driver.h"\nvoid check(CUresult status) {}'
  put p/main.cu <<<$'#include "runtime.h"\n#include "driver.h"\nint main() { check(cuInit(0)); check(cudaFree(0)); }'
  cu2hip p -o out
  has "$(cat out/driver.h)" 'check(cu2hip_driver<hipError_t>)'
  has "$(cat out/driver.cpp)" 'check(cu2hip_driver<hipError_t> status)'
  has "$(cat out/main.cu)" 'check(cu2hip_driver<hipError_t>(hipInit(0))); check(hipFree(0));'
}

@test "bit arithmetic on a handle is done on an integer, and reported where it changes the handle in place" {
  translate <<'EOF'
void f(cudaTextureObject_t t, cudaTextureObject_t *slot, unsigned high) {
  std::cout << t << (t >> 32);
  cudaTextureObject_t none = 0, *same = &t;
  *slot = (cudaTextureObject_t)high << 32;
  *slot |= high;
}
int g(int t) { return t & 1; }
EOF
  has "$code" 'std::cout << t << ((unsigned long long)t >> 32);'
  has "$code" 'none = 0, *same = &t;'
  has "$code" 'return t & 1;'
  has "$code" '*slot = (hipTextureObject_t)((unsigned long long)(hipTextureObject_t)high << 32);'
  reports 5 error integer-handle
  reports_only 1
}

@test "pointer attributes and NVIDIA's module formats are reported" {
  translate <<'EOF'
#include <cuda.h>
void f(CUmodule *m, cudaPointerAttributes *a) {
  cudaPointerGetAttributes(a, m);
  cuModuleLoad(m, "k.ptx");
  cuModuleLoadData(m, ".version 7.0\n" ".target sm_70\n");
}
EOF
  reports 3 warning pointer-attributes
  reports 4 warning module-image
  reports 5 error module-image
}

@test "portable run-time source is not reported, and source from elsewhere is" {
  translate <<'EOF'
#include <nvrtc.h>
void f(nvrtcProgram *p, CUmodule *m, char *code) {
  nvrtcCreateProgram(p, R"cu(__global__ void k(int *v) { atomicAdd(v, threadIdx.x); __syncthreads(); })cu", 0, 0, 0, 0);
  nvrtcGetPTX(*p, code);
  cuModuleLoadData(m, code);
}
EOF
  reports_only 0
  translate <<<$'#include <nvrtc.h>\nvoid f(nvrtcProgram *p, char *text) { nvrtcCreateProgram(p, text, 0, 0, 0, 0); }'
  reports 2 warning runtime-source
}

@test "cuSOLVER's precisions may be named, and a call that takes one is reported" {
  translate <<'EOF'
#include <cusolverDn.h>
constexpr cusolverPrecType_t precision = CUSOLVER_C_64F;
static_assert(precision == 1213 && CUSOLVER_IRS_REFINE_GMRES == 1104 && sizeof(cusolver_int_t) == 4);
#ifdef REFINE
void choose() { cusolverDnIRSParamsSetSolverMainPrecision(nullptr, precision); }
#endif
EOF
  reports 5 error unmapped-api
  reports_only 1
  compiles out/main.cu
}
