#!/usr/bin/env bats
# The command line of the main command: where results go, which files are taken, what is printed.
# shellcheck disable=SC2154 # Bats sets stderr.

load ../helpers

project() {
  put src/a.cu <<'END'
#include "inc/h.cuh"
__global__ void k(int *p) { *p = __shfl_sync(0xffffffff, *p, 0); }
int main() { int *p; CHECK(cudaMalloc(&p, 4)); k<<<1, 1>>>(p); }
END
  put src/inc/h.cuh <<'END'
#pragma once
#define CHECK(call) if ((call) != cudaSuccess) return 1
END
  put src/run.sh <<<'echo cudaMalloc'
  chmod 750 src/run.sh
  mkdir src/empty
}

commit_all() {
  git init -q .
  git add -A
  git -c user.name=test -c user.email=test@example.com commit -qm start
}

@test "a folder is mirrored whole, with modes, and the input stays" {
  project
  cp -r src before
  run -0 --separate-stderr cu2hip src/ -o out/
  has "$(<out/a.cu)" 'hipMalloc(&p, 4)'
  has "$(<out/inc/h.cuh)" hipSuccess
  cmp src/run.sh out/run.sh
  [ "$(stat -c %a out/run.sh)" = 750 ]
  [ -d out/empty ]
  diff -r src before
  [ -z "$output" ]
  has "$stderr" 'Translated 2 files'
  has "$stderr" 'Next: hipcc out/a.cu'
  compiles out/a.cu
}

@test "a file named alone brings its local headers, also from above and from -I" {
  put app/main.cu <<<$'#include "../lib/a.h"\n#include <b.h>\nint main() { return a() + b(); }'
  put lib/a.h <<<'inline int a() { return cudaFree(0); }'
  put more/b.h <<<'inline int b() { return cudaDeviceReset(); }'
  put lib/unused.h <<<'cudaError_t e;'
  run -0 cu2hip app/main.cu -I more -o out
  [ "$(cd out && find . -type f ! -name '.*' | sort | xargs)" = './app/main.cu ./lib/a.h ./more/b.h' ]
  compiles out/app/main.cu -Iout/more
}

@test "several inputs keep their places below the folder that holds them all" {
  put one/k.cu <<<'int one = cudaSuccess;'
  put two/k.cu <<<'int two = cudaSuccess;'
  run -0 cu2hip one two/k.cu -o out
  has "$(<out/one/k.cu)" 'one = hipSuccess'
  has "$(<out/two/k.cu)" 'two = hipSuccess'
}

@test "one file goes to standard output, and compiles alone with its compat header pasted in" {
  project
  sed -i '1d; s/CHECK//' src/a.cu
  mkdir alone
  cu2hip src/a.cu >alone/a.cu
  cu2hip - <src/a.cu | cmp - alone/a.cu
  cu2hip alone/a.cu | cmp - alone/a.cu
  compiles alone/a.cu
}

@test "--diff gives a patch that git applies, with the same result as -o" {
  project
  printf 'int x = cudaSuccess;\r\nint last = cudaSuccess;' >'src/no end "é".cu'
  cu2hip src -o "$BATS_TEST_TMPDIR.out" --rename
  commit_all
  (cd src && cu2hip . --diff --rename) >"$BATS_TEST_TMPDIR.patch"
  git apply "$BATS_TEST_TMPDIR.patch"
  diff -r -x .cu2hip-manifest src "$BATS_TEST_TMPDIR.out"
  [ -z "$(cu2hip src --diff -q)" ]
}

@test "--in-place gives the same result as -o, and a second run keeps hand edits" {
  project
  cu2hip src -o out
  cu2hip src --in-place
  diff -r -x '.cu2hip-*' src out
  echo '// by hand' >>src/a.cu
  cp -r src before
  cu2hip src --in-place
  diff -r src before
}

@test "--rename gives .hip, and mends the includes that name those files" {
  put src/main.cu <<<$'#include "parts/k.cu"\nint main() { k<<<1, 1>>>(); }'
  put src/parts/k.cu <<<'__global__ void k() {}'
  run -0 cu2hip src -o out --rename
  [ ! -e out/main.cu ]
  has "$(<out/main.hip)" '#include "parts/k.hip"'
  compiles out/main.hip
}

