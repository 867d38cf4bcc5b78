#!/usr/bin/env bats
# Level 3: ports run as AMD machine code under the real HIP runtime, on an AMD GPU or through a
# launcher, and print what CUDA printed. With neither, the model runs what it can.
# shellcheck disable=SC2030,SC2031,SC2154

load ../helpers

FIXTURES=$ROOT/tests/fixtures

need_real_runtime() {
  need_target
  [ "$TARGET" != model ] || skip "no AMD GPU, and CU2HIP_TEST_LAUNCHER names no launcher"
}

# all_match NAME LEAST FOLDER... verifies the programs that the target can be trusted with, and
# leaves the results in build/NAME-TARGET-ARCH.json. At least LEAST must match, and none may differ.
all_match() {
  local results=$BUILD/$1-$TARGET-$TARGET_ARCH.json least=$2 folder fault trusted=()
  shift 2
  for folder in "$@"; do
    fault=$(target_fault "${folder##*/}")
    if [ -n "$fault" ]; then
      echo "# skipped ${folder##*/}: the $TARGET fails the check $fault" >&3
    else
      trusted+=("${folder#"$ROOT"/}")
    fi
  done
  cd "$ROOT" || return
  rm -f "$results"
  run cu2hip verify --quiet -j "${JOBS:-$(nproc)}" "${TARGET_OPTIONS[@]}" --json "$results" "${trusted[@]}"
  jq -r -f tests/target/excuses.jq "$results" >"$BATS_TEST_TMPDIR/others"
  sed 's/^/# /' "$BATS_TEST_TMPDIR/others" >&3
  echo "# $(jq .totals.matched "$results") of $# match on the $TARGET for $TARGET_ARCH" >&3
  [ "$(grep -c '^FAILED' "$BATS_TEST_TMPDIR/others")" = 0 ]
  [ "$(jq .totals.matched "$results")" -ge "$least" ]
}

@test "the corpus matches on the target" {
  local programs
  need_real_runtime
  mapfile -t programs < <(corpus_programs)
  all_match corpus 80 "${programs[@]}"
}

@test "the conformance programs match on the target" {
  local programs=("$FIXTURES"/conformance/*/)
  need_real_runtime
  all_match conformance 2 "${programs[@]%/}"
}

@test "the libraries' programs match on the target, where it has the libraries" {
  local programs=("$FIXTURES"/libraries/*/)
  need_real_runtime
  all_match libraries 2 "${programs[@]%/}"
}

@test "programs that HIP's runtime or compiler would get wrong match on the target" {
  local folder
  need_target
  if [ "$TARGET" != model ]; then
    all_match runtime 6 "$FIXTURES"/runtime/*
    return
  fi
  for folder in "$FIXTURES"/runtime/*; do
    grep -q "^${folder##*/}"$'\t' "$ROOT/tests/model/skipped-fixtures.tsv" ||
      model "$folder" | diff - "$folder/cuda-output.txt"
  done
}

@test "the conformance programs translate with no error, and compile" {
  only_in_full_run "compiles the conformance programs where nothing can run them"
  need_rocm
  cd "$ROOT"
  cu2hip verify --build-only --hipcc "$HIPCC" --json "$BATS_TEST_TMPDIR/result.json" tests/fixtures/conformance/*/
  jq -e 'all(.results[]; .error_findings == 0)' "$BATS_TEST_TMPDIR/result.json"
}

@test "each program that may be skipped exists, and so does each check that it needs" {
  local name checks check
  while IFS=$'\t' read -r name checks; do
    echo "$name"
    compgen -G "$ROOT/corpus/$name" || compgen -G "$FIXTURES/*/$name" || grep -qrE "(need_target_for|matches_recording) $name\b" "$ROOT/tests/cli"
    for check in $checks; do
      grep -qF "{\"$check\", " "$ROOT/tests/target/checks.hip"
    done
  done < <(grep -v '^#' "$ROOT/tests/target/needs.tsv")
}

# The stand-in launcher runs nothing. It knows two checks, and passes those that it is given.
@test "a launcher is trusted only with what it gets right, and a dead one fails the test" {
  put launcher <<'SH'
#!/bin/sh
[ $# -gt 2 ] || exec echo launches mapping
[ "$3" = "$1" ]
SH
  chmod +x launcher
  rocminfo() { return 1; }
  export CU2HIP_TEST_ARCH=gfx90a CU2HIP_TEST_LAUNCHER="'$PWD/launcher' launches"
  BATS_RUN_TMPDIR=$PWD need_target
  [ "$TARGET $(target_lanes)" = "launcher 64" ]
  [ "$(target_fault virtual-memory)" = mapping ]
  [ -z "$(target_fault runtime-arrays)" ]
  rm "$TARGET_FAULTS"
  BATS_RUN_TMPDIR=$PWD CU2HIP_TEST_LAUNCHER="'$PWD/launcher' mapping" run -1 need_target
  has "$output" "cannot run the simplest HIP program"
}
