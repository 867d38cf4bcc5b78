#!/usr/bin/env bats
# Projects in which the host's compiler and hipcc must agree, built through their own build files.
# shellcheck disable=SC2016 # The dollars are make's and CMake's.

load ../helpers
load ../builds

put_kernel() {
  put in/main.cu <<'EOF'
__global__ void idle() {}
void launch() { idle<<<1, 1>>>(); }
int main() { launch(); }
EOF
}

put_openmp() {
  put in/main.cu <<'EOF'
__global__ void idle() {}
int main() {
#pragma omp parallel for
  for (int i = 0; i < 9; i++) idle<<<1, 1>>>();
}
EOF
}

put_thrust() {
  put in/sum.cpp <<'EOF'
#include <thrust/iterator/counting_iterator.h>
int sum() { return thrust::counting_iterator<int>(1)[2]; }
EOF
  put in/plain.cpp <<'EOF'
#ifdef __CUDACC__
#include <thrust/pair.h>
#endif
#ifdef __clang__
#error this file must stay with GCC
#endif
EOF
}

# The first OpenMP runtime that a program loads.
first_openmp() {
  readelf -d "$1" | grep -o 'libg\?omp' | head -1
}

@test "C, C++ and HIP files give vectors and aligned structs one layout" {
  need_hipcc
  put in/layout.h <<'EOF'
#include <assert.h>
#include <cuComplex.h>
#include <vector_types.h>
typedef struct { char a; float4 b; char c; uchar2 d; char e; int3 f; cuDoubleComplex g; } Mixed;
struct __align__(32) Cell { float heat; };
static_assert(sizeof(Mixed) == 80 && sizeof(struct Cell) == 32, "as with CUDA");
EOF
  put in/c.c <<<$'#include "layout.h"\nvoid fill(Mixed *m) { m->b = make_float4(1, 2, 3, 4); }'
  put in/handed.c <<<'#include "layout.h"'
  put in/cpp.cpp <<<'#include "layout.h"'
  put in/main.cu <<<$'#include "layout.h"\n__global__ void idle() {}\nint main() {}'
  put in/Makefile <<'EOF'
ifeq ($(OS),Windows_NT)
  CXX = nvcc
endif
app: main.o c.o cpp.o
	nvcc handed.c $^ -o $@
main.o: main.cu
	nvcc -c $<
c.o: c.c
	gcc -c $<
cpp.o: cpp.cpp
	$(CXX) -c $<
EOF
  cu2hip in -o out --arch gfx90a
  make_links app
}

@test "only branches for Linux say what a variable holds" {
  put in/side.cpp <<<'#include <cuda_runtime.h>'
  for test in 'ifeq ($(OS),Windows_NT)' 'ifneq (,$(findstring MINGW,$(SYSTEM)))' \
    'ifeq ($(findstring Darwin,$(SYSTEM)), Darwin)' 'ifneq ($(shell uname),Linux)' \
    'ifdef WITH_NVCC' $'ifeq ($(shell uname),Linux)\nelse' $'ifdef NEVER\nelse ifdef WINDOWS'; do
    printf '%s\nCXX = nvcc\nendif\nside.o: side.cpp\n\t$(CXX) -c $<\n' "$test" >in/Makefile
    cu2hip in -o out --arch gfx90a
    run -0 make -sn -C out
    has "$output" 'g++ -D__HIP_PLATFORM_AMD__'
    lacks "$output" offload-arch
  done
  printf 'CXX = nvcc\nifeq ($(OS),Windows_NT)\nCXX = g++\nendif\nside.o: side.cpp\n\t$(CXX) -c $<\n' >in/Makefile
  cu2hip in -o out --arch gfx90a
  has "$(make -sn -C out)" 'hipcc --offload-arch=gfx90a'
}