@test "--rename refuses to give two files one name" {
  put src/a.cu <<<'int from_cu;'
  put src/a.hip <<<'int from_hip;'
  run -2 cu2hip src -o out --rename
  has "$output" 'would give it the name of a.hip'
  has "$(<out/a.hip)" from_hip
}

@test "version control, ignored files, excluded files and the output folder are left out" {
  project
  put src/.gitignore <<<'build/'
  put src/build/gen.cu <<<'int x;'
  put src/vendor/v.cu <<<'int x;'
  (cd src && commit_all)
  cu2hip src -o src/out --exclude vendor
  cu2hip src -o src/out --exclude vendor
  [ -f src/out/a.cu ]
  for absent in .git build vendor out; do
    [ ! -e "src/out/$absent" ]
  done
  cu2hip src/build -o named
  [ -f named/gen.cu ]
}

@test "--include takes only what matches" {
  project
  cu2hip src -o out --include '*.cuh'
  [ "$(cd out && find . -type f ! -name '.*')" = ./inc/h.cuh ]
}

@test "a finding has its place, rule, source line, caret and advice, and the status is 1" {
  put a.cu <<<$'#include <nvjpeg.h>\nint x = cudaSuccess;'
  run -1 --separate-stderr cu2hip a.cu
  has "$output" hipSuccess
  [[ ${stderr_lines[0]} == 'a.cu:1:11: error: nvjpeg.h '*' [unmapped-header]' ]]
  [ "${stderr_lines[1]}" = '    1 | #include <nvjpeg.h>' ]
  [ "${stderr_lines[2]}" = '      |           ^~~~~~~~' ]
  [[ ${stderr_lines[3]} == '      = '?* ]]
}

@test "a name from a later ROCm is left, and the finding names that release" {
  put a.cu <<<'int f(cudaStream_t s, unsigned long long *id) { return cudaStreamGetId(s, id); }'
  run -0 cu2hip a.cu
  has "$output" hipStreamGetId
  run -1 cu2hip a.cu --rocm 5.7
  has "$output" 'return cudaStreamGetId'
  has "$output" 'cudaStreamGetId needs ROCm 7.'
}

@test "--quiet prints errors only" {
  put a.cu <<<'int f(cudaDeviceProp p) { return p.major > 6; }'
  run -0 cu2hip a.cu -o out --quiet
  [ -z "$output" ]
  put b.cu <<<'#include <nvjpeg.h>'
  run -1 cu2hip b.cu -o out --quiet
  has "$output" unmapped-header
}

@test "colour is for a terminal, and NO_COLOR turns it off" {
  command -v script >/dev/null || skip "no script(1) to make a terminal with"
  put a.cu <<<'#include <nvjpeg.h>'
  TERM=xterm NO_COLOR='' run -1 script -qec 'cu2hip a.cu' /dev/null </dev/null
  has "$output" $'\e[1;31merror'
  TERM=xterm NO_COLOR=1 run -1 script -qec 'cu2hip a.cu' /dev/null </dev/null
  lacks "$output" $'\e['
  lacks "$(cu2hip a.cu 2>&1)" $'\e['
}

@test "wrong usage and unreadable input give status 2 and the cause" {
  project
  refuses() {
    run -2 cu2hip "${@:2}"
    has "$output" "$1"
  }
  refuses 'name a file or a folder'
  refuses 'say where the result goes' src
  refuses 'choose one of' src -o out --diff
  refuses 'did you mean --in-place?' src --inplace
  refuses '--rocm takes a version' src -o out --rocm new
  refuses 'the tables cover ROCm 5.7 and later' src -o out --rocm 4.5
  refuses '--launch takes one of chevrons|macro' src -o out --launch=fast
  refuses '--jobs takes a whole number' src -o out -j0
  refuses '--output needs a value' src -o
  refuses 'cannot read absent.cu: No such file' absent.cu -o out
  [ ! -e out ]
  refuses 'cannot read absent.json' src --diff -p absent.json
  refuses 'use --in-place' src -o src
}

