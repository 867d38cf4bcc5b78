#!/usr/bin/env bats
# Level 3: the translated corpus runs on an NVIDIA GPU and prints what CUDA printed.
# shellcheck disable=SC2153 # need_rocm sets ROCM.

load ../helpers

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
