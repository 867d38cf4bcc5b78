#!/usr/bin/env bats
# `verify --project`, which builds through a project's own files and runs its own tests.
# The tests that it runs here are host code, so the launcher only notes that it was used.
# shellcheck disable=SC2016 # The dollars are make's and the launcher's.

load ../helpers
load ../builds

put_launcher() {
  put launch <<<$'#!/bin/sh\necho "$*" >>"'"$PWD"$'/launched"\nexec "$@"'
  chmod +x launch
}

# verify runs the cmake on PATH.
use_hip_cmake() {
  need_hip_cmake
  PATH=$(dirname "$(command -v "$CMAKE")"):$PATH
}

@test "a makefile builds the port, and its goal check decides the verdict" {
  need_hipcc
  put_launcher
  put app/main.cu <<<'__global__ void idle() {}'
  put app/Makefile <<'EOF'
main.o: main.cu
	nvcc -arch=sm_80 -c main.cu
check: main.o
	grep -aq $(WANTED) main.o
EOF
  run -0 cu2hip verify --project --arch gfx1100 --launcher ./launch --build-arg WANTED=gfx1100 app
  has "$output" 'passed     app: translated, compiled, linked, ran, matched'
  has "$(cat launched)" 'make check WANTED=gfx1100'
  [ ! -e app/main.o ]
  run -1 cu2hip verify --project --launcher ./launch --build-arg WANTED=gfx1100 app
  has "$output" 'not matched: its tests failed'
}

@test "a failed build names the original's line, and no tests is no pass" {
  need_hipcc
  put_launcher
  put app/main.c <<<$'#include <cuda_runtime_api.h>\nint main(void) { return missing; }'
  put app/Makefile <<<$'main.o: main.c\n\tgcc -I/usr/local/cuda/include -c main.c'
  run -1 cu2hip verify --project app
  has "$output" 'not compiled: app/main.c:2:'
  sed -i s/missing/0/ app/main.c
  run -3 cu2hip verify --project --launcher ./launch app
  has "$output" 'not run: make has no goal check or test'
  run -0 cu2hip verify --project --build-only app
  rm app/Makefile
  run -2 cu2hip verify --project app
  has "$output" 'no CMakeLists.txt and no Makefile'
  run -2 cu2hip verify --project --record app
  run -2 cu2hip verify --build-arg A=1 app
}

@test "a project that CMake cannot configure names the place" {
  use_hip_cmake
  put app/main.cu <<<'int main() {}'
  put app/CMakeLists.txt <<<$'cmake_minimum_required(VERSION 3.21)\nproject(app NONE)\nfind_package(Absent REQUIRED)'
  run -1 cu2hip verify --project --build-only --arch gfx90a app
  has "$output" 'CMake Error at CMakeLists.txt:3 (find_package)'
}

@test "CMake builds the port, and ctest starts each test through the launcher" {
  use_hip_cmake
  put_launcher
  put app/main.c <<<'int main(void) { return STATUS; }'
  put app/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(app C)
enable_testing()
add_executable(app main.c)
target_compile_definitions(app PRIVATE STATUS=${STATUS})
add_test(NAME runs COMMAND app)
EOF
  run -0 cu2hip verify --project --launcher ./launch --build-arg=-DSTATUS=0 app
  has "$(cat launched)" /build/app
  run -1 cu2hip verify --project --launcher ./launch --build-arg=-DSTATUS=1 app
  has "$output" 'its tests failed'
}
