#!/usr/bin/env bats
# What the rules for host calls rewrite and report, with no compiler.

load ../helpers

# translate [OPTION...] <<'EOF' leaves the translation in $code and the findings in $findings.
translate() {
  put main.cu
  rm -rf out
  findings=$(cu2hip main.cu -o out "$@" 2>&1 | grep -E '^main.cu:[0-9]+' || true)
  code=$(cat out/main.cu)
}

# reports LINE SEVERITY RULE
reports() {
  grep -qE "^main.cu:$1:[0-9]+: $2: .*\[$3\]" <<<"$findings" || has "$findings" "a $2 of $3 at line $1"
}

reports_only() {
  [ "$(grep -c . <<<"$findings")" = "$1" ] || has "$findings" "exactly $1 findings"
}

@test "an argument that is cast already, or a call that needs nothing, stays as it is" {
  translate <<'EOF'
__global__ void k();
void f(void **p, cudaStream_t s) {
  cudaFuncSetCacheConfig((void *)k, cudaFuncCachePreferL1);
  cudaLaunchKernel(reinterpret_cast<const void *>(k), 1, 1, p, 0, s);
  cudaHostGetDevicePointer((void **)p, p, 0);
  cudaMemPrefetchAsync(p, 4, 0, s);
  cudaStreamWaitEvent(s, 0);
}
EOF
  has "$code" 'hipFuncSetCacheConfig((void *)k, '
  has "$code" 'hipLaunchKernel(reinterpret_cast<const void *>(k), '
  has "$code" 'hipHostGetDevicePointer((void **)p, p, 0)'
  has "$code" 'hipStreamWaitEvent(s, 0);'
  lacks "$code" cu2hip
  reports_only 0
}

