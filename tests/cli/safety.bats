#!/usr/bin/env bats
# Nothing is lost, nothing is written outside the output folder, and one bad file stops no other.

load ../helpers

good() { put "${1:-src/good.cu}" <<<'int good = cudaSuccess;'; }

# Root may read and write anything, so these checks drop that power.
without_privilege() {
  if [ "$(id -u)" = 0 ]; then setpriv --bounding-set=-dac_override,-dac_read_search "$@"; else "$@"; fi
}

@test "a second run leaves unchanged outputs untouched, and brings changed ones" {
  good
  good src/other.cu
  put src/data.txt <<<'data'
  cu2hip src -o out
  before=$(stat -c '%i %y' out/good.cu out/data.txt out/.cu2hip-manifest)
  cu2hip src -o out
  [ "$(stat -c '%i %y' out/good.cu out/data.txt out/.cu2hip-manifest)" = "$before" ]
  echo 'int more;' >>src/other.cu
  cu2hip src -o out
  has "$(<out/other.cu)" 'int more;'
}

@test "an edited or foreign file in the output is kept without --force, and none is deleted" {
  good
  cu2hip src -o out
  echo '// mine' >>out/good.cu
  put out/notes.txt <<<'mine'
  run -0 cu2hip src -o out
  echo 'int more;' >>src/good.cu
  put src/notes.txt <<<'theirs'
  put out/extra.txt <<<'mine'
  run -2 cu2hip src -o out
  has "$output" 'out/good.cu has been edited since it was written'
  has "$output" 'out/notes.txt was not written by cu2hip'
  has "$(cat out/good.cu out/notes.txt)" $'// mine\nmine'
  run -0 cu2hip src -o out --force
  has "$(cat out/good.cu out/notes.txt out/extra.txt)" $'int more;\ntheirs\nmine'
}

@test "a manifest of version 1 is read, and a newer one is refused" {
  good
  put out/good.cu <<<'written earlier'
  printf 'cu2hip-manifest 1\r\n%s good.cu\r\n' 96a36d37b111a6ee >out/.cu2hip-manifest
  run -0 cu2hip src -o out
  has "$(<out/good.cu)" hipSuccess
  echo 'cu2hip-manifest 2' >out/.cu2hip-manifest
  run -2 cu2hip src -o out
  has "$output" 'written by a newer cu2hip'
}

@test "--in-place keeps each original that git does not have, in a new folder each time" {
  good src/tracked.cu
  good src/modified.cu
  git -C src init -q
  git -C src add .
  echo '// unsaved' >>src/modified.cu
  good src/sub/new.cu
  cp -r src before
  run -0 cu2hip src --in-place
  has "$output" 'The originals are in src/.cu2hip-backup/1'
  [ ! -e src/.cu2hip-backup/1/tracked.cu ]
  echo 'int later = cudaSuccess;' >>src/sub/new.cu
  cu2hip src --in-place
  cmp before/modified.cu src/.cu2hip-backup/1/modified.cu
  cmp before/sub/new.cu src/.cu2hip-backup/1/sub/new.cu
  has "$(<src/.cu2hip-backup/2/sub/new.cu)" 'later = cudaSuccess'
  lacks "$(git -C src status --short)" backup
}

@test "links are kept, loops end, and nothing is written through a link" {
  good src/real/good.cu
  good outside/far.cu
  ln -s real/good.cu src/alias.cu
  ln -s . src/real/loop
  ln -s self src/self
  ln -s ../outside/far.cu src/far.cu
  ln -s ../outside src/away
  cp -r outside before
  run -0 cu2hip src -o out
  has "$output" 'src/away:1:1: warning: this link leads out of the tree'
  [ "$(readlink out/alias.cu)" = real/good.cu ]
  [ ! -L out/far.cu ]
  has "$(<out/far.cu)" hipSuccess
  mkdir trap
  ln -s ../outside trap/real
  ln -s ../outside/far.cu trap/far.cu
  run -2 cu2hip src -o trap --force
  has "$output" 'is in the way'
  run -2 cu2hip src --in-place
  has "$output" 'which --in-place does not change'
  diff -r outside before
}

