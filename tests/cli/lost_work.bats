#!/usr/bin/env bats
# cu2hip never replaces the only copy of the user's work: not in place, and not with a result file.
# shellcheck disable=SC2016 # The dollars are the inner shell's.

load ../helpers
load ../fixtures/check/setup

cuda() { put "$1" <<<'int status = cudaSuccess;'; }

@test "--in-place copies a file that git has been told not to look at" {
  start_repository
  for name in assumed skipped intended plain; do cuda "$name.cu"; done
  git add assumed.cu skipped.cu plain.cu
  git add -N intended.cu
  git update-index --assume-unchanged assumed.cu
  git update-index --skip-worktree skipped.cu
  echo '// mine' | tee -a assumed.cu >>skipped.cu
  cu2hip assumed.cu skipped.cu intended.cu plain.cu --in-place
  is "$(cd .cu2hip-backup/1 && echo *)" 'assumed.cu intended.cu skipped.cu'
  is "$(<.cu2hip-backup/1/skipped.cu)" $'int status = cudaSuccess;\n// mine'
}

@test "--in-place leaves a file that is saved during the run, and says so" {
  cuda src/saved.cu
  cuda src/other.cu
  # The run has read its files by the time it waits for the folder's lock.
  exec {lock}<src
  flock "$lock"
  "$BUILD/cu2hip" src --in-place 2>said {lock}<&- 3>&- &
  timeout 60 sh -c 'until grep -q -- "-> FLOCK .* $0 " /proc/locks; do sleep 0.02; done' $!
  echo '// saved meanwhile' >>src/saved.cu
  exec {lock}<&-
  status=0
  wait $! || status=$?
  is "$status" 2
  has "$(<said)" 'saved.cu: it changed while it was being translated'
  is "$(<src/saved.cu)" $'int status = cudaSuccess;\n// saved meanwhile'
  has "$(<src/other.cu)" hipSuccess
}

@test "what root writes into a user's tree belongs to that user" {
  put src/a.cu <<<'__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 1); }'
  cuda src/b.cu
  chmod 640 src/*.cu
  chown -R 1234:4321 src 2>/dev/null || skip "only root can give files away"
  cu2hip hipify -inplace src/b.cu
  cu2hip src --in-place
  has "$(<src/a.cu)" cu2hip_compat
  is "$(find src ! -name .gitignore -printf '%U:%G\n' | sort -u)" 1234:4321
  is "$(stat -c %a src/*.cu src/b.cu.prehip src/.cu2hip-backup/1/a.cu | sort -u)" 640
}

@test "--in-place and --diff leave a header outside the repository alone, and name it" {
  mkdir project
  (cd project && start_repository)
  put project/src/a.cu <<<$'#include "outer.h"\n#include "../inner.h"'
  cuda project/inner.h
  put sdk/outer.h <<<'__device__ inline int d() { return __shfl_sync(~0u, cudaSuccess, 1); }'
  cp -r sdk before
  run -0 cu2hip project/src/a.cu -I sdk --diff
  lacks "$output" a/../sdk
  run -0 cu2hip project/src/a.cu -I sdk --in-place
  has "$output" 'left as they are (sdk/outer.h)'
  has "$(<project/inner.h)" hipSuccess
  diff -r sdk before
  [ -z "$(find . -maxdepth 1 -name '*cu2hip*')" ]
  cu2hip project/src/a.cu sdk/outer.h -I sdk --in-place
  has "$(<sdk/outer.h)" hipSuccess
}

@test "--rename mends links in place and in a patch, as it does with -o" {
  cuda src/a.cu
  cuda src/kept.cu
  ln -s a.cu 'src/b c.cu'
  ln -s a.cu src/alias.inc
  ln -s kept.cu src/to-kept.cu
  cp -a src patched
  cu2hip src --rename --in-place --exclude kept.cu
  is "$(cd src && find . -type l -printf '%P>%l\n' | sort | paste -sd,)" 'alias.inc>a.hip,b c.hip>a.hip,to-kept.hip>kept.cu'
  (cd patched && start_repository && cu2hip . --rename --diff --exclude kept.cu >../patch && git apply ../patch)
  diff -r --no-dereference -x .git -x .cu2hip-backup src patched
}

@test "no result file replaces a source, a build file, a config file or a link to one" {
  export PATH=$ROOT/tests/fixtures/verify/stand-ins:$PATH
  put app/main.cu <<<'#include "table.inc"'
  cuda app/table.inc
  put app/Makefile <<<'Makefile: main.cu'
  put app/.cu2hip.ini <<<'parse = auto'
  ln -s app/main.cu link.txt
  cp -r app before
  for file in app/main.cu app/table.inc app/Makefile app/.cu2hip.ini link.txt; do
    run -2 cu2hip app -o out --depfile "$file"
    has "$output" 'name another file'
    run -2 cu2hip report app --html "$file"
    run -2 cu2hip verify app --json "$file"
    run -2 cu2hip verify app --junit "$file"
    has "$output" 'name another file'
    run -2 cu2hip check app --write-baseline "$file"
    [ "$file" = app/Makefile ] || run -2 cu2hip hipify -no-output -o-stats "$file" app/main.cu
  done
  run -2 cu2hip hipify app/main.cu app/table.inc -o app/table.inc
  diff -r app before
}

@test "a result among the inputs is written again by the next run" {
  cuda src/a.cu
  for rocm in 6.4 7.2; do
    cu2hip src -o out --depfile src/deps.d --rocm "$rocm"
    cu2hip report src --html src/port.html --rocm "$rocm"
    cuda src/later.cu
  done
  has "$(<src/deps.d)" later.cu
  has "$(<src/port.html)" 'ROCm 7.2'
}

@test "hipify keeps the original of an input that is named as its own output" {
  cuda a.cu
  cu2hip hipify a.cu -o ./a.cu
  has "$(<a.cu)" hipSuccess
  has "$(<a.cu.prehip)" cudaSuccess
}

@test "--depfile lists the config file, the mappings, the compile database and its options files" {
  echo "mappings = $ACME" >.cu2hip.ini
  echo -DX >flags.rsp
  echo '[{"directory": ".", "file": "clean.cu", "command": "nvcc @flags.rsp -c clean.cu"}]' >commands.json
  cu2hip clean.cu -o out -p commands.json --depfile deps.d
  for file in clean.cu .cu2hip.ini acme.tsv commands.json flags.rsp; do
    has "$(<deps.d)" "/$file"
  done
}
