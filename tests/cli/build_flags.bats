#!/usr/bin/env bats
# The flags that every port gets: that they do their job, and that each kind of build has them.
# shellcheck disable=SC2016 # The dollars are make's.

load ../helpers
load ../builds

# Both of its files ignore a status.
put_program() {
  put in/main.cu <<'EOF'
int *allocate();
__global__ void put(int *n) { *n = 1; }
int main() { put<<<1, 1>>>(allocate()); cudaDeviceSynchronize(); }
EOF
  put in/allocate.cpp <<'EOF'
#include <cuda_runtime.h>
int *allocate() { int *n; cudaMalloc(&n, 4); return n; }
EOF
}

@test "the command after Next: keeps punned words, and wraps on the host alone" {
  need_hipcc
  put in/main.cu <<'EOF'
extern "C" __attribute__((device, used)) int pun(int *word, float *same) { *word = 7; *same = 0; return *word; }
extern "C" __attribute__((host, device, used)) bool grows(int n) { return n + 1 > n; }
EOF
  run -0 cu2hip in -o out
  has "$output" "Next: hipcc out/main.cu $PORT_FLAGS"
  # shellcheck disable=SC2086 # Each flag is a word.
  code() { hipcc --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm -o - out/main.cu $1; }
  has "$(code --cuda-device-only)" 'ret i32 7'
  has "$(code --cuda-host-only)" 'ret i1 true'
  device=$(code "--cuda-device-only $PORT_FLAGS")
  lacks "$device" 'ret i32 7'
  has "$device" 'ret i1 true'
  has "$(code "--cuda-host-only $PORT_FLAGS")" 'icmp ne i32'
}

@test "a program that puns is reported, and prints what it does under nvcc" {
  need_rocm
  cp "$ROOT/tests/fixtures/differences/punning.cu" main.cu
  [ "$(findings_of type-punning)" = 6 ]
  [ "$(model -fno-strict-aliasing main.cu)" = 32 ]
}

@test "a makefile builds ignored statuses with no warning, even under -Wall" {
  need_hipcc
  put_program
  put in/Makefile <<'EOF'
app: main.o allocate.o
	nvcc $^ -o $@
main.o: main.cu
	nvcc -Xcompiler -Wall -c $< 2>warnings
allocate.o: allocate.cpp
	g++ -std=c++17 -Wall -Werror -c $<
EOF
  cu2hip in -o out --arch gfx90a
  run -0 make -sn -C out
  has "$output" "-c main.cu $PORT_FLAGS 2>warnings"
  [ "${lines[2]}" = 'hipcc main.o allocate.o -o app' ]
  cached out bash -c 'make -C out main.o allocate.o && ! grep warning: out/warnings'
  lacks "$(make -snB -C out CU2HIP_FLAGS=)" wrapv
}

@test "a compiler that may be the host's gets the flags only with a CUDA source" {
  put_program
  put in/Makefile <<'EOF'
CXX = g++
ifdef GPU
CXX = nvcc
endif
all:
	$(CXX) -c main.cu
	$(CXX) -c allocate.cpp
EOF
  cu2hip in -o out
  [[ $(make -sn -C out GPU=1 | head -n 1) == hipcc*" -c main.cu $PORT_FLAGS" ]]
  [[ $(make -sn -C out | tail -n 1) == g++*' -c allocate.cpp' ]]
}

@test "CMake gives the flags after a target's own" {
  need_hip_cmake
  put_program
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.18)
project(app LANGUAGES CXX CUDA)
add_executable(app main.cu allocate.cpp)
target_compile_options(app PRIVATE -Wall)
EOF
  cu2hip in -o out --arch gfx90a
  cached out bash -c "$CMAKE -S out -B build ${HIP_SETTINGS[*]} &&
    grep -e '^HIP_FLAGS.* -Wall .*$PORT_FLAGS' build/CMakeFiles/app.dir/flags.make &&
    grep -e '^CXX_FLAGS.* -Wall -Wno-unused-result' build/CMakeFiles/app.dir/flags.make"
}

@test "setup.py hands the flags to hipcc, and keeps those of the environment" {
  need_hipcc
  put in/setup.py <<'EOF'
"""An extension."""
from __future__ import annotations
import subprocess
def build():
    from torch.utils.cpp_extension import CUDAExtension
subprocess.run(["hipcc", "--offload-arch=gfx90a", "-###", "-c", "-x", "hip", "/dev/null"])
EOF
  put in/paths.py <<<$'import json\nfrom torch.utils.cpp_extension import include_paths\njson.load("cuda")'
  cu2hip in -o out
  cmp in/paths.py out/paths.py
  HIPCC_COMPILE_FLAGS_APPEND=-DMINE run -0 python3 out/setup.py
  has "$output" '"-relaxed-aliasing"'
  has "$output" '"-fwrapv"'
  has "$output" '"MINE"'
}

@test "verify compiles with the flags" {
  use_own_cache
  put app/main.cu <<<'int main() {}'
  PATH=$ROOT/tests/fixtures/verify/stand-ins:$PATH STAND_IN_LOG=$PWD/log cu2hip verify --compile-only app
  has "$(<log)" "$PORT_FLAGS"
}

@test "-Werror does not fail a build on a warning that only clang has" {
  need_hip_cmake
  put in/main.cu <<'EOF'
class Unread { int field; };
__global__ void idle() {}
int main() { idle<<<1, 1>>>(); cudaDeviceSynchronize(); }
EOF
  put in/Makefile <<<$'app: main.cu\n\tnvcc -Xcompiler -Wall,-Werror,-Werror=return-type $< -o $@'
  put in/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.18)
project(app LANGUAGES CXX CUDA)
add_library(strict INTERFACE)
target_compile_options(strict INTERFACE -Wall -Werror)
add_executable(app main.cu)
target_link_libraries(app strict)
EOF
  cu2hip in -o out --arch gfx90a
  has "$(make -sn -C out)" '-Wall -Wno-unknown-warning-option -Werror=return-type '
  cached out bash -c "$CMAKE -S out -B build ${HIP_SETTINGS[*]} && $CMAKE --build build 2>warnings &&
    grep -q unused-private-field warnings && ! grep nodiscard warnings"
}
