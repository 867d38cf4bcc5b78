#!/usr/bin/env bats
# --keep-cuda: one tree that builds for NVIDIA and AMD, and the check that keeps it so.
# shellcheck disable=SC2016 # Make and CMake expand these.
load ../helpers
load ../builds

ALIASES=(-Icu2hip_compat/include -include cu2hip_prelude.h)

need_nvcc() { command -v nvcc >/dev/null || skip "needs nvcc"; }

# keep ports ./out in place, and proves that a second run and the check then find nothing to do.
keep() {
  cu2hip -q --keep-cuda --in-place out
  [ -z "$(cu2hip -q --keep-cuda --diff out)" ]
  cu2hip check -q out
  rm -rf out/.cu2hip-backup
}

# A kernel with something of each fate: aliases, a mend for both compilers, and PTX.
put_kernel() {
  put out/main.cu <<'EOF'
#include <cstdio>
__global__ void __launch_bounds__(64, 2) sum(int *out) {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  int value = lane + (out > 0);
#if __CUDA_ARCH__ >= 600
  for (int step = warpSize / 2; step; step /= 2) value += __shfl_xor_sync(~0u, value, step);
#endif
  out[threadIdx.x] = value + warpSize;
}
int main() {
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  int *out;
  cudaMallocManaged(&out, 64 * sizeof(int));
  sum<< <1, 64>> >(out);
  cudaDeviceSynchronize();
  printf("%d %d %d\n", out[0], out[63], device.warpSize);
}
EOF
}

@test "a source that only needs other names does not change" {
  cp -r "$ROOT/corpus/warp-mask" out
  keep
  diff -r -x cu2hip_compat "$ROOT/corpus/warp-mask" out
  [ "$(head -n 1 out/cu2hip_compat/aliases.h)" = "// cu2hip-keep 1" ]
  grep -qx '#define cudaMalloc hipMalloc' out/cu2hip_compat/aliases.h
  run ! grep -q cudaStreamCreate out/cu2hip_compat/aliases.h
}

@test "PTX gets a twin, a mend is made once, and the kernel keeps 32-lane warps" {
  need_rocm
  put_kernel
  cp -r out before
  keep
  text=$(<out/main.cu)
  has "$text" 'lane + (out != 0);'
  has "$text" 'sum<<<1, 64>>>(out);'
  has "$text" $'#else // by cu2hip\n  asm("mov.u32 %0, %%laneid;" : "=r"(lane));\n#endif // by cu2hip'
  has "$text" $'\n#if __CUDA_ARCH__ >= 600\n'
  has "$text" '__launch_bounds__(64, 2) sum'
  [ "$(grep -c '^#ifdef USE_HIP' out/main.cu)" = 2 ] # The other is for the member warpSize.
  [ "$(model --keep-cuda before)" = "560 560 32" ]
}

@test "nvcc writes the same PTX before and after" {
  need_nvcc
  put_kernel
  nvcc -w -ptx out/main.cu -o before.ptx
  keep
  rm -r out/cu2hip_compat
  nvcc -w -ptx out/main.cu -o after.ptx
  grep -q laneid before.ptx
  cmp before.ptx after.ptx
}

@test "-o, --diff and --in-place give one tree" {
  put_kernel
  cu2hip -q --keep-cuda out -o copy
  cp -r out patched
  (cd patched && cu2hip -q --keep-cuda --diff . >../patch && git apply ../patch)
  keep
  diff -r -x .cu2hip-manifest out copy
  diff -r out patched
}

@test "the project's own name stays its own, and a condition can have a twin" {
  put out/main.cu <<'EOF'
namespace pool { inline int cudaFree(int block) { return block; } }
#define RELEASE(block) pool::cudaFree(block)
#define CALL(name) cuda##name
__global__ void newer(int *out) {
#if __CUDA_ARCH__ >= 900
  *out = 1;
#endif
}
__global__ void any(int *out) {
#ifdef __CUDA_ARCH__
  *out = __CUDA_ARCH__;
#endif
}
int main() {
  void *memory;
  CALL(MallocHost)(&memory, 4);
  cudaFree(memory);
  return RELEASE(0);
}
EOF
  keep
  text=$(<out/main.cu)
  has "$text" $'  hipFree(memory);\n#else // by cu2hip\n  cudaFree(memory);'
  has "$text" '#if defined(USE_HIP) ? ((__HIP_DEVICE_COMPILE__ * 900) >= 900) : /* by cu2hip */ __CUDA_ARCH__ >= 900'
  has "$text" '#define CALL(name) cuda##name'
  run ! grep -q 'cudaFree ' out/cu2hip_compat/aliases.h
  cd out
  compiles main.cu "${ALIASES[@]}"
}