@test "a link by g++ takes LLVM's OpenMP runtime first" {
  need_hipcc
  put_openmp
  put in/Makefile <<'EOF'
app: main.o
	g++ $^ -fopenmp -L/usr/local/cuda/lib64 -lcudart $(LDFLAGS) -o $@
main.o: main.cu
	nvcc -Xcompiler -fopenmp -c $<
EOF
  cu2hip in -o out --arch gfx90a
  make -C out
  [ "$(first_openmp out/app)" = libomp ]
}

@test "a makefile gives hipcc the C++ files that include Thrust, and no others" {
  put_kernel
  put_thrust
  put in/Makefile <<'EOF'
app: main.o sum.o plain.o
	nvcc $^ -o $@
%.o: %.cu
	nvcc -c $<
%.o: %.cpp
	$(CXX) -std=c++11 -flto -c $<
EOF
  cu2hip in -o out --arch gfx90a
  run -0 make -sn -C out ROCM_PATH=/rocm
  [[ ${lines[1]} == '/rocm/bin/hipcc --offload-arch=gfx90a '*'sum.cpp '*-std=gnu++17* ]]
  [[ ${lines[2]} == 'g++ '*'plain.cpp -ffat-lto-objects'* ]]
  only_in_full_run "compiling Thrust"
  need_hipcc
  make_links app
}

@test "CMake: a subfolder's language, GCC's -flto objects, and OpenMP on both sides" {
  need_hip_cmake
  put_openmp
  put in/plug.cpp <<<'extern "C" int plug_entry() { return 7; }'
  put in/gpu/CMakeLists.txt <<'EOF'
enable_language(CUDA)
add_library(core STATIC ../main.cu)
target_compile_options(core PRIVATE -g -lineinfo -Xcompiler=-fopenmp,-O0)
EOF
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(outer CXX)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
find_package(OpenMP REQUIRED)
add_subdirectory(gpu)
add_subdirectory(host)
EOF
  put in/host/CMakeLists.txt <<'EOF'
configure_file(../plug.cpp made.cpp COPYONLY)
add_library(plug MODULE made.cpp)
target_compile_options(plug PRIVATE -flto -fno-fat-lto-objects)
target_link_libraries(plug PRIVATE core OpenMP::OpenMP_CXX)
EOF
  cu2hip in -o out --arch gfx90a
  "$CMAKE" -S out -B build "${HIP_SETTINGS[@]}"
  run -0 "$CMAKE" --build build --verbose
  has "$output" '-g -Xarch_device -gline-tables-only -fopenmp -O0 -Xarch_device -O3'
  has "$(nm -D build/host/libplug.so)" 'T plug_entry'
  [ "$(first_openmp build/host/libplug.so)" = libomp ]
}

@test "CMake's test of the compiler passes with -fopenmp among the flags" {
  only_in_full_run "configures one more CMake project"
  need_hip_cmake
  put_openmp
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(app CXX)
set(CMAKE_CUDA_FLAGS "$ENV{HIPFLAGS} -Xcompiler=-fopenmp")
enable_language(CUDA)
add_executable(app main.cu)
EOF
  cu2hip in -o out --arch gfx90a
  cmake_links app
}