@test "--help has examples and --version has the version" {
  run -0 cu2hip --help
  has "$output" 'cu2hip src/ -o out/'
  run -0 cu2hip --version
  [[ $output =~ ^cu2hip\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

@test "a compile database gives include folders, -x cu and options files" {
  put src/k.cpp <<<$'#include <cuda.h>\n#include <own.h>\n__global__ void k() { OWN; }'
  put 'my headers/cuda.h' <<<'// the project has a header of this name'
  put other/own.h <<<'#define OWN (void)threadIdx.x'
  put build/flags.rsp <<<'-I"../my headers" -DX=1'
  put build/compile_commands.json <<END
[{"directory": "$PWD/build", "file": "../src/k.cpp",
  "command": "/usr/bin/nvcc -forward-unknown-to-host-compiler --options-file flags.rsp --include-path=../other -x cu -c ../src/k.cpp"}]
END
  run -0 cu2hip src/k.cpp -p build -o out
  [ "$(head -2 out/src/k.cpp)" = $'#include <hip/hip_runtime.h>\n#include <cuda.h>' ]
  [ -f 'out/my headers/cuda.h' ]
  [ -f out/other/own.h ]
}

@test "a fenced region stays, and gives no finding" {
  put a.cu <<'END'
int a = cudaSuccess;
// cu2hip: off
#include <nvjpeg.h>
int b = cudaSuccess;
/* cu2hip: on */
int c = cudaSuccess; // not a fence: cu2hip: off
int d = cudaSuccess;
END
  run -0 cu2hip a.cu
  [ "$(grep -o '[a-d] = [a-z]*' <<<"$output" | xargs)" = 'a = hip b = cuda c = hip d = hip' ]
}

@test "the corpus comes out the same for any -j, and a second pass changes nothing" {
  cu2hip "$ROOT/corpus" -o one -j1 || [ $? = 1 ]
  cu2hip "$ROOT/corpus" -o seven -j7 || [ $? = 1 ]
  diff -r one seven
  cu2hip one -o again || [ $? = 1 ]
  diff -r one again
}

@test "--include-compat prints the file that -o would write" {
  put main.cu <<<'__global__ void k(int *n) { *n = __shfl_xor_sync(~0u, *n, 1); }'
  cu2hip main.cu -o out
  cu2hip main.cu --include-compat | diff - out/main.cu
  has "$(cu2hip main.cu)" '#define CU2HIP_COMPAT_WARP_H'
  run -2 cu2hip main.cu --include-compat -o out
}

@test "many warnings with one cause are printed once, with a count" {
  printf 'int f%d(cudaDeviceProp p) { return p.major; }\n' 1 2 3 4 5 | put in/main.cu
  run -0 cu2hip in -o out
  [ "$(grep -c 'compute-capability]' <<<"$output")" = 1 ]
  has "$output" 'The same holds in 4 more places'
  has "$output" '0 errors, 5 warnings'
}

@test "--copy and a bundled library that knows HIP are copied untouched" {
  local cuda=$'#include <nvjpeg.h>\ninline void wait() { cudaDeviceSynchronize(); }'
  put in/main.cu <<<$'#include "vendor/wait.h"\nint main() { cudaFree(0); }'
  put in/vendor/Makefile <<<$'a: a.cu\n\tnvcc a.cu'
  for file in vendor/wait.h vendor/a.cu new/glm/vec.hpp old/glm/vec.hpp Eigen/Core unsupported/Tensor.h; do
    put "in/$file" <<<"$cuda"
  done
  put in/Eigen/src/Core/util/Macros.h <<<'#define EIGEN_HIPCC __HIPCC__'
  put in/new/glm/simd/platform.h <<<'#define GLM_COMPILER_HIP 0x40000000'
  put in/old/glm/simd/platform.h <<<'#define GLM_COMPILER_CUDA 0x10000000'
  run -1 cu2hip in -o out --copy vendor
  [ "$(diff -rq in out | awk '/^Files/ { print $2 }' | xargs)" = 'in/main.cu in/old/glm/vec.hpp' ]
  has "$output" ': 1 error,'
}
