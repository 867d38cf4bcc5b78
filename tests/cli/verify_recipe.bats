#!/usr/bin/env bats
# Where `cu2hip verify` takes sources and flags from, what it counts, and its cache. The compilers
# are stand-in programs that call the host compiler.
# shellcheck disable=SC2016,SC2154

load ../helpers
load ../fixtures/verify/stand_ins

@test "a Makefile's dry run gives sources and flags, in sibling folders too" {
  put tree/app/Makefile <<'END'
app: main.o more.o plain.o
	nvcc -o $@ $^ -lcudart -lm
main.o: main.cu
	ccache /opt/cuda/bin/nvcc -std=c++14 -I../common -I/not/there -DGREETING='"hello there"' \
	  -Xcompiler -Wall,-DTWO=2 -arch=sm_60 -c $< -o $@
more.o:
	cd ../common && g++-12 -c more.cpp
plain.o:
	$(MAKE) -C sub
END
  printf 'all:\n\tcc -c plain.c\n' | put tree/app/sub/Makefile
  echo 'int plain(void) { int class = 4; return class; }' >tree/app/sub/plain.c
  echo 'not part of the build' >tree/app/unused.cu
  echo 'int more() { return 3; }' | put tree/common/more.cpp
  printf 'int more();\nextern "C" int plain();\n' >tree/common/more.h
  program tree/app 'printf("%s %d %d %d\n", GREETING, TWO, more(), plain());' 'hello there 2 3 4'
  sed -i '1i #include <more.h>' tree/app/main.cu
  run -0 cu2hip verify tree/app -o work
  has "$(<log)" "-std=c++14"
  lacks "$(<log)" cudart
  [ -f work/tree/app.verify/hip/common/more.h ]
  [ ! -e tree/app/main.o ]
}

@test "a Makefile that cannot be run is trouble, not a failure of the port" {
  printf 'app: absent.cu\n\tnvcc $<\n' | put app/Makefile
  run -2 cu2hip verify --compile-only app
  has "$output" "make's dry run failed: No rule to make target 'absent.cu'"
}

@test "a compile database, the program's own or a named one" {
  program top/app 'printf("%d\n", N);' 7
  echo '-DN=7' >top/app/flags.rsp
  echo 'not part of the build' >top/app/unused.cu
  echo '[{"directory": ".", "file": "main.cu", "command": "nvcc --options-file flags.rsp -c main.cu"}]' >top/app/compile_commands.json
  run -0 cu2hip verify top/app
  rm top/app/compile_commands.json
  echo '[{"directory": ".", "file": "app/main.cu", "arguments": ["nvcc", "-DN=7", "app/main.cu"]},
         {"directory": ".", "file": "other.cu", "arguments": ["nvcc", "other.cu"]}]' >top/compile_commands.json
  run -0 cu2hip verify top/app -p top
  echo '#define N 7' | put top/include/n.h
  sed -i '1i #include <n.h>' top/app/main.cu
  sed -i "s|-DN=7|-I$PWD/top/include|" top/compile_commands.json
  run -0 cu2hip verify top/app -p top -o work
  [ -f work/top/app.verify/hip/include/n.h ]
}

@test "listed sources win over a Makefile, and command-line macros are added" {
  program app/src 'printf("%d\n", A + B);'
  echo 3 >app/cuda-output.txt
  echo '$(error not to be read)' >app/Makefile
  printf 'version = 1\nsources = src/*.cu\nflags = -DA=1\n' >app/cu2hip-verify.ini
  run -0 cu2hip verify app -DB=2
  echo 'sources = absent.cu' >>app/cu2hip-verify.ini
  run -2 cu2hip verify app
  has "$output" "no file matches 'absent.cu'"
}

@test "--compile-only gives the share and groups failures by cause" {
  program all/good ''
  program all/one 'return first;'
  program all/two 'return second;'
  program all/three '#error stop'
  run -1 cu2hip verify --compile-only all --json result.json
  has "$output" "4 programs: 4 translated, 1 compiled (25.0%)"
  has "$output" "    2  '...' was not declared in this scope"
  has "$output" "all/one [silent]: all/one/main.cu:3: 'first' was not declared"
  [ "$(jq -c '[.version, .totals.compiled, .totals.unreported]' result.json)" = "[1,1,3]" ]
}

@test "--per-file, --device-only and --kernels-only choose what is counted" {
  program app ''
  echo '// __global__' >app/kernel.cu
  echo 'broken' >app/host.cpp
  run -1 cu2hip verify --compile-only --per-file app
  has "$output" "3 files: 3 translated, 2 compiled"
  run -0 cu2hip verify --compile-only --per-file --device-only app
  has "$output" "2 files"
  has "$(<log)" --cuda-device-only
  run -0 cu2hip verify --compile-only --per-file --kernels-only app
  has "$output" "1 file:"
  has "$output" "app/kernel.cu"
}

@test "--nvcc-filter leaves out what nvcc refuses" {
  program all/neither 'broken'
  program all/only-hip $'#ifdef STAND_IN_NVCC\nbroken\n#endif'
  program all/only-nvcc $'#ifdef STAND_IN_HIPCC\nbroken\n#endif'
  program all/both ''
  run -1 cu2hip verify --compile-only --nvcc-filter all all
  has "$output" "2 programs: 2 translated, 1 compiled (50.0%)"
  has "$output" "excluded   all/only-hip: nvcc refuses it"
  run -1 cu2hip verify --compile-only --nvcc-filter failures all
  has "$output" "3 programs: 3 translated, 2 compiled (66.6%)"
}

@test "the cache compiles again only what a changed header, flag or GPU touches" {
  program app 'int value(); printf("%d\n", value());' 1
  printf '#include "value.h"\nint value() { return VALUE; }\n' >app/value.cu
  echo '#define VALUE 1' >app/value.h
  compiled() { grep -c -- ' -c ' log; }
  run -0 cu2hip verify app
  run -0 cu2hip verify app
  [ "$(compiled)" = 2 ]
  echo '#define VALUE 2' >app/value.h
  run -1 cu2hip verify app
  has "$output" 'got "2"'
  [ "$(compiled)" = 3 ]
  run -1 cu2hip verify app --hipcc-flag=-O1
  run -1 cu2hip verify app --arch gfx90a
  run -1 cu2hip verify app --no-cache
  [ "$(compiled)" = 9 ]
}

@test "the cache keeps failures, but not those for a header that may yet arrive" {
  program broken 'return absent;'
  run -1 cu2hip verify --compile-only broken
  run -1 cu2hip verify --compile-only broken
  has "$output" "broken/main.cu:3: 'absent' was not declared"
  [ "$(wc -l <log)" = 1 ]
  program waiting '#include "late.h"'
  run -1 cu2hip verify --compile-only waiting
  touch waiting/late.h
  run -0 cu2hip verify --compile-only waiting
}

@test "an old standard is raised where a ROCm library needs it, and only there" {
  program all/plain ''
  program all/thrust $'#ifdef LATER\n#include <thrust/sort.h>\n#endif'
  run -0 cu2hip verify --compile-only --std c++11 -j1 all
  [ "$(grep -o -- '-std=[^ ]*' log | xargs)" = "-std=c++11 -std=c++17" ]
}
