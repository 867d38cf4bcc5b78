#!/usr/bin/env bats
# CMake files: what their text becomes, and that the port then links with `cmake --build`.
# shellcheck disable=SC2016 # The dollars are CMake's.

load ../helpers
load ../builds

# port_cmake [OPTION...] <<'EOF' translates a project with that CMakeLists.txt, twice, and sets $made.
port_cmake() {
  put in/CMakeLists.txt
  [ -e in/main.cu ] || echo '__global__ void k() {} int main() { k<<<1, 1>>>(); }' >in/main.cu
  run cu2hip in -o out "$@"
  [ "$status" -le 1 ]
  made=$(cat out/CMakeLists.txt)
  cu2hip out -o again --quiet "$@" 2>/dev/null || [ $? = 1 ]
  diff -r out again -x '.cu2hip*'
}

@test "the corpus's CMake projects link" {
  need_hip_cmake
  for pair in build-files:eight project-cmake:equalize; do
    rm -rf out build
    cu2hip "$ROOT/corpus/${pair%:*}" -o out --arch gfx90a
    cmake_links "${pair#*:}"
  done
}

@test "globs, separable compilation and C++ files that call the runtime link" {
  need_hip_cmake
  put in/math/two.cu <<<'__device__ int two() { return 2; }'
  put in/math/CMakeLists.txt <<'EOF'
file(GLOB sources *.cu)
add_library(math STATIC ${sources})
set_target_properties(math PROPERTIES CUDA_ARCHITECTURES "70;80" CUDA_SEPARABLE_COMPILATION ON)
EOF
  put in/main.cu <<'EOF'
#if defined(__CUDA_ARCH__) && !defined(__OPTIMIZE__)
#error nvcc optimises kernels even with no build type
#endif
__device__ int two();
int *allocate();
__global__ void put(int *n) { *n = two(); }
int main() { put<<<1, 1>>>(allocate()); }
EOF
  put in/allocate.cpp <<'EOF'
#include <cuda_runtime.h>
int *allocate() { int *n; cudaMalloc(&n, 4); return n; }
EOF
  port_cmake --arch gfx90a <<'EOF'
cmake_minimum_required(VERSION 3.18)
project(app LANGUAGES CXX)
enable_language(CUDA)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 11 OR NOT CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  message(FATAL_ERROR "needs nvcc 11")
endif()
string(APPEND CMAKE_CUDA_FLAGS " --use_fast_math -Xcompiler=-Wall")
add_subdirectory(math)
add_executable(app $<$<BOOL:1>:main.cu> allocate.cpp)
set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)
target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math -Xptxas -v>)
target_link_libraries(app PRIVATE math cufft)
EOF
  [ "$status" -eq 0 ]
  cmake_links app
}

@test "a FindCUDA project links, with --rename" {
  need_hip_cmake
  put in/gpu/fill.cu <<'EOF'
#include <cublas_v2.h>
#if SEVEN != 7 || __cplusplus < 201402
#error CUDA_NVCC_FLAGS did not arrive, or hold too old a standard for the warp functions
#endif
__global__ void fill() { __syncwarp(); }
void run() { cublasHandle_t handle; cublasCreate(&handle); fill<<<1, 1>>>(); }
EOF
  put in/gpu/CMakeLists.txt <<'EOF'
FIND_PACKAGE(CUDA 9.0 REQUIRED)
cuda_select_nvcc_arch_flags(gpus Auto)
set(year 11)
list(APPEND CUDA_NVCC_FLAGS -std=c++${year} ${gpus} "-arch=sm_35;--compiler-options;-O1;-DSEVEN=7")
CUDA_ADD_LIBRARY(gpu STATIC fill.cu OPTIONS -lineinfo)
cuda_find_library_local_first(device_runtime cudadevrt "its description")
target_link_libraries(gpu ${CUDA_CUBLAS_LIBRARIES} ${device_runtime})
EOF
  put in/main.cpp <<<'void run(); int main() { run(); }'
  port_cmake --arch gfx90a --rename <<'EOF'
cmake_minimum_required(VERSION 3.10)
project(app CXX)
add_subdirectory(gpu)
add_executable(app main.cpp)
target_link_libraries(app gpu)
EOF
  has "$(cat out/gpu/CMakeLists.txt)" 'cu2hip_add_library(gpu STATIC fill.hip OPTIONS -Xarch_device -gline-tables-only)'
  cmake_links app
}

@test "names, targets, properties and flags change, and the layout stays" {
  port_cmake <<'EOF'
project(demo DESCRIPTION "CUDA" LANGUAGES CXX CUDA) # CUDA
set(CMAKE_CUDA_ARCHITECTURES 70 80)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} --expt-relaxed-constexpr")
set(CMAKE_CUDA_FLAGS_DEBUG "-G -Xcompiler \"-O0 -Wall\" -gencode arch=compute_80,code=sm_80")
find_package(CUDAToolkit 11.0 REQUIRED)
set(extra -dc -Xptxas -v)
message(STATUS "nvcc -lineinfo")
set_target_properties(demo PROPERTIES
  CUDA_STANDARD 17
  CUDA_RESOLVE_DEVICE_SYMBOLS ON
  LINKER_LANGUAGE CUDA)
target_compile_options(demo PRIVATE -G "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:-rdc true ${extra}>")
target_compile_features(demo PUBLIC cuda_std_17)
target_link_libraries(demo CUDA::cudart_static CUDA::cusparse /usr/local/cuda/lib64/libcufft.so.11)
#[[ enable_language(CUDA) ]]
EOF
  diff out/CMakeLists.txt - <<'EOF'
