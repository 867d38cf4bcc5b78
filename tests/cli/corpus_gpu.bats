#!/usr/bin/env bats
# Level 3: the translated corpus runs on a GPU and prints what CUDA printed.
# shellcheck disable=SC2153 # need_rocm sets ROCM.

load ../helpers

@test "the corpus matches on an AMD GPU" {
  local prefix=${ROCM_PATH:-/opt/rocm} hipcc rocm
  PATH=$PATH:$prefix/bin
  rocminfo 2>/dev/null | grep 'Name: *gfx' >/dev/null || skip "no AMD GPU"
  hipcc=$(command -v hipcc) || skip "an AMD GPU, but no hipcc"
  rocm=$("$hipcc" --version | sed -n 's/^HIP version: \([0-9]*\.[0-9]*\).*/\1/p')
  cd "$ROOT"
  rm -f "$BUILD/corpus-amd.json"
  "$BUILD/cu2hip" verify --quiet --rocm "$rocm" --hipcc "$hipcc" corpus --json "$BUILD/corpus-amd.json" >&3 ||
    [[ $? == [13] ]]
  # A program matches, unless cu2hip said that it needs hand work, or a library or a texture unit is missing.
  jq -e '.totals.matched >= 100 and all(.results[]; .verdict == "passed" or .error_findings > 0 or
         (.verdict == "incomplete" and (.reason | test("is not installed|skips gfx"))))' "$BUILD/corpus-amd.json"
}

@test "the corpus matches on an NVIDIA GPU through HIP's NVIDIA back end" {
  nvidia-smi -L 2>/dev/null | grep '^GPU' >/dev/null || skip "no NVIDIA GPU"
  command -v nvcc >/dev/null || skip "an NVIDIA GPU, but no nvcc"
  need_rocm 5.7
  cd "$ROOT"
  local programs
  mapfile -t programs < <(find corpus -mindepth 1 -maxdepth 1 -type d |
    grep -vxFf <(sed -n 's|^\([^#]*\)\t.*|corpus/\1|p' tests/nvidia/skipped.tsv))
  cu2hip verify --quiet --platform nvidia --rocm 5.7 --hipcc "$ROCM/bin/hipcc" --nvcc-flag=-I"$ROOT/tests/nvidia" "${programs[@]}" >&3
}
