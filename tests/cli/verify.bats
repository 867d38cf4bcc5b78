#!/usr/bin/env bats
# Running, comparing and recording. No GPU takes part: hipcc, nvcc, rocminfo and nvidia-smi are
# stand-in programs, and the test programs have no kernels. verify_compile.bats uses the real hipcc.
# shellcheck disable=SC2016,SC2030,SC2031,SC2154

load ../helpers
load ../fixtures/verify/stand_ins

@test "with an AMD GPU it builds for that GPU, runs and matches" {
  program app 'puts("42");' 42
  run -0 cu2hip verify app
  has "$output" "running on Stand-in AMD GPU"
  has "$output" "passed     app: translated, compiled, linked, ran, matched"
  has "$(<log)" "hipcc --offload-arch=gfx1100 -H"
}

@test "with no AMD GPU it stops after linking, and that is no pass" {
  program app 'puts("42");' 42
  STAND_IN_GPU='' run -3 cu2hip verify app --junit junit.xml
  has "$output" "incomplete app: translated, compiled, linked; not run: no AMD GPU"
  has "$output" "0 passed, 1 incomplete"
  has "$(<junit.xml)" '<skipped message="not run: no AMD GPU">'
}

@test "a different output, exit status, a crash and a hang each fail" {
  program all/output 'puts("1"); puts("3");' $'1\n2'
  program all/status 'puts("1"); return 4;' 1
  program all/crash 'puts("1"); fflush(stdout); __builtin_trap();' 1
  program all/hang 'for (volatile int i = 0; !i;) {}' 1
  program all/right 'puts("1");' 1
  run -1 cu2hip verify all --timeout 1
  has "$output" 'not matched: line 2: expected "2", got "3"'
  has "$output" "not matched: expected exit status 0, got 4"
  has "$output" "all/crash: translated, compiled, linked; not run: signal"
  has "$output" "not run: it did not end within 1 s"
  has "$output" "5 programs: 5 translated, 5 compiled, 5 linked, 3 ran, 1 matched"
}

@test "a failure points to the translation's findings" {
  program app $'#if LATER\n#include <cupti.h>\n#endif' 42
  run -1 cu2hip verify app
  has "$output" "the translation has 1 error and 0 warnings"
}

@test "a program with no recorded output is no pass" {
  program app 'puts("42");'
  run -3 cu2hip verify app
  has "$output" "ran; not matched: it has no cuda-output.txt"
}

@test "tolerance and ignored lines come from the command line or the program's file" {
  program app 'puts("sum 1.0004"); puts("took 9 ms");' $'took 3 ms\nsum 1.0000'
  run -1 cu2hip verify app --ignore-lines ' ms$'
  run -0 cu2hip verify app --ignore-lines ' ms$' --tolerance 1e-3
  printf 'version = 1\nabsolute-tolerance = 0.001\nignore = ^took\n' >app/cu2hip-verify.ini
  run -0 cu2hip verify app
}

@test "it runs in the program's folder with its arguments and input, and no shell" {
  program 'my app' 'printf("%s|%s|%c|%c\n", argv[1], argv[2], getchar(), getc(fopen("data", "r")));' 'a b|$HOME|i|d'
  echo i >'my app/in.txt'
  echo d >'my app/data'
  printf 'version = 1\narguments = "a b" $HOME\ninput = in.txt\n' >'my app/cu2hip-verify.ini'
  run -0 cu2hip verify 'my app'
}

@test "--record stores the plain output, and a later run is held to it and to its status" {
  program app 'puts("first"); return 5;'
  run -0 cu2hip verify --record app
  has "$output" "compiled, linked, ran, recorded; it ended with status 5"
  has "$(<log)" "nvcc -arch=sm_86"
  [ "$(<app/cuda-output.txt)" = first ]
  [ "$(jq -r '[.version, .exit_status, .gpu, .driver, .toolkit] | join(",")' app/cuda-record.json)" = "1,5,Stand-in NVIDIA GPU,555.1,12.0.1" ]
  run -0 cu2hip verify app
  program app 'puts("first");'
  run -1 cu2hip verify app
  has "$output" "expected exit status 5, got 0"
  printf 'version = 1\narguments = 7\n' >app/cu2hip-verify.ini
  run -3 cu2hip verify app
  has "$output" "recorded with other arguments"
}

