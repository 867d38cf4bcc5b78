#!/usr/bin/env bats
# The helpers themselves: what must fail a test does, and precompiled headers hide no error.

load ../helpers

# inner BODY runs a suite of one test, in which cu2hip is a script that crashes.
inner() {
  put crashing/cu2hip <<<$'#!/bin/sh\nkill -SEGV $$'
  chmod +x crashing/cu2hip
  printf 'load %q\n@%s "inner" {\n%s\n}\n' "$ROOT/tests/helpers" test "$1" >inner.bats
  CU2HIP_BUILD=$PWD/crashing "$BATS_ROOT/bin/bats" --tap inner.bats
}

@test "a crash fails a test, also where its status is dropped" {
  # shellcheck disable=SC2016 # The inner test expands it.
  for body in '[ -z "$(findings_of any)" ]' 'run cu2hip' 'run ! cu2hip' 'cu2hip || true'; do
    run -1 inner "$body"
    has "$output" "status 139 from: cu2hip"
  done
}

@test "a crash of a worker that parses fails a test that does not expect it" {
  echo '#pragma clang __debug crash' >crash.cu
  printf 'load %q\n' "$ROOT/tests/helpers" >inner.bats
  printf '@%s "%s" {\n%s cu2hip %q\n}\n' test unexpected '' "$PWD/crash.cu" \
    test expected 'expect_worker_crashes;' "$PWD/crash.cu" >>inner.bats
  run -1 "$BATS_ROOT/bin/bats" --tap inner.bats
  has "$output" $'\nnot ok 1 unexpected'
  has "$output" $'\nok 2 expected'
}

@test "a sanitizer's report fails a test, also from a process that nobody waits for" {
  unset LD_PRELOAD
  cc -fsanitize=address -x c - -o faulty <<<'int main(void) { return *(volatile int *)0; }'
  CU2HIP_SANITIZED=1 run -1 inner "$PWD/faulty 2>/dev/null || true"
  has "$output" AddressSanitizer
  CU2HIP_SANITIZED=1 run -0 inner "expect_worker_crashes; $PWD/faulty 2>/dev/null || true"
}

@test "a ROCm that cannot be had skips a test with its reason, and fails it in CI" {
  export CU2HIP_TEST_ALL=1
  CI='' run -0 inner 'need_rocm 0.0'
  has "$output" '# skip ROCm 0.0 is not to be had'
  CI=true run -1 inner 'need_rocm 0.0'
}

@test "precompiled headers do not stand in for an include that is missing" {
  need_rocm
  echo '__global__ void k(int *n) { *n = threadIdx.x; }' | put lacking/a.hip
  { echo '#include <hip/hip_runtime.h>' && cat lacking/a.hip; } | put whole/a.hip
  compiles whole/a.hip
  run -1 compiles lacking/a.hip
  has "$output" "undeclared identifier 'threadIdx'"
}
