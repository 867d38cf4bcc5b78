#!/usr/bin/env bats
# The prelude: the declarations of CUDA that libclang parses programs with.

load ../helpers

PRELUDE=$ROOT/src/sema/prelude

# parses FILE [FLAG...]: as CUDA, with the prelude and no toolkit.
parses() {
  command -v "${CLANG:=clang-19}" >/dev/null || skip "$CLANG is not installed"
  "$CLANG" -x cuda --cuda-host-only -nocudainc -nocudalib --cuda-path=/nonexistent -fsyntax-only \
    -Wno-unused-value -I "$PRELUDE" -include cuda_runtime.h "$@"
}

served_files() {
  grep -v '^#' "$PRELUDE/headers.tsv" | cut -f2 | sort -u
}

include_everything() {
  served_files | sed 's/.*/#include <&>/'
}

# program FILE: writes standard input there, after IS(expression, Type), which asserts a type.
program() {
  echo '#define IS(value, ...) static_assert(__is_same(decltype(value), __VA_ARGS__), #value)' >"$1"
  cat >>"$1"
}

@test "the prelude parses with no warning as C++11, C++20 and C" {
  include_everything >all.h
  parses all.h -Werror -std=c++11
  parses all.h -Werror -std=c++20 -include nvcc.h
  "$CLANG" -x c -Werror -fsyntax-only -I "$PRELUDE" all.h
}

@test "the prelude parses with clang 22, launches included" {
  { include_everything && echo '__global__ void k(int); void f() { k<<<1, dim3(2, 2), 0, 0>>>(1); }'; } >all.cu
  CLANG=clang-22 parses all.cu -include nvcc.h
}

@test "each file includes what it needs" {
  command -v clang-19 >/dev/null || skip "clang-19 is not installed"
  cd "$PRELUDE"
  served_files | xargs clang-19 -x c -fsyntax-only
}

@test "every name of a C interface or of device code is declared" {
  include_everything >names.cu
  # The --roc tables repeat other tables' names. Thrust and CUB have only stand-ins.
  awk -F'\t' 'FNR > 4 && $2 ~ /^(function|device|type|constant|macro|variable)$/ && $1 !~ /:/ && !seen[$1]++ {
    printf "#ifndef %s\nnamespace declared { using ::%s; }\n#endif\n", $1, $1
  }' "$ROOT"/mappings/{runtime,driver,device,cublas,cublaslt,cudnn,cufft,curand,cusolver,cusparse,nccl,nvrtc,nvtx}.tsv >>names.cu
  awk -F'\t' '$2 == "member" && split($1, part, "::") && !seen[$1]++ {
    printf "static_assert(sizeof(%s::%s), \"\");\n", part[1], part[2]
  }' "$ROOT"/mappings/{runtime,driver,cufft,nccl}.tsv >>names.cu
  parses names.cu -include nvcc.h -ferror-limit=0
}

@test "the generated files are what the tables and ROCm 7.2 give" {
  [ -x "$BUILD/derive-mappings" ] || skip "derive-mappings needs libclang-19-dev"
  need_rocm 7.2
  derive-mappings prelude --root "$ROOT" --cache scans --rocm "7.2=$ROCM/include" --output .
  for file in "$PRELUDE"/*.inc; do
    diff -u "$file" "${file##*/}" || {
      echo "the prelude is stale: run scripts/derive-mappings"
      false
    }
  done
}

@test "types are CUDA's where HIP's differ" {
  program types.cu <<'EOF'
#include <cuda.h>
#include <cuda_fp16.h>
#include <cufft.h>
IS(cudaTextureObject_t(), unsigned long long);
IS(CUdeviceptr(), unsigned long long);
IS(cufftHandle(), int);
IS(&cuMemAlloc, CUresult (*)(CUdeviceptr *, size_t));
IS(cudaErrorMisalignedAddress, cudaError_t);
static_assert(__is_aggregate(float4) && alignof(float4) == 16 && sizeof(float3) == 12, "");
static_assert(!__is_same(CUresult, cudaError_t) && !__is_same(CUarray, cudaArray_t), "");
constexpr cudaAccessPolicyWindow window = {nullptr, 64, 0.5f};
static_assert(window.num_bytes == 64 && window.hitRatio == 0.5f, "");
__global__ void kernel(half h, half2 pair) {
  IS(pow(1.0f, 2), double);
  IS(sqrt(1.0f), float);
  IS(min(1, 2u), unsigned);
  IS(__ballot_sync(~0u, 1), unsigned);
  IS(__shfl_sync(~0u, h, 0), half);
  dim3 from_index = threadIdx;
  uint3 from_size = blockDim;
  float wide = h;
  pair = {};
}
void launch() { kernel<<<1, dim3(2, 2)>>>(1.0f, half2()); }
EOF
  parses types.cu -include nvcc.h
}

@test "a file that nvcc does not compile may define min and rsqrtf for the host" {
  program host.cpp <<'EOF'
#ifdef __CUDACC__
#error
#endif
inline int min(int a, int b) { return a < b ? a : b; }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
float use() { return rsqrtf(min(1, 2)); }
EOF
  parses host.cpp
}

@test "Thrust, CUB, libcu++ and cooperative groups keep the types around them" {
  program libraries.cu <<'EOF'
#include <cooperative_groups.h>
#include <cub.h>
#include <libcu.h>
#include <thrust.h>
__global__ void kernel(float *data, cuda::atomic<int, cuda::thread_scope_device> *count) {
  typedef cub::BlockReduce<float, 128> Reduce;
  __shared__ Reduce::TempStorage storage;
  IS(Reduce(storage).Sum(*data), float);
  IS(count->fetch_add(1), int);
  auto tile = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
  IS(tile.shfl_down(*data, 1), float);
}
void host() {
  struct Local { int key; };
  thrust::device_vector<Local> items(4);
  thrust::sort(items.begin(), items.end(), [](Local a, Local b) { return a.key < b.key; });
  IS(thrust::raw_pointer_cast(items.data()), Local *);
  IS(thrust::reduce(thrust::device, items.begin(), items.end(), 0.0), double);
  auto unknown = *thrust::make_counting_iterator(0);
  IS(2.0f * unknown + 1, cu2hip_unknown);
  std::cout << unknown << std::endl;
  Local *raw;
  cudaMalloc(&raw, sizeof *raw);
}
EOF
  parses libraries.cu -include nvcc.h
}

@test "device code finds the C library in std, also where cuda.h comes first" {
  program library.cu <<'EOF'
#include <cuda.h>
#include <cuda_runtime.h>
#include <cstring>
__global__ void kernel(int *data) {
  std::memcpy(data, std::malloc(4), std::abs(-4));
  delete new int;
}
EOF
  command -v clang-19 >/dev/null || skip "clang-19 is not installed"
  clang-19 -x cuda --cuda-host-only -nocudainc -nocudalib -fsyntax-only -I "$PRELUDE" library.cu
}
