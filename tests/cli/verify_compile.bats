#!/usr/bin/env bats
# `cu2hip verify` with the real hipcc: its messages, and the findings at their cause.
# shellcheck disable=SC2154

load ../helpers

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  need_rocm
}

# Without precompiled headers, so that the messages and the list of includes are hipcc's own.
verify() { cu2hip verify --hipcc "$ROCM/bin/hipcc" --arch gfx90a "$@"; }

@test "errors point at the line of the CUDA original, although includes were added" {
  put app/main.cu <<'END'
#include "kernel.cuh"
int main() { return cudaDeviceSynchronize(); }
END
  put app/kernel.cuh <<'END'
// The next line has the fault.
__global__ void fill(int *out) { *out = __shfl_sync(~0u, undeclared, 0); }
END
  run -1 verify --compile-only --device-only --verbose app
  has "$output" "app [silent]: app/kernel.cuh:2: use of undeclared identifier 'undeclared'"
  has "$output" "In file included from app/main.cu:1:"
}

@test "a failure counts as reported only with an error finding at its cause" {
  printf '#include <cupti.h>\n' | put all/at/main.cu
  printf '#if LATER\n#include <cupti.h>\n#endif\nint x = undeclared;\n' | put all/away/main.cu
  run -1 verify --compile-only --device-only all --json result.json
  [ "$(jq -r '[.results[].finding] | join(" ")' result.json)" = "reported elsewhere" ]
  has "$output" "2 failed (1 with no error finding at the cause)"
}

@test "a macro with quotes and spaces reaches the compiler whole" {
  echo 'static_assert(sizeof TEXT == 6, "");' | put app/main.cpp
  run -0 verify --compile-only app '-DTEXT="a b;c"'
}

@test "a port that was already translated, and perhaps edited by hand, can be verified" {
  cu2hip --rename "$ROOT/corpus/warp-mask" -o port
  [ -f port/main.hip ]
  run -0 verify --compile-only --device-only port
}
