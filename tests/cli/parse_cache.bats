#!/usr/bin/env bats
# What is kept of libclang's work never changes a result, and nor does a toolkit on the machine.
# shellcheck disable=SC2154 # Bats sets stderr.
load ../helpers

# Precompiling takes a second, so each test starts with a copy of a cache that has the header.
setup_file() {
  echo 'float4 v = {1};' >"$BATS_FILE_TMPDIR/first.cu"
  CU2HIP_CACHE=$BATS_FILE_TMPDIR/cache "$BUILD/cu2hip" "$BATS_FILE_TMPDIR/first.cu" >/dev/null
}

# The number of zeros that `value` gets shows which type the parse has seen.
setup() {
  cd "$BATS_TEST_TMPDIR" || return
  cp -r "$BATS_FILE_TMPDIR/cache" cache
  export CU2HIP_CACHE=$PWD/cache
  put main.cu <<<$'typedef float4 Value;\nValue value = {1};'
}

# gives INITIALISER [OPTION...]
gives() {
  local expected=$1
  shift
  run -0 --separate-stderr cu2hip main.cu "$@"
  [ "${lines[-1]}" = "Value value = $expected;" ]
  lacks "$stderr" parse-failed
}

# flip FILE changes one byte in the middle of it.
flip() {
  local middle byte
  middle=$(($(stat -c %s "$1") / 2))
  byte=$(od -An -tu1 -j "$middle" -N 1 "$1")
  printf '%b' "\\0$(printf %o $((byte ^ 255)))" | dd of="$1" bs=1 seek="$middle" conv=notrunc status=none
}

@test "a changed source, project header or flag is seen" {
  gives '{1, 0, 0, 0}'
  sed -i s/float4/float3/ main.cu
  gives '{1, 0, 0}'
  put main.cu <<<$'#include "value.h"\nValue value = {1};'
  put value.h <<<'typedef float2 Value;'
  gives '{1, 0}'
  cp -p value.h before.h
  echo 'typedef float3 Value;' >value.h
  touch -r before.h value.h
  gives '{1, 0, 0}'
  put value.h <<<'typedef TYPE Value;'
  gives '{1, 0}' -DTYPE=int2
  gives '{1}' -DTYPE=int
}

@test "a system header that appears, changes or is hidden by another is seen" {
  put main.cu <<<$'#include <theirs/value.h>\nValue value = {1};'
  mkdir -p early/theirs late/theirs
  put compile_commands.json <<<"[{\"directory\": \"$PWD\", \"file\": \"main.cu\",
    \"arguments\": [\"nvcc\", \"-isystem\", \"early\", \"-isystem\", \"late\"]}]"
  run -0 cu2hip main.cu -p .
  has "$output" "'theirs/value.h' file not found [parse-failed]"
  has "$output" 'Value value = {1};'
  echo 'typedef float2 Value;' >late/theirs/value.h
  gives '{1, 0}' -p .
  cp -p late/theirs/value.h before.h
  echo 'typedef float3 Value;' >late/theirs/value.h
  touch -r before.h late/theirs/value.h
  gives '{1, 0, 0}' -p .
  echo 'typedef float4 Value;' >early/theirs/value.h
  gives '{1, 0, 0, 0}' -p .
}

@test "a project header that was missing is seen once it is there" {
  put main.cu <<<$'#include "value.h"\nValue value = {1};'
  run -0 cu2hip main.cu
  has "$output" "'value.h' file not found [parse-failed]"
  put value.h <<<'typedef float2 Value;'
  gives '{1, 0}'
}

@test "facts that are cut short, emptied or changed are made again" {
  local entry
  gives '{1, 0, 0, 0}'
  entry=cache/parse/$(comm -13 <(ls "$BATS_FILE_TMPDIR/cache/parse") <(ls cache/parse))
  cp "$entry" sound
  for damage in 'truncate -s -9' 'truncate -s 20' 'truncate -s 0' flip; do
    $damage "$entry"
    gives '{1, 0, 0, 0}'
    cmp sound "$entry"
  done
}

