# shellcheck shell=bash
# Loaded by every .bats file: `load ../helpers`. Each test starts in an empty folder of its own.

bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${CU2HIP_BUILD:-$ROOT/build}
CACHE=${CU2HIP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cu2hip}
# One cache for all tests, so that libclang's precompiled headers are made once.
export ROOT BUILD CACHE CU2HIP_CACHE=$CACHE PATH=$BUILD:$PATH

setup() {
  cd "$BATS_TEST_TMPDIR" || return
}

# A pipeline, a $(...) in an argument and a bare `run` all drop a status. So the functions below
# note each status that no test may pass over, and the test fails here.
teardown() {
  local faults=("$BATS_TEST_TMPDIR".faults*)
  [ -e "${faults[0]}" ] || return 0
  cat "${faults[@]}" >&2
  return 1
}

# cu2hip outlives a crash of a worker that parses, and silences the worker. So the crash goes to a
# file of faults, unless the test calls expect_worker_crashes. A sanitizer writes that file, or else
# the library of tests/watch, which every program of the test loads.
if [ -n "${CU2HIP_SANITIZED:-}" ] && [ -n "${BATS_TEST_TMPDIR:-}" ]; then
  export ASAN_OPTIONS+=:handle_abort=1:handle_sigill=1:log_path=$BATS_TEST_TMPDIR.faults
  export UBSAN_OPTIONS+=:log_path=$BATS_TEST_TMPDIR.faults
elif [ -e "$BUILD/libwatch-crashes.so" ] && [ -n "${BATS_TEST_TMPDIR:-}" ]; then
  export LD_PRELOAD=$BUILD/libwatch-crashes.so CRASH_LOG=$BATS_TEST_TMPDIR.faults
fi
expect_worker_crashes() { ASAN_OPTIONS+=:log_path=stderr UBSAN_OPTIONS+=:log_path=stderr CRASH_LOG=''; }

# watched STATUSES STATUSES_UNDER_RUN PROGRAM [ARGUMENT...] runs the program, and notes a status
# that the pattern does not allow.
watched() {
  local allowed=$1 ended=0
  [[ " ${FUNCNAME[*]} " != *" run "* ]] || allowed=$2
  shift 2
  command "$@" || ended=$?
  [[ $ended =~ ^($allowed)$ ]] || echo "status $ended from: $*" >>"$BATS_TEST_TMPDIR.faults"
  return "$ended"
}

# A crash always fails the test, and so does trouble unless `run` is there to expect it. Status 141
# says that the reader of a pipe has seen enough. To send a signal, start "$BUILD/cu2hip" instead.
cu2hip() { watched '0|1|141' '[0-3]' cu2hip "$@"; }
hipify-perl() { watched '0|1|141' '[0-3]' hipify-perl "$@"; }
hipify-clang() { watched '0|1|141' '[0-3]' hipify-clang "$@"; }

# model ARGUMENT... runs a program on the CPU model. It must end with status 0, unless under `run`.
model() { watched 0 '.*' "$ROOT/tests/model/run" "$@"; }

# use_own_cache gives the test an empty cache in ./.cache, apart from the shared folder of parses.
use_own_cache() {
  export CU2HIP_CACHE=$PWD/.cache
  mkdir -p .cache "$CACHE/parse"
  ln -s "$CACHE/parse" .cache/parse
}

# put FILE <<'EOF' writes a file and the folders above it.
put() {
  mkdir -p "$(dirname "$1")"
  cat >"$1"
}

# has TEXT PART and lacks TEXT PART show the text when they fail.
has() {
  [[ $1 == *"$2"* ]] || {
    printf 'expected to find: %s\nin:\n%s\n' "$2" "$1" >&2
    return 1
  }
}

lacks() {
  [[ $1 != *"$2"* ]] || {
    printf 'expected not to find: %s\nin:\n%s\n' "$2" "$1" >&2
    return 1
  }
}

# findings_of RULE [OPTION...] translates main.cu to main.hip, and prints the lines at which the rule reports.
findings_of() {
  local rule=$1
  shift
  cu2hip "$@" main.cu 2>&1 >main.hip | sed -n "s/^main.cu:\([0-9]*\):.*\[$rule\].*/\1/p" | uniq | xargs
}

is_full_run() { [ -n "${CU2HIP_TEST_ALL:-}" ]; }

# only_in_full_run WHAT skips the test, except under `scripts/test --all`.
only_in_full_run() { is_full_run || skip "only scripts/test --all $1"; }

# matrix FIRST OTHER... prints the releases, GPUs or widths to test: the others only under --all.
matrix() {
  if is_full_run; then echo "$@"; else echo "$1"; fi
}

# corpus_programs prints the folders of the corpus: those in quick/slow-programs only under --all.
corpus_programs() {
  local folder
  for folder in "$ROOT"/corpus/*/; do
    folder=${folder%/}
    if is_full_run || ! grep -qxF "${folder##*/}" "$ROOT/tests/quick/slow-programs"; then
      echo "$folder"
    fi
  done
}

# need_rocm [VERSION] sets ROCM to that toolchain's folder and HIPCC to its compiler, with
# precompiled headers. In CI a toolchain that cannot be had fails the test. Call it from the test
# itself: neither a skip nor a failure gets out of `run` or $(...).
need_rocm() {
  local release=${1:-7.2}
  [ "$release" = 7.2 ] || only_in_full_run "uses ROCm $release"
  ROCM=$("$ROOT/scripts/rocm-toolchain" "$release") || {
    [ "${CI:-}" != true ] || return 1
    skip "ROCm $release is not to be had on this system"
  }
  export ROCM HIPCC=$ROOT/tests/quick/hipcc
}

# cached FOLDER COMMAND... runs a check, unless it has passed before with the same command, the
# same program and ROCm, and the same files in FOLDER. It keeps no output, so it suits compile checks.
cached() {
  local folder=$1 stamp words
  shift
  words=("${@//"$BATS_TEST_TMPDIR"/}")
  stamp=$CACHE/passed/$({
    printf '%s\n' "${words[@]//"$ROOT"/}"
    cksum <"$(command -v "$1")"
    [ -z "${ROCM:-}" ] || stat -L -c '%n %s %Y' "$ROCM/bin/hipcc"
    cd "$folder" && find . -type f ! -name '.cu2hip-*' -print0 | sort -z | xargs -0 sha256sum
  } | sha256sum | cut -c1-40)
  [ ! -e "$stamp" ] || return 0
  "$@" || return
  mkdir -p "$CACHE/passed"
  touch "$stamp"
}

# compiles FILE [FLAG...] proves that hipcc makes an object of it for a 64-lane and a 32-lane GPU.
# -fsyntax-only would accept PTX. The first folder of FILE's path is what the cache looks at.
compiles() {
  local file=$1 folder=.
  shift
  [[ $file != */* ]] || folder=${file%%/*}
  [ -n "${HIPCC:-}" ] || need_rocm 7.2
  cached "${folder:-$(dirname "$file")}" "$HIPCC" --offload-arch=gfx90a --offload-arch=gfx1100 "$@" -c "$file" -o /dev/null
}

# shellcheck source=tests/target/target.bash
. "$ROOT/tests/target/target.bash"