@test "a name that ## builds and a macro's own namesake clash" {
  put out/main.cu <<'EOF'
namespace pool { inline int cudaFree(int block) { return block; } }
#define RELEASE(block) pool::cudaFree(block)
#define CALL(name) cuda##name
int main() { return CALL(Free)(nullptr) + RELEASE(0); }
EOF
  run -1 cu2hip --keep-cuda --diff out
  has "$output" "main.cu:2:30: error: cudaFree is an alias in the build for AMD, and must not be one here [alias-clash]"
}

@test "other libraries' headers are read with the aliases off" {
  need_rocm
  put system/other/library.h <<<$'#if defined(__CUDACC__) || defined(warpSize)\n#error This is no CUDA.\n#endif'
  put out/main.cu <<'EOF'
extern "C" {
#include <cuda.h>
}
#include <other/library.h>
#ifdef __CUDACC__
__global__ void width(int *out) { *out = warpSize; }
#endif
static_assert(sizeof(&width) && warpSize == 32, "the aliases are on again");
EOF
  cu2hip -q --keep-cuda --in-place out
  run ! grep -q USE_HIP out/main.cu
  cd out
  compiles main.cu "${ALIASES[@]}" -isystem ../system
}

@test "a C file that includes only the vector types lays them out as kernels do" {
  need_rocm
  put out/shared.h <<<$'#include <vector_types.h>\nstruct Ray { char kind; float4 from; };'
  put out/main.cu <<<'#include "shared.h"'
  put out/host.c <<<$'#include "shared.h"\n_Static_assert(sizeof(struct Ray) == 32, "aligned");'
  keep
  cd out
  cc -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" "${ALIASES[@]}" -c host.c
}

@test "a twin holds a whole call or macro, with the file's own line ends" {
  mkdir out
  printf '%s\r\n' '#define LANE(x) /* a' $' comment */ \\' '  asm("mov.u32 %0, %%laneid;" : "=r"(x))' '#define ID(x) x' \
    '__global__ void k(unsigned *v, int n) { LANE(*v);' '  ID(' '    *v >>= 32 - n' '  );' >out/main.cu
  printf '  *v >>= 32 - n; }' >>out/main.cu
  keep
  [ "$(grep -c $'\r$' out/main.cu)" = "$(grep -c '' out/main.cu)" ]
  text=$(tr -d '\r' <out/main.cu)
  has "$text" $'#else // by cu2hip\n#define LANE(x) /* a\n'
  has "$text" $'#else // by cu2hip\n  ID(\n    *v >>= 32 - n\n  );\n  *v >>= 32 - n; }\n#endif // by cu2hip'
}

@test "check fails on a new name, header or PTX, and a second run adds just those" {
  put_kernel
  keep
  cp out/main.cu ported.cu
  put out/more.cu <<'EOF'
#include <cuda_fp16.h>
__global__ void lanes(unsigned *v) {
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(*v));
}
void clear(void *v) { cudaMemset(v, 0, 4); }
EOF
  run -1 cu2hip check out/more.cu
  has "$output" "more.cu:1:11: error: cu2hip_compat/include lacks cuda_fp16.h [missing-alias]"
  has "$output" "more.cu:3:3: error: this PTX has no side for AMD [missing-amd-side]"
  has "$output" "more.cu:5:23: error: cu2hip_compat/aliases.h lacks cudaMemset [missing-alias]"
  has "$output" 'Run `cu2hip --keep-cuda --in-place out`'
  keep
  cmp ported.cu out/main.cu
}

@test "check fails on an overload that the folder lacks" {
  put out/main.cu <<<'__global__ void k(float *v) { *v = 1; }'
  keep
  echo '__global__ void least(float *v) { *v = min(*v, 1.0); }' >>out/main.cu
  run -1 cu2hip check out
  has "$output" 'adapters.h lacks "min_max.h"'
  keep
}

