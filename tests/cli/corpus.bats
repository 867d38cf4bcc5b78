#!/usr/bin/env bats
# Level 1: the corpus, translated, builds with the real hipcc. Results are cached by verify.
# shellcheck disable=SC2154

load ../helpers

# For the older releases: one or two of each kind, among those that these releases can build.
SUBSET=(vector-add reduce-shuffle scan-warp compact-ballot spmv-csr histogram-match top-k gemm-int8
  atomics-aggregated groups-tiles ptx-wide-add ptx-lane-rank image-blend nbody half-rms-norm
  streams-pipeline graph-capture managed-prefetch texture-filter driver-memory nvrtc-launch
  cublas-gemm cublas-batched cufft-convolution curand-host cusparse-spmv nccl-all-reduce
  nvtx-profiler cub-block project-make project-separable)

# compiles_subset ROCM [PROGRAM...]
compiles_subset() {
  need_rocm "$1"
  cd "$ROOT/corpus" || return
  cu2hip verify --compile-only --verbose --quiet --rocm "$1" --hipcc "$HIPCC" --arch gfx90a "${SUBSET[@]}" "${@:2}"
}

@test "each program says what it covers, and has a record from a GPU or a reason for none" {
  local folder count=0
  for folder in "$ROOT"/corpus/*/; do
    echo "$folder"
    has "$(find "$folder" -name 'main.c*' -exec head -n 1 {} +)" "// "
    grep -qs '^compile-only = .' "$folder/cu2hip-verify.ini" || {
      [ -s "$folder/cuda-output.txt" ]
      has "$(<"$folder/cuda-record.json")" '"gpu": "NVIDIA'
    }
    count=$((count + 1))
  done
  [ "$count" -ge 100 ]
}

@test "the corpus compiles for each GPU, and links where the libraries are at hand" {
  need_rocm 7.2
  local programs
  mapfile -t programs < <(corpus_programs)
  cd "$ROOT"
  run cu2hip verify --build-only --quiet --hipcc "$HIPCC" --arch "$(matrix gfx90a gfx942 gfx1100 | tr ' ' ,)" \
    --json "$BATS_TEST_TMPDIR/result.json" "${programs[@]#"$ROOT"/}"
  echo "$output"
  [[ $status == [03] ]]
  cd "$BATS_TEST_TMPDIR"
  jq -e '.totals | .compiled == .counted and .counted >= 100' result.json
  # The libraries that scripts/rocm-toolchain leaves out for their size.
  jq -e 'all(.results[]; .verdict == "passed" or
         (.reason | test("^lib(MIOpen|rccl|hipblaslt|roc[a-z]+) is not installed")))' result.json
}

@test "a part of the corpus compiles against ROCm 6.4" {
  # Before 6.0 hipSOLVER has an operation type of its own, which cu2hip warns of and does not convert.
  compiles_subset 6.4 cusolver-lu
}

@test "a part of the corpus compiles against ROCm 5.7" {
  compiles_subset 5.7
}