@test "an output never replaces an input" {
  good src/a.cu
  put src/src/a.cu <<<'int inner = cudaSuccess;'
  run -2 cu2hip src -o . --force
  has "$output" 'would replace an input'
  [ "$(<src/a.cu)" = 'int good = cudaSuccess;' ]
}

@test "a write that fails leaves the old file whole and no draft" {
  good
  good src/large.cu
  cu2hip src -o out
  cp out/large.cu old
  seq -f 'int v%g = cudaSuccess;' 5000 >>src/large.cu
  echo 'int more;' >>src/good.cu
  run -2 bash -c 'ulimit -f 16; cu2hip src -o out'
  has "$output" 'cannot write out/large.cu: File too large'
  cmp old out/large.cu
  has "$(<out/good.cu)" 'int more;'
  [ -z "$(find out -name '*draft*')" ]
}

@test "a full disk is reported, and leaves only whole files" {
  unshare --map-root-user --mount true 2>/dev/null || skip "no mount namespace in which to make a small disk"
  good
  seq -f 'int v%g = cudaSuccess;' 20000 | put src/large.cu
  mkdir small
  run unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=64k none small && { cu2hip src -o small/out -j1; echo "status $?"; ls -A small/out; }'
  has "$output" 'cannot write small/out/large.cu: No space left on device'
  has "$output" $'status 2\n.cu2hip-manifest\ngood.cu'
  [ "${lines[-1]}" = good.cu ]
  run -2 bash -c 'cu2hip src/good.cu >/dev/full'
}

@test "a run that is killed leaves only whole files, and the next one finishes the job" {
  mkdir src
  seq -f 'int v%g = cudaSuccess;' 2000 >src/0.cu
  for i in $(seq 300); do cp src/0.cu "src/$i.cu"; done
  cu2hip src -o whole -q
  "$BUILD/cu2hip" src -o out -q &
  until [ -e out/0.cu ]; do :; done
  kill -9 $! 2>/dev/null || true
  wait $! || true
  [ "$(cat out/*.cu | wc -c)" = $(($(find out -name '*.cu' | wc -l) * $(wc -c <whole/0.cu))) ]
  run -0 cu2hip src -o out
  diff -r -x '.cu2hip-draft-*' whole out
}

@test "an unreadable file, an unreadable folder and a read-only output are each named" {
  without_privilege true 2>/dev/null || skip "root's power over files cannot be dropped here"
  good
  good src/secret.cu
  good src/closed/a.cu
  chmod 0 src/secret.cu src/closed
  mkdir -m 555 fixed
  run -2 without_privilege cu2hip src -o out
  has "$output" 'src/secret.cu:1:1: error: cannot read it: Permission denied'
  has "$output" 'cannot read the folder src/closed: Permission denied'
  has "$(<out/good.cu)" hipSuccess
  run -2 without_privilege cu2hip src/good.cu -o fixed
  has "$output" 'cannot write fixed/good.cu: Permission denied'
  chmod 700 src/closed out/closed
}

@test "empty, binary, special, cut-off and oddly named files each get their result or a message" {
  good 'src/naïve name.cu'
  : >src/empty.cu
  printf '\177ELF\0\0cudaFree' >src/binary.cu
  mkfifo src/pipe.cu
  printf 'int a = cudaSuccess; /* never closed cudaFree' >src/comment.cu
  printf 'char *s = "never closed;\nint a = cudaSuccess;\n' >src/string.cu
  printf '#endif\n#ifdef X\nint a = cudaSuccess;\nk<<<1, ' >src/cut.cu
  truncate -s 65M src/huge.cu
  run -2 cu2hip src -o out
  has "$output" 'binary.cu:1:1: warning: this file holds NUL bytes'
  has "$output" 'pipe.cu:1:1: warning: this is a pipe'
  has "$output" 'comment.cu:1:22: warning: this comment is never closed'
  has "$output" 'string.cu:1:11: warning: this string is never closed'
  has "$output" 'cut.cu:1:1: warning: this directive has no #if'
  has "$output" 'cut.cu:2:1: warning: this conditional has no #endif'
  has "$output" 'huge.cu:1:1: error: it is larger than the limit of 64 MiB'
  cmp src/empty.cu out/empty.cu
  cmp src/binary.cu out/binary.cu
  [ "$(grep -l hipSuccess out/*.cu | wc -l)" = 4 ]
}