@test "an edit to a twin's CUDA side fails the check, and a second run carries it over" {
  put_kernel
  keep
  sed -i 's/out\[0\], out\[63\]/out[0],   out[63]/; s|^#else // by|#  else   // by|' out/main.cu
  cp out/main.cu formatted.cu
  keep
  cmp formatted.cu out/main.cu
  sed -i 's/%%laneid/%%lanemask_lt/' out/main.cu
  run -1 cu2hip check out
  has "$output" "these lines have changed, and their side for AMD has not"
  keep
  grep -q cu2hip_lanemask_lt out/main.cu
  run ! grep -q cu2hip_lane_id out/main.cu
  sed -i 's/asm(.*/lane = 0;/' out/main.cu
  keep
  [ "$(grep -c '^#ifdef USE_HIP' out/main.cu)" = 1 ]
}

@test "a side for AMD that the user wrote is left alone" {
  put out/main.cu <<'EOF'
__global__ void k(unsigned *v) {
#ifdef USE_HIP
  *v = 0;
#else
  asm("wgmma.fence.sync.aligned;");
#endif
}
EOF
  put out/CMakeLists.txt <<'EOF'
project(own LANGUAGES CUDA)
if(NOT USE_HIP)
  target_link_libraries(own CUDA::cublas)
endif()
EOF
  cp out/main.cu before.cu
  keep
  cmp before.cu out/main.cu
  has "$(<out/CMakeLists.txt)" $'if(NOT USE_HIP)\n  target_link_libraries(own CUDA::cublas)\nendif()'
}

@test "check --staged reads the folder from git's index" {
  put_kernel
  keep
  cd out
  git init -q
  git add .
  echo 'void clear(void *v) { cudaMemset(v, 0, 4); }' >>main.cu
  cu2hip -q --keep-cuda --in-place .
  git add main.cu
  run -1 cu2hip check --staged
  has "$output" "lacks cudaMemset"
  git add cu2hip_compat
  run -0 cu2hip check --staged
  has "$output" "Checked 1 file"
}

@test "a ported folder is checked as one wherever it lies" {
  put_kernel
  echo '#include "other/library.h"' >>out/main.cu
  keep
  git init -q
  echo 'int main() {}' >first.cpp
  git add .
  cu2hip check --staged
  echo 'void clear(void *v) { cudaMemset(v, 0, 4); }' >>out/main.cu
  run -1 cu2hip check first.cpp out/main.cu
  has "$output" "lacks cudaMemset"
  run cu2hip check .
  has "$output" "out was ported with --keep-cuda: name it"
}

@test "check --aliases reports the names that a port by hand lacks" {
  put cuda_to_hip.h <<'EOF'
#ifdef USE_HIP
#define cudaMalloc hipMalloc
typedef hipError_t cudaError_t;
#else
inline void unused() { cudaFree(0); }
#endif
EOF
  put main.cu <<'EOF'
#include "cuda_to_hip.h"
__global__ void k(int *v) { *v = __shfl_sync(~0u, *v, 0); }
int main() {
  void *memory;
  cudaError_t status = cudaMalloc(&memory, 4);
#ifndef USE_HIP
  cudaProfilerStop();
#endif
  return cudaFree(memory) + status;
}
EOF
  run -1 cu2hip check --aliases cuda_to_hip.h main.cu
  has "$output" "main.cu:9:10: error: cuda_to_hip.h lacks cudaFree [missing-alias]"
  has "$output" 'Add `#define cudaFree hipFree` to it.'
  has "$output" "Checked 1 file: 1 error."
  run -2 cu2hip check --aliases none.h main.cu
  has "$output" "cannot read none.h"
}

@test "a part of a ported tree, a newer format and flags that rename are refused" {
  put_kernel
  run -2 cu2hip --keep-cuda out/main.cu
  has "$output" "give -o DIR, --diff or --in-place"
  run -2 cu2hip --keep-cuda --rename --diff out
  keep
  run -2 cu2hip --keep-cuda --in-place out/main.cu
  has "$output" "was ported as a whole"
  sed -i '1s/1/2/' out/cu2hip_compat/aliases.h
  run -2 cu2hip --keep-cuda --in-place out
  has "$output" "has format 2, which needs a newer cu2hip"
  run -2 cu2hip check out
  has "$output" "has format 2"
}