@test "--record keeps the old record when there is no GPU or the program crashes" {
  program app '__builtin_trap();' old
  STAND_IN_GPU='' run -2 cu2hip verify --record app
  has "$output" "--record needs an NVIDIA GPU"
  run -1 cu2hip verify --record app
  [ "$(<app/cuda-output.txt)" = old ]
}

@test "building and running can be on two machines" {
  program here/app 'puts("42");' 42
  cd here
  STAND_IN_GPU='' run -0 cu2hip verify --build-only --arch gfx90a,gfx1100 app -o built
  has "$(<../log)" "--offload-arch=gfx90a --offload-arch=gfx1100"
  cd .. && mv here there && cd there && rm ../log
  run -0 cu2hip verify --run-only app -o built
  has "$output" "app: ran, matched"
  [ ! -e ../log ]
}

@test "a failed build leaves no older executable to run" {
  program app 'puts("42");' 42
  run -0 cu2hip verify --build-only app -o built
  program app 'broken'
  run -1 cu2hip verify --build-only app -o built
  run -3 cu2hip verify --run-only app -o built
  has "$output" "was not built"
}

@test "--platform nvidia gives the translation to nvcc" {
  program app 'puts("42");' 42
  run -0 cu2hip verify --platform nvidia app
  has "$output" "running on Stand-in NVIDIA GPU"
  has "$(<log)" "-D__HIP_PLATFORM_NVIDIA__"
  lacks "$(<log)" "hipcc -"
}

@test "a library that is not installed is told from a symbol that is not defined" {
  program app 'int missing(); return missing();' ''
  run -1 cu2hip verify app
  has "$output" "not linked: undefined reference to"
  printf 'version = 1\nflags = -lnot_installed\n' >app/cu2hip-verify.ini
  run -3 cu2hip verify app
  has "$output" "not linked: libnot_installed is not installed"
}

@test "compile-only and skip-arch in the program's file" {
  program app 'int missing(); return missing();'
  printf 'version = 1\ncompile-only = it needs a window\nskip-arch = gfx942\n' >app/cu2hip-verify.ini
  run -0 cu2hip verify app --arch gfx942,gfx90a
  has "$output" "translated, compiled; only compiled: it needs a window"
  lacks "$(<log)" gfx942
  run -3 cu2hip verify app --arch gfx942
}

