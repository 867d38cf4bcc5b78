#!/usr/bin/env bats
# The names that ROCm's headers leak. tests/rules/leaked_names has the edits; these prove them.

load ../helpers

CASES=$ROOT/tests/fixtures/differences

@test "constants keep their names and values beside HIP's macros" {
  need_rocm
  [ "$(model "$CASES/leaked-names.cu")" = 8 ]
}

@test "a global alias and a namespace in use compile beside Thrust's" {
  need_rocm
  cu2hip "$CASES/detail-alias.cu" -o out
  cu2hip "$ROOT/tests/rules/leaked_names-namespaces/input.cu" -o more
  cached out "$HIPCC" --offload-arch=gfx90a --cuda-host-only -w -fsyntax-only out/detail-alias.cu
  cached more "$HIPCC" --offload-arch=gfx90a --cuda-host-only -w -fsyntax-only more/input.cu
}

@test "check finds a clash without being asked to parse" {
  put main.cu <<<$'#include <curand_kernel.h>\nconstexpr int XORWOW_N = 5;'
  run -1 cu2hip check main.cu
  has "$output" 'main.cu:2:15: error'
}

@test "the list is what the headers give" {
  only_in_full_run "derives the list of leaked names"
  need_rocm
  "$ROOT/scripts/derive-leaks" | diff - "$ROOT/src/rules/names/leaked_names.inc"
}