@test "make runs the same commands as before, and hipcc's with USE_HIP=1" {
  need_hipcc
  cp -r "$ROOT/corpus/project-make" out
  before=$(make -nC out | xargs)
  keep
  [ "$(make -nC out | xargs)" = "$before" ]
  program=$(make -nC out | sed -n 's/.* -o \([^ ]*\).*/\1/p' | tail -n 1)
  cached out bash -c "$BUILD_AND_CHECK" "$HIPCC" 'make -C out USE_HIP=1 HCC_AMDGPU_TARGET=gfx90a' "out/$program"
}

links_for_amd() {
  HIP_SETTINGS+=(-DUSE_HIP=ON -DCMAKE_HIP_ARCHITECTURES=gfx90a)
  cmake_links "$@"
}

# A long if() block keeps its place, and a FindCUDA command its name.
put_cmake_project() {
  put out/main.cu <<<'__global__ void k() {} int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }'
  put out/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(both LANGUAGES CXX)
include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  set(CMAKE_CUDA_ARCHITECTURES 80)
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  add_executable(app main.cu)
  set_target_properties(app PROPERTIES OUTPUT_NAME app)
  target_compile_definitions(app PRIVATE BOTH)
  target_link_libraries(app PRIVATE CUDA::cudart)
endif()
EOF
}

@test "CMake builds for AMD with -DUSE_HIP=ON" {
  need_hip_cmake
  put_cmake_project
  keep
  [ "$(grep -c add_executable out/CMakeLists.txt)" = 1 ]
  grep -qx 'option(USE_HIP "Build for AMD GPUs, with HIP" OFF)' out/CMakeLists.txt
  links_for_amd app
}

@test "CMake builds for NVIDIA by default, with no use of the folder" {
  need_nvcc
  only_in_full_run "configures CMake for CUDA"
  put_cmake_project
  keep
  rm -r out/cu2hip_compat
  cmake -S out -B build
  cmake --build build
  grep -aq sm_80 build/app
}

@test "FindCUDA's commands keep their names, and a block is written twice or not at all" {
  put out/main.cu <<<'int main() { return cudaDeviceSynchronize(); }'
  put out/CMakeLists.txt <<'EOF'
project(old)
find_package(CUDA)
cuda_add_executable(app main.cu)
foreach(flag -lineinfo ${CMAKE_CUDA_FLAGS})
  message(${flag})
endforeach()
EOF
  put out/Makefile <<'EOF'
define compile
nvcc -arch=sm_80 -c $(1)
endef
all:
	$(call compile,main.cu)
EOF
  keep
  [ "$(grep -c add_executable out/CMakeLists.txt)" = 1 ]
  grep -qx 'macro(cuda_add_executable)' out/cu2hip_compat/hip.cmake
  has "$(<out/CMakeLists.txt)" $'endforeach()\nelse() # by cu2hip\nforeach('
  [ "$(make -snC out)" = "nvcc -arch=sm_80 -c main.cu" ]
  has "$(make -snC out USE_HIP=1)" "hipcc -c main.cu"
}

@test "a namespace that ROCm's headers would make ambiguous is qualified for both compilers" {
  put out/main.cu <<'EOF'
#include <thrust/device_ptr.h>
namespace lib { namespace detail { inline int seven() { return 7; } } }
using namespace lib;
int outside() { return detail::seven(); }
__global__ void k() {}
EOF
  keep
  has "$(cat out/main.cu)" "return lib::detail::seven();"
  run ! grep -q USE_HIP out/main.cu
}

@test "marks that a test of __CUDA_ARCH__ sets are there in the host's pass too" {
  put out/main.cu <<'EOF'
#ifdef __CUDA_ARCH__
#define BOTH __host__ __device__
#else
#define BOTH
#endif
BOTH int lanes() {
#ifdef __CUDA_ARCH__
  return 32;
#else
  return 1;
#endif
}
__global__ void k(int *out) { *out = lanes(); }
EOF
  keep
  need_rocm
  cd out
  compiles main.cu "${ALIASES[@]}"
}

