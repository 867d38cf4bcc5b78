#!/usr/bin/env bats
# What `cu2hip verify` does with the user's files, and with what a program prints. The compilers are
# stand-in programs that call the host compiler.

load ../helpers
load ../fixtures/verify/stand_ins

@test "a second -o moves an edited translation aside, and replaces one that is untouched" {
  program app 'puts("42");' 42
  touch app/gone.cuh
  cu2hip verify app -o work
  rm app/gone.cuh
  cu2hip verify app -o work
  [ "$(cd work/app.verify && echo hip* hip/*)" = 'hip hip/main.cu' ]
  echo '#error my fix' >>work/app.verify/hip/main.cu
  run -0 cu2hip verify app -o work
  has "$output" 'hip/main.cu was edited or added by hand, so that translation was moved to'
  echo mine >work/app.verify/hip/notes.txt
  cu2hip verify app -o work
  has "$(<work/app.verify/hip.edited-1/main.cu)" 'my fix'
  [ "$(<work/app.verify/hip.edited-2/notes.txt)" = mine ]
}

@test "the work of an earlier run inside the program's folder is not compiled with it" {
  program app 'puts("42");' 42
  cu2hip verify app -o app/first --json app/result.json
  run -0 cu2hip verify app -o app/second --json app/result.json
  [ "$(jq '.results[0].units' app/result.json)" = 1 ]
}

@test "a recording that could not be finished is not taken for a record" {
  program app 'puts("42");'
  mkdir app/cuda-output.txt
  run -2 cu2hip verify --record app
  rmdir app/cuda-output.txt
  echo 42 >app/cuda-output.txt
  run -2 cu2hip verify app
  has "$output" 'the recording was interrupted'
}

@test "an exit status above 128 is not taken for a signal" {
  program app 'puts("42"); return -100;' 42
  printf '\xef\xbb\xbf{"format": "cu2hip-record", "version": 1, "exit_status": 156}\r\n' >app/cuda-record.json
  run -0 cu2hip verify app
}

@test "a program can open its input as /dev/stdin, and seek in it" {
  program app 'FILE *f = fopen("/dev/stdin", "r"); fseek(f, 1, SEEK_SET); printf("%c\n", getc(f));' b
  echo ab >app/input.txt
  printf 'version = 1\ninput = input.txt\n' >app/cu2hip-verify.ini
  run -0 cu2hip verify app
}

@test "a record that was saved on Windows matches, and a wrong one still differs" {
  program app 'puts("sum 1.5"); puts("ok");'
  for encoding in UTF-8 UTF-16LE; do
    printf '\xef\xbb\xbfsum 1.5\r\nok\r\n' | iconv -f UTF-8 -t "$encoding" >app/cuda-output.txt
    run -0 cu2hip verify app
  done
  printf 'sum 1.5\r\nno\r\n' >app/cuda-output.txt
  run -1 cu2hip verify app
  has "$output" 'line 2: expected "no", got "ok"'
}

@test "the words of cu2hip-verify.ini arrive as text, and what only a shell could do is refused" {
  program app 'printf("%d %s %s %s\n", SQ(3), argv[1], argv[2], argv[3]);' '9 a&b < x;y'
  printf 'version = "1" # a comment\nflags = -DSQ(x)=x*x -DLONG=%0300d\narguments = a&b "<" x;y\n' 1 >app/cu2hip-verify.ini
  run -0 cu2hip verify app
  printf 'version = 1\narguments = --size 512 < in.txt\n' >app/cu2hip-verify.ini
  run -2 cu2hip verify app
  has "$output" "cu2hip-verify.ini:2: '<' is an operator of the shell"
  printf "version = 1\narguments = don't\n" >app/cu2hip-verify.ini
  run -2 cu2hip verify app
  has "$output" 'cu2hip-verify.ini:2: a quote is never closed'
}

@test "a program's escape codes do not reach the terminal" {
  program app 'puts("\033[2Jout"); fputs("\033[2Jerr\n", stderr);' other
  run -1 cu2hip verify app
  has "$output" 'got "?[2Jout"'
  has "$output" '    ?[2Jerr'
  lacks "$output" $'\e'
}

@test "a program that prints without end is stopped" {
  program app 'for (;;) printf("%4095d\n", 0);' 42
  run -1 cu2hip verify app
  has "$output" 'it was stopped after printing 64 MiB'
}
