#!/usr/bin/env bats
# ROCm releases after the last whose headers the tables were proven on, and names that no release has.

load ../helpers

@test "a later release is taken, with one line that says what the tables rest on" {
  put main.cu <<<'cudaError_t wait() { return cudaDeviceSynchronize(); }'
  for release in 7.14 10.0 12.3; do
    run -0 --separate-stderr cu2hip --rocm "$release" main.cu
    has "$output" hipDeviceSynchronize
    # shellcheck disable=SC2154 # run sets it
    [ "$(grep -c "proven on ROCm 7.2; for $release " <<<"$stderr")" = 1 ]
  done
  run -0 cu2hip --rocm 7.2 main.cu
  lacks "$output" proven
}

@test "a row of a later release starts there, by ROCm's number or by HIP's" {
  put main.cu <<'EOF'
void find(cudaMemPool_t *pool, cudaMemLocation *at) { cudaMemGetDefaultMemPool(pool, at, cudaMemAllocationTypePinned); }
void set(cudaKernel_t k) { cudaKernelSetAttributeForDevice(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 1, 0); }
EOF
  [ "$(findings_of unmapped-api --rocm 7.14)" = "1 2" ]
  [ "$(findings_of unmapped-api --rocm 10.0)" = 2 ]
  [ "$(findings_of unmapped-api --rocm 7.15)" = 2 ]
  [ -z "$(findings_of unmapped-api --rocm 7.17)" ]
  has "$(cu2hip explain cudaMemGetDefaultMemPool)" 'it was not compiled against that release'
}

@test "advice for a device compiles where hipMemAdvise takes a location" {
  need_rocm
  put main.c <<'EOF'
#include <cuda_runtime.h>
int advise(void *memory) { return cudaMemAdvise(memory, 4, cudaMemAdviseSetAccessedBy, 0); }
EOF
  put later.h <<'EOF'
#include <hip/hip_runtime.h>
#define HIP_TARGET_API_VERSION 800
#define hipMemAdvise hipMemAdvise_v2
EOF
  cu2hip --rocm 10.2 main.c -o out
  for language in c c++; do
    cc -x "$language" -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -include later.h -fsyntax-only out/main.c
  done
}

@test "the iterators that hipCUB has dropped come from rocPRIM" {
  only_in_full_run "compiles hipCUB"
  put main.cu <<'EOF'
#include <cub/cub.cuh>
struct Half { __host__ __device__ float operator()(int x) const { return x / 2.f; } };
__global__ void fill(float *out) {
  cub::CountingInputIterator<int> numbers(3);
  cub::TransformInputIterator<float, Half, cub::CountingInputIterator<int>> halves(numbers, Half());
  out[0] = CUB_MAX(halves[1], *cub::ConstantInputIterator<float>(1));
  *cub::DiscardOutputIterator<>() = 1;
}
EOF
  cu2hip --rocm 10.0 main.cu -o out
  lacks "$(cat out/main.cu)" hipcub::
  need_rocm
  "$HIPCC" --offload-arch=gfx90a --cuda-device-only -fsyntax-only out/main.cu
}

@test "code that only mentions what ROCm lacks builds and runs" {
  need_rocm
  cu2hip "$ROOT/tests/rules/absent_names/mentions.cpp" -o out
  c++ -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" out/mentions.cpp -o program
  [ "$(./program)" = "loop 1 0 1" ]
}

@test "the headers of absent names are C and C++, and declare no name twice" {
  cat "$BUILD"/cu2hip_compat/absent_*.h >all.h
  [ "$(grep -c cu2hip_ all.h)" -gt 2000 ]
  for language in c c++; do
    cc -x "$language" -Wall -Werror -fsyntax-only all.h
  done
}
