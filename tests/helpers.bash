# shellcheck shell=bash
# Loaded by every .bats file: `load ../helpers`. Each test starts in an empty folder of its own.

bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${CU2HIP_BUILD:-$ROOT/build}
CACHE=${CU2HIP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cu2hip}
export ROOT BUILD CACHE PATH=$BUILD:$PATH

setup() {
  cd "$BATS_TEST_TMPDIR" || return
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

# need_rocm [VERSION] sets ROCM to that toolchain's folder and HIPCC to its compiler.
need_rocm() {
  ROCM=$("$ROOT/scripts/rocm-toolchain" "${1:-7.2}") || skip "ROCm ${1:-7.2} is not to be had on this system"
  export ROCM HIPCC=$ROCM/bin/hipcc
}

# cached FOLDER COMMAND... runs a check, unless it has passed before with the same command, the
# same program and the same files in FOLDER. It keeps no output, so it suits compile checks.
cached() {
  local folder=$1 stamp
  shift
  stamp=$CACHE/passed/$({
    printf '%s\n' "${@//"$BATS_TEST_TMPDIR"/}"
    stat -L -c '%s %Y' "$(command -v "$1")"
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