@test "CMake compiles a C++ file that includes Thrust as HIP" {
  put_kernel
  put_thrust
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(sum CXX CUDA)
set(CMAKE_CXX_STANDARD 11)
add_executable(app main.cu sum.cpp plain.cpp)
target_compile_definitions(app PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
EOF
  cu2hip in -o out --arch gfx90a
  has "$(cat out/CMakeLists.txt)" 'PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP)'
  has "$(cat out/cu2hip_compat/hip.cmake)" '[[sum.cpp]]'
  lacks "$(cat out/cu2hip_compat/hip.cmake)" plain.cpp
  only_in_full_run "compiling Thrust"
  need_hip_cmake
  cmake_links app
}

@test "a C++ file with the project's own vector operators goes to hipcc" {
  put_kernel
  put in/product.h <<'EOF'
#include <cuda_runtime.h>
inline __host__ __device__ float2 operator*(float2 a, float2 b) { return {a.x * b.x - a.y * b.y, 0}; }
EOF
  put in/host.cpp <<<'#include "product.h"'
  put in/Makefile <<<$'host.o: host.cpp\n\tg++ -I/usr/local/cuda/include -c host.cpp'
  cu2hip in -o out
  has "$(make -sn -C out ROCM_PATH=/rocm)" '/rocm/bin/hipcc '
}

@test "a source that the build links to its real name is translated" {
  put in/run.cpp.Cuda <<<'#include <cuda.h>'
  cu2hip in -o out
  has "$(cat out/run.cpp.Cuda)" hip/hip_runtime.h
}

@test "nvcc's flags keep their meaning" {
  put_kernel
  flags() {
    printf 'app: main.cu\n\tnvcc %s main.cu\n' "$1" >in/Makefile
    cu2hip in -o out 2>findings
    make -sn -C out CU2HIP_FLAGS= | sed 's/^hipcc *//; s/ *main.cu.*//'
  }
  [ "$(flags '-DTILE=16,FAST -UA,B -D C,D -I a,b -L c,d -include e.h,f.h')" = \
    '-DTILE=16 -DFAST -UA -UB -DC -DD -Ia -Ib -Lc -Ld -include e.h -include f.h' ]
  [ "$(flags '-DPAIR=1\\,2 -D ONE -I one -include one.h')" = '-DPAIR=1,2 -D ONE -I one -include one.h' ]
  [ "$(flags '-g -lineinfo')" = '-g -Xarch_device -gline-tables-only' ]
  lacks "$(flags '--ftz=false --use_fast_math')" ' -fgpu-flush'
  [ "$(flags '-Xcompiler -O0,-ftrapv')" = '-O0 -Xarch_device -O3 -Xarch_host -ftrapv' ]
  [ "$(flags '-Xptxas -v,--fmad=false')" = -ffp-contract=off ]
  [ "$(flags '-Xptxas -dlcm=cg')" = '' ]
  has "$(cat findings)" 'bypass the L1 cache'
}

@test "a definition that names CUDA gets past PyTorch's renaming of flags" {
  put_kernel
  put in/setup.py <<'EOF'
from torch.utils.cpp_extension import CUDAExtension
CUDAExtension("m", ["main.cu"], extra_compile_args={"cxx": ["-DWITH_CUDA"], "nvcc": ["-DWITH_CUDA", "-DON=CUDA"]})
EOF
  cu2hip in -o out
  has "$(cat out/setup.py)" '{"cxx": ["-DWITH_CUDA"], "nvcc": ["-D", "WITH_CUDA", "-DON=CUDA"]}'
}

@test "a flag that a CMake function of the project's completes stays an argument" {
  put_kernel
  put in/CMakeLists.txt <<'EOF'
function(prepend result prefix)
endfunction()
prepend(CUDA_FLAGS "-Xcudafe --diag_warning=" hidden)
prepend(CUDA_FLAGS "-Xcompiler=" -Wall -Wextra)
EOF
  cu2hip in -o out
  has "$(cat out/CMakeLists.txt)" '(CUDA_FLAGS "-UCU2HIP_DROPPED_" hidden)'
  has "$(cat out/CMakeLists.txt)" '(CUDA_FLAGS "" -Wall -Wextra)'
}

@test "make: the host's -O0 stays off the kernels, and --ftz wins from another variable" {
  put_kernel
  put in/Makefile <<'EOF'
EXACT = --ftz=false
FAST = --use_fast_math
CFLAGS = -O0
app: main.cu
	nvcc $(CFLAGS) $(EXACT) $(FAST) main.cu
debug: main.cu
	nvcc $(CFLAGS) -G main.cu
host.o: host.c
	$(CC) $(CFLAGS) -c host.c
EOF
  touch in/host.c
  cu2hip in -o out
  has "$(make -sn -C out app)" 'main.cu -Xarch_device -O3 -fno-gpu-flush-denormals-to-zero'
  lacks "$(make -sn -C out app EXACT=)" -fno-gpu-flush
  lacks "$(make -sn -C out debug)" -O3
  lacks "$(make -sn -C out host.o)" -Xarch
}

@test "setup.py: the host's -O0 stays off the kernels" {
  put_kernel
  put in/setup.py <<'EOF'
from torch.utils.cpp_extension import CUDAExtension
CUDAExtension("m", ["main.cu"], extra_compile_args={"cxx": ["-O0"], "nvcc": ["-O0"]})
EOF
  cu2hip in -o out
  has "$(cat out/setup.py)" '{"cxx": ["-O0"], "nvcc": ["-O0", "-Xarch_device", "-O3"]}'
}

@test "CMake: a generated header gives its facts and finds the compat headers, and kernels keep their flags" {
  need_hip_cmake
  put in/cmake/settings.cmake.h <<'EOF'
#pragma once
#cmakedefine01 WIDE
#cmakedefine NOT_SET
#if WIDE && !defined(NOT_SET)
typedef @PAIR@ Pair;
#endif
inline __device__ unsigned least(unsigned a) { return umin(a, 1u); }
EOF
  put in/main.cu <<'EOF'
#include "made/config.h"
#if defined(__CUDA_ARCH__) && !defined(__OPTIMIZE__)
#error nvcc gives -O0 to the host alone
#endif
__global__ void put(Pair *out) { Pair first = {1}; *out = first; }
int main() { put<<<1, 1>>>(0); }
EOF
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(app CUDA)
option(WIDE "Use two doubles" ON)
set(PAIR double2)
configure_file(cmake/settings.cmake.h ${CMAKE_BINARY_DIR}/made/config.h)
string(APPEND CMAKE_CUDA_FLAGS " --ftz=false -O0")
add_executable(app main.cu)
target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
target_compile_options(app PRIVATE --use_fast_math)
file(GENERATE OUTPUT options CONTENT "$<TARGET_PROPERTY:app,COMPILE_OPTIONS>" CONDITION $<COMPILE_LANGUAGE:CUDA>)
EOF
  run -0 cu2hip in -o out --arch gfx90a
  lacks "$output" parse-failed
  has "$(cat out/main.cu)" 'Pair first = {1, 0};'
  # shellcheck disable=SC2154 # need_hip_cmake sets them.
  cached out bash -c "$CMAKE -S out -B build ${HIP_SETTINGS[*]} && $CMAKE --build build &&
    grep -q 'approx-transcendentals.*-fno-gpu-flush' build/options" "$HIPCC"
}

@test "a test for nvcc in a CMake string asks for hipcc" {
  put_kernel
  put in/CMakeLists.txt <<'EOF'
check_source_compiles(CUDA "#ifndef __NVCC__
#error no GPU compiler
#endif
int main() {}" HAS_GPU)
message("__NVCC__ is nvcc's")
EOF
  cu2hip in -o out
  has "$(cat out/CMakeLists.txt)" '(HIP "#ifndef __HIPCC__'
  has "$(cat out/CMakeLists.txt)" '"__NVCC__ is'
}

@test "a kernel that reaches a library's host function is reported at its call" {
  put library/algebra.h <<'EOF'
#include <cmath>
template <class T> T reduce(T value) { return value; }
template <class T> __host__ __device__ T solve(T value) { return reduce(value); }
template <class T> __host__ __device__ T root(T value) { return std::sqrt(value); }
EOF
  put in/main.cu <<'EOF'
#include <algebra.h>
__global__ void sound(float *x) { *x = root(*x); }
__global__ void broken(float *x) { *x = solve(*x); }
EOF
  CPATH=$PWD/library run -1 cu2hip in -o out
  has "$output" "main.cu:3:41: error: hipcc will refuse this: in device code it leads to the library's host function 'reduce'"
  has "$output" '1 error'
}
