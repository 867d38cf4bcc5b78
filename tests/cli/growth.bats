#!/usr/bin/env bats
# Time and memory stay in step with the input, and what passes a limit is reported. Each input is
# large enough that quadratic time would be several times the limit on CPU time that it runs under.
# shellcheck disable=SC2016 # The dollars are CMake's and awk's.

load ../helpers

# within SECONDS ARGUMENT... checks under that limit on CPU time.
within() {
  local seconds=$1
  shift
  [ -z "${CU2HIP_SANITIZED:-}" ] || seconds=$((seconds * 10))
  (ulimit -t "$seconds" && cu2hip check -j1 --parse=auto "$@")
}

@test "many ignore comments, also on one line" {
  { echo 'void f() {' && yes 'cudaGraphicsEGLRegisterImage(0, 0, 0); /* cu2hip: ignore[unmapped-api] */' | head -n 60000 && echo '}'; } >lines.cu
  head -n 30000 lines.cu | tr -d '\n' >line.cu
  echo '}' >>line.cu
  run -0 within 5 lines.cu line.cu --select unmapped-api,unused-ignore
  has "$output" 'no findings'
}

@test "a chain of includes is followed as deep as a compiler would, and a longer one is reported" {
  seq 15000 | awk '{ f = "h" $1 ".h"; printf "#include \"h%d.h\"\ncudaError_t e%d();\n", $1 + 1, $1 >f; close(f) }'
  echo '#include "h1.h"' >a.cu
  run -0 within 4 .
  has "$output" 'h201.h lies more than 200 includes deep'
  : >h200.h
  run -0 within 4 a.cu
  lacks "$output" deep
}

@test "one header that includes thousands of others" {
  seq 12000 | awk '{ f = "h" $1 ".h"; printf "__device__ int f%d() { return __shfl_sync(~0u, 1, 0); } void g%d() { cudaFree(0); }\n", $1, $1 >f; close(f)
                     print "#include \"" f "\"" >"all.h" }'
  echo '#include "all.h"' >a.cu
  run -0 within 7 . --parse=all
  has "$output" 'Checked 12002 files'
}

@test "many headers of one name, each found by its nearest includer" {
  seq -f 'd%g/lib' 6000 | xargs mkdir -p
  seq 6000 | awk '{ f = "d" $1 "/lib/common.h"; print "#define cudaGraphicsEGLRegisterImage" ($1 == 77 ? "Not" : "") " 0" >f; close(f)
                    f = "d" $1 "/a.cu"; print "#include \"common.h\"\nint x = cudaGraphicsEGLRegisterImage;" >f; close(f) }'
  run -1 within 4 . --select unmapped-api
  has "$output" 'd77/a.cu:2:9: error'
  has "$output" ': 1 error.'
}

@test "deeply nested generator expressions" {
  echo 'int a;' >a.cu
  repeat() { yes "$1" | head -n 40000 | tr -d '\n'; }
  echo "project(a CUDA)
target_compile_options(t PRIVATE $(repeat '$<$<COMPILE_LANGUAGE:CUDA>:')-lineinfo$(repeat '>'))" >CMakeLists.txt
  (ulimit -t 10 && cu2hip . -o out -q)
  grep -q -- -gline-tables-only out/CMakeLists.txt
}

@test "a macro that fans out takes little memory, and is reported as not followed" {
  {
    echo '#define M0(x) cuda##x(0);'
    seq 40 | awk '{ m = "M" $1 - 1 "(x)"; print "#define M" $1 "(x)", m, m, m, m }'
    echo 'void near() { M2(Free) }'
    # The preprocessor of a parse would never end either, so this use is one that no parse reaches.
    printf '#if NEVER_DEFINED\nvoid far() { M40(Free) }\n#endif\n'
  } >a.cu
  # The limit is on data, since libclang's code alone takes much address space.
  ([ -n "${CU2HIP_SANITIZED:-}" ] || ulimit -d 300000 && within 10 --parse-timeout 1 --select pasted-name a.cu >said)
  has "$(<said)" 'a.cu:44:14: warning: this macro expands too far'
  [ "$(grep -c 'warning:' said)" = 1 ]
}

@test "a build file past the limit is copied with a warning, and a large program without one" {
  mkdir src
  { printf 'a: a.cu\n\tnvcc a.cu\n' && yes 'obj/x.o: inc/some/header.h' | head -n 170000; } >src/Makefile
  install src/Makefile src/program
  run -0 cu2hip src -o out
  has "$output" 'src/Makefile:1:1: warning: this file is larger than the limit of 4 MiB'
  has "$output" '1 warning.'
  cmp src/Makefile out/Makefile
}