@test "an argument that a macro hides is reported" {
  translate <<'EOF'
#include <cublas_v2.h>
#define MULTIPLY(...) cublasGemmEx(__VA_ARGS__)
#define gpuGemmEx cublasGemmEx
#define gpuSgemm cublasSgemm
EOF
  reports 2 warning hidden-argument
  reports 3 warning hidden-argument
  reports_only 2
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

@test "a handle that is ordered or stored as a number is cast" {
  translate <<'EOF'
#include <cufft.h>
void release(cufftHandle plan, cudaTextureObject_t texture, uint64_t *kept) {
  if (plan >= 0) cufftDestroy(plan);
  uint64_t bits = texture;
  cudaTextureObject_t copy = texture;
}
EOF
  has "$code" 'if ((long long)plan >= 0) hipfftDestroy(plan);'
  has "$code" 'bits = (unsigned long long)texture;'
  has "$code" 'copy = texture;'
  compiles out/main.cu -w
}

@test "overloads on two library handles are an error, once" {
  translate <<'EOF'
#include <cublas_v2.h>
#include <cusparse.h>
struct Deleter {
  void operator()(cublasHandle_t h) const { cublasDestroy(h); }
  void operator()(cusparseHandle_t h) const { cusparseDestroy(h); }
};
void fill(cudaError_t *status);
void fill(CUresult *status);
EOF
  reports 5 error merged-type
  reports 8 error merged-type
  reports_only 2
}

@test "functions that cannot collide keep their types" {
  translate <<'EOF'
#include <cublas_v2.h>
#include <cusparse.h>
struct A { void operator()(cublasHandle_t h); };
struct B { void operator()(cusparseHandle_t h); };
void one(cudaError_t status, int line);
void one(CUresult status, const char *file);
void two(cudaError status);
void two(cudaError_t status) {}
#ifdef DRIVER
void three(CUresult status);
#else
void three(cudaError_t status);
#endif
EOF
  lacks "$code" cu2hip_driver
  reports_only 0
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

@test "a test for the driver's status type is reported" {
  translate <<<'template <class T> constexpr bool driver = std::is_same_v<T, CUresult>;'
  reports 1 warning merged-type
}

@test "of two labels that become one, the nearer stays and the other is reported" {
  translate <<'EOF'
#include <cublas_v2.h>
int f(cublasGemmAlgo_t a) {
  switch (a) {
  case CUBLAS_GEMM_ALGO0: return 0;
  case CUBLAS_GEMM_DEFAULT: return 1;
  }
}
EOF
  has "$code" '/* case CUBLAS_GEMM_ALGO0: */ return 0;'
  has "$code" 'case HIPBLAS_GEMM_DEFAULT: return 1;'
  reports 4 warning merged-constant
}

@test "a status that HIP lacks is harmless in a label or a table, and an error where it is made" {
  translate <<'EOF'
#include <cuda.h>
struct { CUresult status; const char *name; } names[] = {{CUDA_ERROR_INVALID_PC, "pc"}};
CUresult f(CUresult s) {
  switch (s) { case CUDA_SUCCESS: case CUDA_ERROR_INVALID_PC: break; }
  return CUDA_ERROR_INVALID_PC;
}
EOF
  has "$code" '{hipErrorTbd, "pc"}'
  reports 2 note impossible-value
  reports 4 note impossible-value
  reports 5 error unmapped-api
  reports_only 3
}

@test "a number that is cast to a renumbered enumeration is reported" {
  translate <<'EOF'
#include <cublas_v2.h>
void declared(cublasOperation_t) noexcept;
auto a = (cublasOperation_t)1;
auto b = static_cast<cublasFillMode_t>(sizeof(cublasFillMode_t) - 4);
auto c = (cublasOperation_t)CUBLAS_OP_T;
EOF
  reports 3 warning enum-number
  reports 4 warning enum-number
  reports_only 2
}

@test "an initialiser that cannot be reordered is an error" {
  translate <<'EOF'
cudaMemsetParams zeroed = {0};
cudaMemsetParams fill = {nullptr, 0, 7,
#ifdef WIDE
                         4,
#endif
};
EOF
  reports 2 error member-order
  reports_only 1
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

@test "textures and managed memory get one finding a file" {
  translate <<'EOF'
__managed__ int total;
__global__ void k(cudaTextureObject_t t, float *out) {
  out[0] = tex1Dfetch<float>(t, 0);
  out[1] = tex2D<float>(t, 0, 0);
}
void f(void **p) { cudaMallocManaged(p, 4); }
EOF
  reports 1 note managed-memory
  reports 3 warning texture-support
  reports_only 2
}

@test "the last error is only a matter before ROCm 7.0, and a warning where a call hides a launch" {
  local program='__global__ void k();
void f() {
  k<<<1, 1>>>();
  cudaGetLastError();
  k<<<1, 1>>>();
  cudaDeviceSynchronize();
  cudaGetLastError();
}'
  translate <<<"$program"
  reports_only 0
  translate --rocm 6.4 <<<"$program"
  reports 4 note last-error
  reports 7 warning last-error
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

RTC_PROGRAM='#include <nvrtc.h>
const char *source = "#include <cuda_fp16.h>\n"
                     "extern \"C\" __global__ void k(cudaTextureObject_t t, int *v) {\n"
                     "  v[threadIdx.x] = __shfl_sync(~0u, 1, 0); // cudaMalloc\n"
                     "}\n";
void f(nvrtcProgram *p) { nvrtcCreateProgram(p, source, "k.cu", 0, 0, 0); }'

@test "CUDA in a string that NVRTC compiles is reported at its line, and left" {
  translate <<<"$RTC_PROGRAM"
  has "$code" 'k(cudaTextureObject_t t'
  reports 2 error runtime-source
  reports 3 error runtime-source
  reports 4 error runtime-source
  reports_only 3
}

@test "--translate-rtc renames inside the string, and reports the rest" {
  translate --translate-rtc <<<"$RTC_PROGRAM"
  has "$code" 'k(hipTextureObject_t t'
  has "$code" '// cudaMalloc'
  lacks "$code" cuda_fp16
  reports 4 error runtime-source
  reports_only 1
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

@test "a request for more shared memory than AMD has is reported" {
  translate <<'EOF'
constexpr int TILE = 24 << 10;
void f(void (*k)(), int bytes) {
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 2 * TILE);
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, (3 * TILE));
}
EOF
  reports 3 note shared-memory-size
  reports 5 warning shared-memory-size
  reports_only 2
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