@test "a bad or newer program file or record is refused with its place" {
  program app 'puts("42");' 42
  local content message
  while IFS='|' read -r content message; do
    printf '%b\n' "$content" >app/cu2hip-verify.ini
    run -2 cu2hip verify app
    has "$output" "app/cu2hip-verify.ini:$message"
  done <<'CASES'
version = 2\nnovelty = 1|1: version 2 needs a newer cu2hip
timeout = 1|1: the file must start with 'version = 1'
version = 1\n\ntolerence = 1|3: unknown key 'tolerence'
version = 1\ntolerance = -1|2: '-1' is not a tolerance
version = 1\nignore = (|2: '(' is not a regular expression
version = 1\nwords alone|2: expected KEY = VALUE
CASES
  rm app/cu2hip-verify.ini
  echo '{"format": "cu2hip-record", "version": 2}' >app/cuda-record.json
  run -2 cu2hip verify app
  has "$output" "app/cuda-record.json: version 2 needs a newer cu2hip"
}

@test "JUnit and JSON hold any bytes that a program prints" {
  program app 'puts("<a & \x01\xff>");' 42
  run -1 cu2hip verify app --junit junit.xml --json result.json
  has "$(<junit.xml)" 'tests="1" failures="1"'
  has "$(<junit.xml)" '&#60;a &#38; ??&#62;'
  [ "$(jq -r '.results[0] | .verdict + ": " + .cause' result.json)" = "failed: the output differs" ]
}

@test "usage errors" {
  program app ''
  mkdir empty
  run -2 cu2hip verify
  run -2 cu2hip verify app --record --compile-only
  run -2 cu2hip verify app --per-file
  run -2 cu2hip verify app --run-only
  run -2 cu2hip verify app --tolerance much
  run -2 cu2hip verify app/main.cu
  has "$output" "is not a folder"
  run -2 cu2hip verify empty
  run -2 cu2hip verify app --hipcc ./absent
  has "$output" "cannot find the compiler ./absent"
  run -2 cu2hip verify app --platform nvidia --hipcc ./absent
  has "$output" "cannot find the compiler ./absent"
}

@test "it leaves nothing in the program's folder or the temporary one" {
  program app 'puts("42");' 42
  mkdir scratch
  TMPDIR=$PWD/scratch run -0 cu2hip verify app
  [ "$(find app scratch -mindepth 1 | sort | xargs)" = "app/cuda-output.txt app/main.cu" ]
}

@test "a signal to stop also ends the running program, and cleans up" {
  program app 'FILE *f = fopen("../pid", "w"); fprintf(f, "%d", getpid()); fclose(f); for (;;) sleep(1);' ''
  sed -i '1i #include <unistd.h>' app/main.cu
  mkdir scratch
  TMPDIR=$PWD/scratch "$BUILD/cu2hip" verify app 3>&- &
  local verify=$! status=0
  timeout 60 sh -c 'until [ -s pid ]; do sleep 0.1; done'
  kill -TERM "$verify"
  wait "$verify" || status=$?
  [ "$status" = 143 ]
  [ ! -e "/proc/$(<pid)" ]
  [ -z "$(ls scratch)" ]
}

@test "a launcher starts each program, and the results name it and no GPU" {
  program app 'printf("%s %s %c\n", getenv("THROUGH"), argv[1], getchar()); return 0;' 'a b one i'
  sed -i '1a #include <stdlib.h>' app/main.cu
  echo i >app/in.txt
  printf 'version = 1\narguments = one\ninput = in.txt\n' >app/cu2hip-verify.ini
  printf '#!/bin/sh\nexport THROUGH="$1"\nshift\nexec "$@"\n' | put tools/start
  chmod +x tools/start
  run -0 cu2hip verify app --launcher 'tools/start "a b"' --arch gfx942 --json result.json --junit junit.xml
  has "$output" 'launcher: tools/start "a b"'
  lacks "$output" "GPU"
  has "$(<log)" "--offload-arch=gfx942"
  jq -e '.launcher == "tools/start \"a b\"" and (has("gpu") | not) and .totals.matched == 1' result.json
  has "$(<junit.xml)" '<property name="launcher" value="tools/start &#34;a b&#34;"/>'
  STAND_IN_GPU='' run -0 cu2hip verify --quiet app --launcher 'tools/start "a b"'
  has "$output" "launcher: tools/start"
  run -1 cu2hip verify app --launcher false
  has "$output" "expected exit status 0, got 1"
}

@test "a record made through a launcher names it, and is read back" {
  program app 'puts("42");'
  STAND_IN_GPU='' run -0 cu2hip verify --record app --launcher env --cuda-arch sm_90
  jq -e '.launcher == "env" and (has("gpu") | not) and .architecture == "sm_90"' app/cuda-record.json
  run -0 cu2hip verify app
}

@test "a launcher that is missing, empty, for a shell or of no use is refused before any work" {
  program app 'puts("42");' 42
  run -2 cu2hip verify app --launcher ./absent
  has "$output" "cannot find the launcher ./absent"
  run -2 cu2hip verify app --launcher ' '
  has "$output" "--launcher needs a command"
  run -2 cu2hip verify app --launcher 'env | tee'
  has "$output" "--launcher: "
  run -2 cu2hip verify app --launcher env --build-only
  has "$output" "nothing to start"
  [ ! -e log ]
}
