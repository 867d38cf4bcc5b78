#!/usr/bin/env bats
# Level 2: the translated corpus runs on the CPU model of a wave and prints what CUDA printed.
load ../helpers

wave() { model --lanes "$1" --hip "$ROOT/tests/fixtures/model/wave.hip" -- "$2"; }

# compare LANES PROGRAM_DIR prints one line: "matched NAME", "skipped NAME: why" or "differs NAME".
compare() {
  local name=${2##*/} reason ignore
  reason=$(sed -n "s/^$name\t//p" "$ROOT/tests/model/skipped.tsv")
  ignore=$(sed -n 's/^ignore *= *//p' "$2/cu2hip-verify.ini" 2>/dev/null)
  if [ -n "$reason" ]; then
    echo "skipped $name: $reason"
  elif "$ROOT/tests/model/run" --lanes "$1" "$2" >"$name.out" 2>"$name.log" &&
    diff <(grep -aEv "${ignore:-a^}" "$2/cuda-output.txt") <(grep -aEv "${ignore:-a^}" "$name.out") >>"$name.log"; then
    echo "matched $name"
  else
    echo "differs $name"
    head -n 12 "$name.log" | sed "s/^/$name: /" >&2
  fi
}

corpus_matches() {
  need_rocm
  export -f compare
  corpus_programs | xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" bash -c 'compare "$@"' - "$1" | sort >results
  grep -v '^matched' results
  echo "# $1 lanes: $(cut -d ' ' -f 1 results | uniq -c | xargs) (see tests/model/skipped.tsv)" >&3
  run ! grep -q '^differs' results
  [ "$(grep -c '^matched' results)" -ge 60 ]
}

@test "the model can fail: a port that only widens the masks is wrong at 64 lanes" {
  need_rocm
  right=$(<"$ROOT/corpus/warp-mask/cuda-output.txt")
  run -0 model --lanes 32 --hip "$ROOT/tests/fixtures/model/widened.hip"
  [ "$output" = "$right" ]
  run -0 model --lanes 64 --hip "$ROOT/tests/fixtures/model/widened.hip"
  [ "$output" = "496 496" ]
  [ "$output" != "$right" ]
}

@test "lanes part at branches and loops, and join after them" {
  need_rocm
  [ "$(wave 64 diverge)" = "aaaaaaaaaaaaaaaa fcc8 ffffffffffffffff" ]
  [ "$(wave 32 diverge)" = "aaaaaaaa fcc8 ffffffff" ]
}

@test "lanes make volatile accesses in step" {
  need_rocm
  [ "$(wave 64 in_step)" = 32 ]
}

@test "blocks can wait for one another, and each keeps its shared memory" {
  need_rocm
  [ "$(wave 64 blocks_wait)" = 1 ]
}

@test "two waves can wait for one another, and two halves of one cannot" {
  need_rocm
  [ "$(wave 32 halves_wait)" = met ]
  MODEL_SECONDS=1 run -124 wave 64 halves_wait
}

@test "HIP's own check of a mask traps" {
  need_rocm
  run -0 wave 32 short_mask
  run -70 wave 64 short_mask
  has "$output" "a kernel trapped"
}

@test "what the model lacks is named" {
  need_rocm
  put lacking.hip <<'HIP'
#include <hip/hip_runtime.h>
__global__ void k() { __builtin_amdgcn_s_setprio(1); }
int main() { k<<<1, 1>>>(); }
HIP
  run -70 model --hip lacking.hip
  has "$output" "llvm.amdgcn.s.setprio"
}

@test "a changed header is not hidden by the cache" {
  need_rocm
  put program/main.hip <<'HIP'
#include "answer.h"
#include <hip/hip_runtime.h>
__global__ void k() { printf("%d\n", ANSWER); }
int main() { k<<<1, 1>>>(); }
HIP
  for answer in 1 2; do
    echo "#define ANSWER $answer" >program/answer.h
    [ "$(model --hip program)" = $answer ]
  done
}

@test "the corpus prints what CUDA printed at 64 lanes" { corpus_matches 64; }

@test "the corpus prints what CUDA printed at 32 lanes" {
  only_in_full_run "runs the corpus at both widths"
  corpus_matches 32
}