@test "sources as Windows saves them give the same port, in their own encoding" {
  put clean/a.cu <<<$'// 表示 と 能力 。\n#define F(p) \\\n  cudaFree(p)\nconst char *s = "表"; __global__ void k(int *p) { *p = __any_sync(~0u, 1); }'
  cu2hip clean -o want
  saved_as() {
    case $1 in
      crlf) sed 's/$/\r/' ;;
      mark) printf '\xef\xbb\xbf' && sed 's/$/\r/' ;;
      mac) tr '\n' '\r' ;;
      UTF-16) printf '\xff\xfe' && sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16LE ;;
      *) iconv -f UTF-8 -t "$1" ;;
    esac
  }
  for form in crlf mark mac UTF-16 UTF-16BE GBK SHIFT_JIS; do
    saved_as "$form" <clean/a.cu | put "$form/a.cu"
    if [ "$form" = SHIFT_JIS ]; then
      # There the string's character ends in a backslash byte, which hipcc takes for an escape.
      run -1 cu2hip "$form" -o "out-$form"
      has "$output" 'Save the file as UTF-8'
    else
      run -0 cu2hip "$form" -o "out-$form"
    fi
    saved_as "$form" <want/a.cu | cmp - "out-$form/a.cu"
  done
}

@test "a Shift-JIS comment that ends in a backslash byte does not hide the next line from translation" {
  printf '// 表\nint a = cudaSuccess;\n' | iconv -f UTF-8 -t SHIFT_JIS >a.cu
  run -0 cu2hip a.cu
  has "$output" 'a = hipSuccess'
  has "$output" 'hides the next line [malformed-source]'
}

@test "deep nesting and very long lines take time in step with their size" {
  [ -z "${CU2HIP_SANITIZED:-}" ] || skip "the sanitizers need more address space than the cap allows"
  mkdir src
  expect_worker_crashes # libclang runs out of stack on such nesting
  repeat() { yes "$1" | head -n "$2" | tr -d '\n'; }
  { repeat '(cudaFree(0)+' 100000 && repeat ')' 100000; } >src/brackets.cu
  { repeat '{int cudaFree;' 50000 && repeat '}' 50000; } >src/braces.cu
  yes '#if __CUDA_ARCH__ > 1' | head -n 50000 >src/conditionals.cu
  { yes '#if __CUDA_ARCH__ > 900' | head -n 20000 && yes '#endif' | head -n 20000; } >src/closed.cu
  repeat 'cudaFree(p); k<<<1,1>>>(a<b, __shfl_sync(~0u, v, 0)); ' 50000 >src/line.cu
  repeat 'cudaMalloc< \" ' 100000 >src/angles.cu
  { echo 'cudaDeviceProp p;' && repeat 'q.major;' 50000; } >src/members.cu
  yes '#include <cuda_fp16.h>' | head -n 50000 >src/includes.cu
  { printf '#if ' && repeat '(' 100000; } >src/test.cu
  run bash -c 'ulimit -v 2000000 -t 30; cu2hip src -o out --launch=macro --parse-timeout 2 -j1 -q >/dev/null 2>&1'
  [ "$status" -le 1 ]
  [ "$(grep -o hipFree out/line.cu | wc -l)" = 50000 ]
}

@test "thousands of macros, aliases and handles in one file do not take quadratic time" {
  seq 40000 | sed 's/.*/#define M& &\ntypedef float2 C&; __device__ int f&(int x) { C& c = {1}; return min(x, M&); }/' >many.cu
  {
    echo 'void f() {'
    seq 40000 | sed 's/.*/cudaTextureObject_t t&; cudaError_t e& = cudaCreateTextureObject(\&t&, 0, 0, 0);/'
    echo '}'
  } >>many.cu
  # Searching from the top of the file for each name takes minutes.
  (ulimit -t 30 && cu2hip many.cu -q >many.hip)
  has "$(grep f40000 many.hip)" 'C40000 c = {1, 0}'
}