include("${CMAKE_CURRENT_LIST_DIR}/cu2hip_compat/hip.cmake")
project(demo DESCRIPTION "CUDA" LANGUAGES CXX HIP) # CUDA
set(CMAKE_HIP_STANDARD 17)
set(CMAKE_HIP_FLAGS_DEBUG "-g -O0 -Xarch_device -O3 -Wall")
cu2hip_find_rocm(REQUIRED)
set(extra -fgpu-rdc -c)
message(STATUS "nvcc -lineinfo")
set_target_properties(demo PROPERTIES
  HIP_STANDARD 17
  LINKER_LANGUAGE HIP)
target_compile_options(demo PRIVATE -G "$<$<COMPILE_LANG_AND_ID:HIP,Clang>:SHELL:-fgpu-rdc ${extra}>")
target_compile_features(demo PUBLIC hip_std_17)
target_link_libraries(demo hip::host roc::hipsparse ${ROCM_PATH}/lib/libhipfft.so)
#[[ enable_language(CUDA) ]]
EOF
}

@test "the project's own targets and its logic on architectures stay" {
  port_cmake <<'EOF'
set(CMAKE_CUDA_ARCHITECTURES 70 80)
list(GET CMAKE_CUDA_ARCHITECTURES 0 lowest)
add_library(cuda main.cu)
target_link_libraries(app cuda)
if("CUDA" IN_LIST backends)
endif()
if(TARGET CUDA::nvjpeg)
  target_link_libraries(app CUDA::nvjpeg)
endif()
EOF
  cmp in/CMakeLists.txt out/CMakeLists.txt
  [ "$status" -eq 0 ]
}

@test "searches and custom commands find ROCm's files and compiler" {
  port_cmake <<'EOF'
find_path(NCCL_INCLUDE_DIR NAMES nccl.h)
find_library(NCCL_LIBRARY NAMES nccl)
add_custom_command(OUTPUT k.bin COMMAND ${CMAKE_CUDA_COMPILER} -arch=sm_80 -fatbin k.cu -o k.bin)
EOF
  has "$made" 'NAMES rccl/rccl.h)'
  has "$made" 'NAMES rccl)'
  has "$made" 'COMMAND ${CU2HIP_HIPCC_COMMAND} --genco k.cu'
}

@test "what CMake cannot do for HIP is reported at its line" {
  port_cmake <<'EOF'
find_package(CUDA)
cuda_compile_ptx(ptx main.cu)
set_property(TARGET app PROPERTY CUDA_PTX_COMPILATION ON)
target_link_libraries(app CUDA::nppig CUDA::novel)
EOF
  [ "$status" -eq 1 ]
  has "$output" "CMakeLists.txt:2:1: error: 'cuda_compile_ptx' has no counterpart in ROCm [build-command]"
  has "$output" "CMakeLists.txt:3:34: error: 'CUDA_PTX_COMPILATION'"
  has "$output" "CMakeLists.txt:4:27: warning: 'CUDA::nppig'"
  has "$output" "CMakeLists.txt:4:39: error: 'CUDA::novel'"
}

@test "a CMake project without CUDA stays byte for byte, and gets no module" {
  port_cmake <<'EOF'
project(tool C)
set(CMAKE_C_FLAGS "-G -arch arm64")
target_link_libraries(tool -lm)
EOF
  cmp in/CMakeLists.txt out/CMakeLists.txt
  [ ! -e out/cu2hip_compat/hip.cmake ]
}

@test "an installed package's template finds ROCm's packages, with no hip.cmake" {
  put in/CMakeLists.txt <<<$'project(x CUDA)\nfind_package(CUDAToolkit)\ntarget_link_libraries(x CUDA::cufft)'
  put in/cmake/xConfig.cmake.in <<'EOF'
@PACKAGE_INIT@
enable_language(CUDA)
find_dependency(CUDAToolkit 11.8)
target_link_libraries(x INTERFACE CUDA::cublas)
EOF
  cu2hip in -o out
  diff out/cmake/xConfig.cmake.in - <<'EOF'
@PACKAGE_INIT@
enable_language(HIP)
find_dependency(hip)
find_dependency(hipfft)
find_dependency(hipblas)
target_link_libraries(x INTERFACE roc::hipblas)
EOF
}

@test "a probe that CMake compiles with nvcc goes to hipcc" {
  port_cmake <<'EOF'
execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" -arch=sm_70 main.cu -o probe)
EOF
  has "$made" 'execute_process(COMMAND ${CU2HIP_HIPCC_COMMAND} main.cu -o probe)'
}

@test "PyTorch's CUDA headers are an error where only CMake builds them" {
  put in/main.cu <<<'#include <c10/cuda/CUDAStream.h>'
  port_cmake <<<'project(op CUDA)
find_package(Torch REQUIRED)'
  [ "$status" -eq 1 ]
  has "$output" 'CMakeLists.txt:2:14: error: the sources include c10/cuda/CUDAStream.h'
}

@test "the parse has the macro by which CMake turns CUDA on" {
  put in/types.h <<'EOF'
#ifdef APP_USE_CUDA
typedef float2 Pair;
#endif
EOF
  put in/main.cu <<'EOF'
#include "types.h"
__global__ void put(Pair *out) { Pair first = {1}; *out = first; }
EOF
  port_cmake <<'EOF'
if(WITH_GPU)
  add_definitions(-DAPP_USE_CUDA)
endif()
EOF
  has "$(cat out/main.cu)" 'Pair first = {1, 0};'
}
