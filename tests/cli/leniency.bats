#!/usr/bin/env bats
# Programs that nvcc accepts and hipcc refuses, or compiles to something else. Each one's first line
# says what is right, and cuda-output.txt is what nvcc's build printed on an NVIDIA GPU.

load ../helpers

@test "each mended program compiles, prints what CUDA printed, and needs no second translation" {
  need_rocm
  local folder
  for folder in "$ROOT"/tests/fixtures/leniency/*/; do
    echo "$folder"
    rm -rf in out again
    cp -r "$folder" in
    run -0 cu2hip in -o out
    has "$output" '0 errors, 0 warnings'
    compiles out/main.cu
    model in | diff - in/cuda-output.txt
    cu2hip out -o again -q
    diff out/main.cu again/main.cu
  done
}

@test "an error of clang's that no rule mends is reported at its line, and hipcc does refuse it" {
  need_rocm
  put main.cu <<'EOF'
__global__ void kernel(int *out) {
  extern __shared__ int first;
  *out = first;
}
EOF
  [ "$(findings_of refused-code)" = 2 ]
  run ! compiles main.hip
  has "$output" "cannot be 'extern'"
}

@test "an error is not reported where a missing header may be its cause" {
  put main.cu <<'EOF'
#include "generated.h"
int twice(int count);
int four() { return twice(2, 2); }
EOF
  [ -z "$(findings_of refused-code)" ]
  [ "$(findings_of parse-failed)" = 1 ]
}
