#!/usr/bin/env bats
# check --compile and report --compile: hipcc's errors, at the CUDA lines.
# shellcheck disable=SC2154 # `run` sets stderr.

load ../helpers

# The real compiler, with precompiled headers.
use_hipcc() {
  need_rocm
  put bin/hipcc <<<"#!/bin/sh
exec '$HIPCC' \"\$@\""
  chmod +x bin/hipcc
  mkdir scratch
  export PATH=$PWD/bin:$PATH TMPDIR=$PWD/scratch
}

# For what does not depend on the compiler. Its commands go to ./log.
use_stand_in() {
  use_own_cache
  export PATH=$ROOT/tests/fixtures/verify/stand-ins:$PATH STAND_IN_LOG=$PWD/log
}

@test "each error is given once at its CUDA line, unless a finding explains it" {
  use_hipcc
  put src/deep/include/limits.cuh <<'EOF'
#ifdef __HIPCC__
static_assert(sizeof(int) == 3, "in the header");
#endif
EOF
  put src/main.cu <<'EOF'
#include <limits.cuh>
__global__ void k(int *n) { *n = __shfl_sync(~0u, 1, 0); }
void egl() { cudaGraphicsVDPAURegisterVideoSurface(); }
#ifdef __HIPCC__
  static_assert(sizeof(int) == 5, "in the unit");
#endif
EOF
  put src/other.cu <<<$'#include <limits.cuh>\n__global__ void other() {}'
  run -1 --separate-stderr cu2hip check --compile --format json src
  diff <(jq -r '.findings[] | "\(.file):\(.line):\(.column) \(.rule)"' <<<"$output" | sort) - <<'EOF'
src/deep/include/limits.cuh:2:1 hipcc-error
src/main.cu:3:14 unmapped-api
src/main.cu:5:3 hipcc-error
EOF
  has "$output" 'hipcc: static assertion failed'
  [ -z "$(ls scratch)" ]
}

@test "the back end is asked, and device code of another unit is no error" {
  use_hipcc
  put src/caller.cu <<<$'__device__ int two();\n__global__ void k(int *n) { *n = two(); }'
  cp "$ROOT/tests/fixtures/differences/large-local-array.cu" src/large.cu
  run -1 cu2hip check --compile src
  has "$output" 'large.cu:4:7: error: with '\''visited'\'' a thread has 160000 bytes'
  has "$output" 'exceeds limit (131056)'
  has "$output" 'compiled 1 of 2 units for gfx90a'
  lacks "$output" caller.cu
}

@test "the report says 100% only of what hipcc has compiled" {
  use_stand_in
  put src/main.cu <<<'int main() { return SEVEN; }'
  put src/plain.cpp <<<'It has no CUDA, and is not compiled.'
  run -0 cu2hip report src -DSEVEN=7 --html page.html
  has "$output" 'Automatic    all that was checked'
  has "$output" 'nothing was compiled'
  has "$(<page.html)" 'nothing was compiled'
  lacks "$output$(<page.html)" '100.0%'
  [ ! -e log ]
  run -0 cu2hip report src --compile -DSEVEN=7 --arch gfx942
  has "$output" 'hipcc 7.2.0 compiled 1 of 1 unit for gfx942'
  has "$output" 'Automatic    100.0%'
  lacks "$(<log)" -fgpu-rdc
  run -0 cu2hip report src --compile --format json
  [ "$(jq -c '[.summary | .tried_units, .compiled_units, .errors]' <<<"$output")" = '[1,0,1]' ]
}

@test "the flags come from the compile database, and a named file brings its headers" {
  use_stand_in
  put include/seven.h <<<'const int seven = SEVEN;'
  put src/main.cu <<<$'#include "seven.h"\nint main() { return seven; }'
  put compile_commands.json <<<"[{\"directory\": \"$PWD\", \"file\": \"src/main.cu\",
    \"command\": \"nvcc -Iinclude -DSEVEN=7 -std=c++20 -c src/main.cu\"}]"
  run -0 cu2hip check --compile -p . src/main.cu
  has "$output" 'compiled 1 of 1 unit'
  has "$(<log)" -std=c++20
  run -1 cu2hip check --compile --rocm 6.4 src/main.cu
  has "$output" 'include/seven.h:1:1: error: hipcc:'
  has "$output" 'the translation is for --rocm 6.4'
}

@test "a header that hipcc lacks is a warning, and the unit does not count as compiled" {
  use_hipcc
  put main.cu <<<$'__global__ void k() {}\n#include <absent/library.h>'
  run -0 cu2hip check --compile main.cu
  has "$output" "main.cu:2:1: warning: hipcc: 'absent/library.h' file not found"
  has "$output" 'compiled 0 of 1 unit'
}

@test "with no hipcc it says so, and goes on" {
  put main.cu <<<'__global__ void k() {}'
  run -0 env PATH=/nowhere ROCM_PATH=/nowhere "$BUILD/cu2hip" report --compile main.cu
  has "$output" 'there is no hipcc'
  has "$output" 'Automatic    all that was checked'
}