@test "a precompiled header that is cut short or changed is made again" {
  for damage in 'truncate -s 4096' flip; do
    $damage cache/parse/*.pch
    cp cache/parse/*.pch damaged
    sed -i "1i // $damage" main.cu
    gives '{1, 0, 0, 0}'
    run -1 cmp -s damaged cache/parse/*.pch
  done
}

@test "a read-only cache is read, and stays as it is" {
  # Root writes anywhere, unless it gives that right up.
  local reader=(env)
  [ "$EUID" != 0 ] || reader=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
  gives '{1, 0, 0, 0}'
  sed -i s/float4/float2/ main.cu
  cp -r cache before
  chmod -R a-w cache
  "${reader[@]}" test ! -w cache/parse || skip "no folder can be made read-only for this user"
  run -0 "${reader[@]}" cu2hip main.cu
  chmod -R u+w cache
  has "$output" 'Value value = {1, 0};'
  diff -r before cache
}

@test "where no cache can be made, the result is the same and nothing is left behind" {
  mkdir temporary
  CU2HIP_CACHE=$PWD/main.cu/cache TMPDIR=$PWD/temporary gives '{1, 0, 0, 0}'
  [ -z "$(ls -A temporary)" ]
}

@test "runs that fill one empty cache at once each get their own result" {
  local runs=() size
  rm -r cache
  for size in 2 3 4; do
    # The same path gives all three the same entry.
    cu2hip - <<<"float$size value = {1};" >"$size.hip" 2>&1 &
    runs+=($!)
  done
  for size in 2 3 4; do wait "${runs[size - 2]}"; done
  [ "$(tail -qn 1 ./?.hip | tr -d ' \n')" = 'float2value={1,0};float3value={1,0,0};float4value={1,0,0,0};' ]
  gives '{1, 0, 0, 0}'
}

@test "a second run does not load libclang" {
  LD_DEBUG=files cu2hip main.cu >first.hip 2>first
  LD_DEBUG=files cu2hip main.cu >second.hip 2>second
  grep -q 'file=.*libclang' first
  run -1 grep 'file=.*libclang' second
  cmp first.hip second.hip
}

@test "a toolkit on the machine is not read" {
  put main.cu <<'END'
#include <cuda_runtime.h>
struct Block { void *p; };
int cudaFree(Block block) { return cudaFree(block.p); }
int release(Block block) { return cudaFree(block); }
END
  put toolkit/include/cuda_runtime.h <<<'#error this toolkit was read'
  put toolkit/bin/nvcc <<<'#!/bin/sh'
  chmod +x toolkit/bin/nvcc
  CUDA_PATH=$PWD/toolkit CUDA_HOME=$PWD/toolkit PATH=$PWD/toolkit/bin:$PATH cu2hip main.cu >with 2>&1
  cp -r "$BATS_FILE_TMPDIR/cache" other
  env -i CU2HIP_CACHE="$PWD/other" "$BUILD/cu2hip" main.cu >without 2>&1
  cmp with without
  has "$(<with)" $'int cudaFree(Block block) { return hipFree(block.p); }\nint release(Block block) { return cudaFree(block); }'
}

@test "Thrust, CUB and libcu++ do not blind the rest of a unit" {
  put main.cu <<'END'
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <thrust/device_vector.h>
#include <thrust/sort.h>
__global__ void sum(int *p, cuda::atomic<int, cuda::thread_scope_device> *total, float2 *out) {
  __shared__ cub::BlockReduce<int, 64>::TempStorage room;
  const int all = cub::BlockReduce<int, 64>(room).Sum(p[threadIdx.x]);
  if (p > 0 && total->fetch_add(all) > 0) *out = {1};
}
float4 least(thrust::device_vector<float> &numbers) {
  thrust::sort(numbers.begin(), numbers.end());
  float4 first = {thrust::raw_pointer_cast(numbers.data())[0], 2};
  return {first.x};
}
END
  run -0 cu2hip main.cu -o out
  lacks "$output" parse-failed
  has "$(<out/main.cu)" 'if (p != 0 && total->fetch_add(all) > 0) *out = {1, 0};'
  has "$(<out/main.cu)" $'[0], 2, 0, 0};\n  return {first.x, 0, 0, 0};'
}

@test "a long run shows its progress on a terminal, and clears it" {
  command -v script >/dev/null || skip "script is not installed"
  rm -r cache
  TERM=xterm script -qec 'cu2hip main.cu -o out' /dev/null </dev/null >shown
  has "$(<shown)" $'\rparsing     [##############################] 1/1'
  has "$(<shown)" $'\r\033[KTranslated'
}
