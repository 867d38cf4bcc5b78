#!/usr/bin/env bats
# Files as users really have them give the clean result, or a message that names the cause. What
# users' files hold stays text on the terminal.
# shellcheck disable=SC2154 # Bats sets stderr.

load ../helpers
load ../fixtures/check/setup

# database FOLDER prints a compile database that makes FOLDER/k.cpp a CUDA unit.
database() {
  jq -n --arg top "$1" '[{directory: $top, file: "\($top)/k.cpp", command: "nvcc -DSQ(x)=x*x -x cu -c \($top)/k.cpp"}]'
}

@test "a compile database behind a link, with a byte-order mark or in UTF-16 gives the clean result" {
  put src/k.cpp <<<'__global__ void k() { (void)threadIdx.x; }'
  ln -s src link
  mkdir build
  database "$PWD/src" >clean.json
  cu2hip src -p clean.json -o out
  mv out want
  is "$(head -n 1 want/k.cpp)" '#include <hip/hip_runtime.h>'
  has "$(<want/compile_commands.json)" '"-DSQ(x)=x*x"'
  database "$PWD/link" >linked-sources.json
  database ../src | sed 's|\.\./src/||' >build/relative.json
  ln -s build/relative.json linked.json
  printf '\xef\xbb\xbf' | cat - clean.json | sed 's/$/\r/' >marked.json
  iconv -t UTF-16 clean.json >wide.json
  for form in linked-sources linked marked wide; do
    run -0 cu2hip src -p "$form.json" -o out -q
    cmp want/k.cpp out/k.cpp
    is "$(jq -r '.[0].directory' out/compile_commands.json)" "$PWD/out"
    [ "$form" = linked ] || cmp want/compile_commands.json out/compile_commands.json
    rm -r out
  done
}

@test "a link to the build folder's compile database gives way to the translated one" {
  put src/k.cpp <<<'__global__ void k() {}'
  (cd src && start_repository && echo build/ >.gitignore)
  database "$PWD/src" | put src/build/compile_commands.json
  ln -s build/compile_commands.json src/compile_commands.json
  cu2hip src -p src -o out
  has "$(<out/compile_commands.json)" hipcc
  (cd src && cu2hip . -p . --diff | git apply --check)
  cu2hip src -p src --in-place
  has "$(<src/compile_commands.json)" hipcc
  has "$(<src/build/compile_commands.json)" nvcc
}

@test "a compile database from Windows or from another machine is named as such" {
  put src/k.cpp <<<'int status = cudaSuccess;'
  database 'C:\proj' >windows.json
  run -2 cu2hip src -p windows.json -o out
  has "$output" 'windows.json: entry 1 has the Windows path C:\proj'
  [ ! -e out/compile_commands.json ]
  database /home/ci/project >elsewhere.json
  for command in '--diff' check report; do
    run -0 cu2hip "$command" src -p elsewhere.json
    has "$output" 'warning: the compile database elsewhere.json has no entry for any of these files'
  done
  # A hook may name a file that a good database has no entry for.
  database "$PWD/src" >here.json
  run -0 cu2hip check clean.cu -p here.json
  lacks "$output" database
}

@test "an options file that is missing or names itself is an error" {
  echo '[{"directory": ".", "file": "clean.cu", "command": "nvcc --options-file=flags.rsp clean.cu"}]' >commands.json
  run -2 cu2hip check clean.cu -p commands.json
  has "$output" 'flags.rsp: No such file'
  echo '@flags.rsp @flags.rsp @flags.rsp' >flags.rsp
  run -2 cu2hip check clean.cu -p commands.json
  has "$output" 'more than 64 options files'
}

@test "what git ignores is left out in a submodule and a worktree, also under a hook's environment" {
  mkdir library top
  (cd library && start_repository && echo build/ >.gitignore && git add . && git commit -qm start)
  cd top
  start_repository
  echo made/ | put src/.gitignore
  git -c protocol.file.allow=always submodule -q add ../library library
  git add . && git commit -qm start
  git worktree add -q other
  for folder in library/build other/src/made src/made/deep; do put "$folder/made.cu" <../unmapped.cu; done
  is "$(findings .)" ''
  is "$(GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index findings library other/src src)" ''
  run -1 cu2hip check src/made/deep
  lacks "$output" 'git did not'
}

@test "a repository that git refuses gets a warning" {
  start_repository
  echo unmapped.cu >.gitignore
  echo '[broken' >>.git/config
  run -1 cu2hip check
  has "$output" 'warning: git did not say which files it ignores in ., so none was left out (fatal: bad config'
}

@test "the output of an earlier run is left out of the input, with a warning" {
  rm unmapped.cu
  cu2hip . -o first
  run -0 cu2hip . -o second
  has "$output" 'warning: first is the output of an earlier run'
  [ ! -e second/first ]
  cu2hip first -o third
  cmp first/clean.cu third/clean.cu
}

@test "a finding stays in the baseline when its statement is split or joined, and another is new" {
  joined() { echo "__device__ void f() { asm volatile(\"$1;\"); }" >a.cu; }
  split() { printf '__device__ void f() {\n  asm volatile(\n      "%s;");\n}\n' "$1" >a.cu; }
  for order in joined,split split,joined; do
    "${order%,*}" wgmma.fence.sync.aligned
    cu2hip check a.cu --write-baseline known.json
    "${order#*,}" wgmma.fence.sync.aligned
    is "$(findings a.cu --baseline known.json)" ''
    "${order#*,}" wgmma.commit_group.sync.aligned
    has "$(findings a.cu --baseline known.json)" inline-ptx
  done
}

@test "the command after Next: gives the shell the folder's very name" {
  hipcc() { [ -f "$1" ]; }
  # shellcheck disable=SC2016 # The shell must not expand these.
  for folder in "Bob's port" '`x` $y ~{a,b} #!' -dash $'two\nlines\e[2J\\'; do
    run -0 cu2hip clean.cu "--output=$folder"
    lacks "$output" $'\e'
    eval "${lines[-1]#Next: }"
  done
}

@test "a path in a message starts no line and sends no escape code" {
  for command in --diff check report hipify explain verify --config; do
    run -2 cu2hip "$command" $'gone\n::error::\e[2J\xc2\x9b.cu' clean.cu
    has "$output" 'gone?::error::?[2J?.cu'
    lacks "$output" $'\n::error'
  done
}

@test "a full disk behind standard output is named as the cause" {
  for command in '' --diff report hipify 'check --format=json' --help; do
    run -2 bash -c "cu2hip $command clean.cu >/dev/full"
    has "$output" 'standard output: No space left on device'
  done
}
