#!/usr/bin/env bats
# Programs that a translator gets wrong if it takes a type from a name or from the tokens nearby.
load ../helpers

prints_as_with_cuda() {
  local program=$ROOT/tests/fixtures/types/$1
  need_rocm
  run -0 cu2hip "$program" -o out
  has "$output" '0 errors, 0 warnings'
  compiles out/main.cu
  model --hip out | diff - "$program/cuda-output.txt"
}

@test "a struct's members are put in HIP's order through an alias" { prints_as_with_cuda aliased-member-order; }
@test "a member function is not taken for a global one of its name" { prints_as_with_cuda callee-by-name; }
@test "two edits that end at one place nest" { prints_as_with_cuda crossed-edits; }
@test "a macro's parameter has the type of its argument" { prints_as_with_cuda macro-parameter-max; }
@test "a float is not taken for a handle of its name" { prints_as_with_cuda member-named-like-handle; }
@test "an array of a constant size keeps its default initialisers" { prints_as_with_cuda memset-over-defaults; }
@test "a program's own __half_raw keeps its name" { prints_as_with_cuda own-half-raw; }
@test "a product is not taken for the declaration of a pointer" { prints_as_with_cuda product-as-pointer; }
@test "a shift means the same whatever its count is called" { prints_as_with_cuda shift-by-name; }
