# shellcheck shell=bash
# Runs ports on the best target that there is: an AMD GPU, else the launcher that
# $CU2HIP_TEST_LAUNCHER names, else the CPU model. Loaded by helpers.bash; see docs/testing.md.

# need_target sets TARGET to gpu, launcher or model. For the first two it also sets TARGET_ARCH,
# TARGET_OPTIONS for verify, and TARGET_FAULTS, the file that lists the checks that fail there.
need_target() {
  local rocm_bin=${ROCM_PATH:-/opt/rocm}/bin compiler release=7.2 launcher=()
  TARGET_ARCH=$(PATH=$PATH:$rocm_bin rocminfo 2>/dev/null | sed -n 's/^ *Name: *\(gfx[0-9a-f]*\).*/\1/p' | sed -n 1p)
  if [ -n "$TARGET_ARCH" ] && compiler=$(PATH=$PATH:$rocm_bin command -v hipcc); then
    TARGET=gpu
    release=$("$compiler" --version | sed -n 's/^HIP version: \([0-9]*\.[0-9]*\).*/\1/p')
  elif [ -n "${CU2HIP_TEST_LAUNCHER:-}" ]; then
    need_rocm
    TARGET=launcher TARGET_ARCH=${CU2HIP_TEST_ARCH:-gfx942} compiler=$HIPCC
    mapfile -t launcher < <(xargs printf '%s\n' <<<"$CU2HIP_TEST_LAUNCHER")
  else
    need_rocm
    TARGET=model
    return
  fi
  TARGET_OPTIONS=(--rocm "$release" --hipcc "$compiler" --arch "$TARGET_ARCH" --timeout 300)
  [ "$TARGET" = gpu ] || TARGET_OPTIONS+=(--launcher "$CU2HIP_TEST_LAUNCHER")
  TARGET_FAULTS=$BATS_RUN_TMPDIR/faults-$TARGET-$TARGET_ARCH
  (flock 9 && { [ -e "$TARGET_FAULTS" ] || find_faults "$compiler" "${launcher[@]}"; }) 9>"$TARGET_FAULTS.lock"
  if grep -qx launches "$TARGET_FAULTS"; then
    echo "the $TARGET cannot run the simplest HIP program for $TARGET_ARCH" >&2
    return 1
  fi
}

# find_faults COMPILER [LAUNCHER...] runs each check of checks.hip, once for a whole run of the tests.
find_faults() {
  local compiler=$1 checks=$TARGET_FAULTS.program names name
  shift
  "$compiler" --offload-arch="$TARGET_ARCH" "$ROOT/tests/target/checks.hip" -o "$checks" || return
  names=$("$@" "$checks") || names=launches
  for name in ${names:-launches}; do
    timeout -s KILL 20 "$@" "$checks" "$name" >&2 || echo "$name"
  done >"$TARGET_FAULTS.draft"
  mv "$TARGET_FAULTS.draft" "$TARGET_FAULTS"
}

# target_fault NAME prints the first failed check that needs.tsv gives for that program, if any.
target_fault() {
  [ "$TARGET" != model ] || return 0
  sed -n "s/^$1\t//p" "$ROOT/tests/target/needs.tsv" | tr ' ' '\n' | grep -m 1 -xFf "$TARGET_FAULTS" || true
}

# need_target_for NAME is need_target, and skips the test where the target gets that program wrong.
need_target_for() {
  local fault
  need_target || return
  fault=$(target_fault "$1")
  [ -z "$fault" ] || skip "the $TARGET fails the check $fault for $TARGET_ARCH"
}

# target_lanes prints the widths of wave to loop over: both on the model, else the target's own.
target_lanes() {
  case $TARGET:${TARGET_ARCH:-} in
    model:*) echo 64 32 ;;
    *:gfx9*) echo 64 ;;
    *) echo 32 ;;
  esac
}

# on_target LANES FOLDER translates a program that has no record of its own, runs it, and prints its
# output. A program that does not end with status 0 fails the test.
on_target() {
  if [ "$TARGET" = model ]; then
    model --lanes "$1" "$2"
    return
  fi
  local work
  work=$(mktemp -d "$BATS_TEST_TMPDIR/target.XXXXXX")
  watched 3 3 cu2hip verify "${TARGET_OPTIONS[@]}" -o "$work" "$2" >&2 || true
  find "$work" -name output.txt -exec cat {} +
}
