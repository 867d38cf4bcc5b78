#!/usr/bin/env bats
# After a kill, a full disk or two runs at once, the next run gives the whole right output.
# strace stops the run at each system call that changes a file, one after the other.

load ../helpers

project() {
  put "$1/main.cu" <<<$'#include "parts/k.cu"\nint main() { k<<<1, 1>>>(); }'
  put "$1/parts/k.cu" <<<'__global__ void k() { __syncwarp(); }'
  put "$1/Makefile" <<<$'a: main.cu\n\tnvcc main.cu'
  ln -s main.cu "$1/link.cu"
}

# at_every_write FAULT CALLS ARGUMENT... runs cu2hip with the fault at the first of each of those
# calls, then at the second, and so on. The test's `prepare` comes before each run, and `examine` after.
at_every_write() {
  local fault=$1 calls=$2 call number
  shift 2
  strace -o /dev/null true || skip "strace cannot trace a process here"
  stops=0
  for call in $calls; do
    for ((number = 1; ; number++)); do
      prepare
      # LeakSanitizer cannot work under a tracer.
      ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0 run strace -o trace -e "trace=/^$call" \
        -e "inject=/^$call:$fault:when=$number" "$BUILD/cu2hip" -q -j1 --parse=auto "$@"
      grep -q -e SIGKILL -e INJECTED trace || break
      echo "stopped at $call $number with status $status"
      stops=$((stops + 1))
      examine
    done
  done
}

into_folder() {
  project src
  cu2hip src -o whole -q --parse=auto
  prepare() { rm -rf out && cp -a whole out; }
  examine() {
    cu2hip src -o out -q --parse=auto
    diff -r --no-dereference whole out
  }
  at_every_write "$@" src -o out --launch macro
}

in_place() {
  project original
  cp -a original whole
  cu2hip whole --in-place --rename -q --parse=auto
  prepare() { rm -rf src && cp -a original src; }
  examine() {
    cu2hip src --in-place --rename -q --parse=auto
    diff -r --no-dereference -x .cu2hip-backup whole src
    for file in main.cu parts/k.cu Makefile; do
      cmp "original/$file" "$(find src/.cu2hip-backup -path "*/$file" | tail -n 1)"
    done
  }
  at_every_write "$@" src --in-place --rename
}

@test "-o is killed at every write, and the next run undoes its other options" {
  into_folder signal=KILL 'write rename unlink'
  [ "$stops" -ge 6 ]
}

@test "-o finds the disk full at every write" {
  into_folder error=ENOSPC 'write rename'
  [ "$stops" -ge 5 ]
}

@test "--in-place is killed at every write, and the next run finishes it" {
  in_place signal=KILL 'rename unlink'
  [ "$stops" -ge 20 ]
}

@test "--in-place finds the disk full at every write" {
  in_place error=ENOSPC 'write symlink'
  [ "$stops" -ge 10 ]
}

@test "no other command takes a half-rewritten tree for a whole one, and a copied plan is refused" {
  strace -o /dev/null true || skip "strace cannot trace a process here"
  project src
  run -137 strace -o /dev/null -P "$(pwd -P)/src/main.cu" -e 'inject=/^unlink:signal=KILL' "$BUILD/cu2hip" src --in-place --rename
  run -2 cu2hip check src/parts
  has "$output" 'src is half rewritten'
  run -2 cu2hip src -o out
  [ ! -e out ]
  cp -a src copy
  run -2 cu2hip copy --in-place --rename
  has "$output" 'was copied here'
  diff -r --no-dereference src copy
}

@test "a second run into one output folder waits for the first" {
  put a/a.cu <<<'int a = cudaSuccess;'
  put b/b.cu <<<'int b = cudaSuccess;'
  mkdir out
  exec {lock}<out
  flock "$lock"
  runs=()
  for folder in a b; do
    "$BUILD/cu2hip" "$folder" -o out -q {lock}<&- 3>&- &
    runs+=($!)
    # shellcheck disable=SC2016 # The dollar is the inner shell's.
    timeout 60 sh -c 'until grep -q -- "-> FLOCK .* $0 " /proc/locks; do sleep 0.02; done' $!
  done
  [ -z "$(ls -A out)" ]
  exec {lock}<&-
  wait "${runs[0]}"
  wait "${runs[1]}"
  [ "$(grep -c '\.cu$' out/.cu2hip-manifest)" = 2 ]
}