@test "setup.py follows the PyTorch that is installed" {
  put out/op.cu <<<'__global__ void k() {}'
  put out/setup.py <<'EOF'
from torch.utils.cpp_extension import CUDAExtension, CUDA_HOME
flags = ["-O3", "-lineinfo"]
if True:
    flags.append("--expt-relaxed-constexpr")
CUDAExtension("op", ["op.cu"], extra_compile_args={"nvcc": flags}, libraries=["cublas"])
import os
print(CUDA_HOME, "cu2hip_prelude.h" in os.environ.get("HIPCC_COMPILE_FLAGS_APPEND", ""))
EOF
  put site/torch/__init__.py <<<'import os, types; version = types.SimpleNamespace(hip=os.environ.get("HIP"))'
  put site/torch/utils/cpp_extension.py <<'EOF'
CUDA_HOME, ROCM_HOME = "cuda", "rocm"
def CUDAExtension(name, sources, extra_compile_args, libraries): print(*extra_compile_args["nvcc"], *libraries)
EOF
  export PYTHONPATH=site
  before=$(python3 out/setup.py)
  keep
  [ "$(python3 out/setup.py)" = "$before" ]
  [ "$(HIP=7.2 python3 out/setup.py)" = $'-O3 -Xarch_device -gline-tables-only hipblas\nrocm True' ]
}

@test "what PyTorch would rename past a compat header gets a twin" {
  put out/op.cu <<'EOF'
#include <torch/extension.h>
#include <cooperative_groups.h>
#include <cuda_fp16.h>
__global__ void k() { cooperative_groups::this_thread_block().sync(); }
EOF
  keep
  has "$(cat out/op.cu)" $'#include "cu2hip_compat/groups.h"\n#else // by cu2hip\n#include <cooperative_groups.h>\n#endif'
}

@test "a FindCUDA project builds with -DUSE_HIP=ON, and keeps the quotes of a definition" {
  only_in_full_run "configures a second CMake project"
  need_hip_cmake
  put out/main.cu <<<'__global__ void k() {} int main() { k<<<1, 1>>>(); return sizeof NAME + cudaGetLastError(); }'
  put out/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(old)
find_package(CUDA REQUIRED)
set(CUDA_NVCC_FLAGS -DNAME="two words")
cuda_add_executable(app main.cu)
EOF
  keep
  links_for_amd app
}

# compare_kept FOLDER prints "matched NAME", or what went wrong.
compare_kept() {
  local name=${1##*/} ignore
  ignore=$(sed -n 's/^ignore *= *//p' "$1/cu2hip-verify.ini" 2>/dev/null || true)
  if "$ROOT/tests/model/run" --keep-cuda "$1" >"$name.out" 2>"$name.log" &&
    diff <(grep -aEv "${ignore:-a^}" "$1/cuda-output.txt") <(grep -aEv "${ignore:-a^}" "$name.out") >>"$name.log"; then
    echo "matched $name"
  else
    head -n 8 "$name.log" | sed "s/^/differs $name: /"
  fi
}

@test "the corpus prints on the model what CUDA printed" {
  only_in_full_run "runs the corpus with --keep-cuda"
  need_rocm
  for folder in $(corpus_programs); do
    grep -q "^${folder##*/}"$'\t' "$ROOT/tests/model/skipped.tsv" || compare_kept "$folder"
  done >results
  echo "# $(grep -c '^matched' results) match" >&3
  run ! grep -v '^matched' results
  [ "$(grep -c '^matched' results)" -ge 60 ]
}

@test "the corpus gives nvcc the same PTX" {
  only_in_full_run "compiles the corpus with nvcc"
  need_nvcc
  changed=0
  for folder in $(corpus_programs); do
    rm -rf out && cp -r "$folder" out
    cu2hip -q --keep-cuda --in-place out || true # Some have findings.
    rm -rf out/cu2hip_compat out/.cu2hip-backup
    ! diff -rq -x Makefile -x CMakeLists.txt -x setup.py "$folder" out >/dev/null || continue
    changed=$((changed + 1))
    nvcc -w -std=c++17 -arch=sm_90 -ptx out/main.cu -o after.ptx
    cp -r "$folder/." out
    nvcc -w -std=c++17 -arch=sm_90 -ptx out/main.cu -o before.ptx
    cmp before.ptx after.ptx
  done
  echo "# $changed have a source that changes" >&3
  [ "$changed" -ge 5 ]
}
