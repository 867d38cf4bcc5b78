#!/usr/bin/env bats
# cu2hip check: exit status, choosing findings, baselines and git's index.

load ../helpers
load ../fixtures/check/setup

@test "exit status is 0 when clean, 1 on an unmapped API, 2 when it cannot check" {
  run -0 cu2hip check clean.cu
  has "$output" "Checked 1 file: no findings"
  run -1 cu2hip check
  has "$output" "unmapped.cu:4:3: error:"
  has "$output" "[unmapped-api]"
  run -2 cu2hip check missing.cu unmapped.cu
  has "$output" "missing.cu"
  run -2 cu2hip check --format yaml
  is "$(ls -A)" $'clean.cu\nunmapped.cu'
}

@test "it gives the findings that translating gives" {
  echo 'void f() { acmeOdd(); acmeGone(); }' >acme.cu
  run -1 cu2hip . -o ../out --mappings "$ACME"
  local translated
  translated=$(grep -E '\[[a-z-]+\]$' <<<"$output")
  run -1 cu2hip check . --mappings "$ACME"
  is "$(grep -E '\[[a-z-]+\]$' <<<"$output")" "$translated"
  has "$translated" acmeOdd
}

@test "--fail-on sets the least severity that fails" {
  echo 'void f() { acmeOdd(); }' >odd.cu
  run -0 cu2hip check --mappings "$ACME" odd.cu
  has "$output" "1 warning"
  run -0 cu2hip check --mappings "$ACME" odd.cu --quiet
  is "$output" ""
  run -1 cu2hip check --mappings "$ACME" odd.cu --fail-on warning --quiet
  has "$output" "It rounds down."
}

@test "--rocm applies, and the finding names the release that brings the API" {
  echo 'void f() { acmeLate(); }' >late.cu
  run -0 cu2hip check --mappings "$ACME" late.cu --rocm 6.2
  run -1 cu2hip check --mappings "$ACME" late.cu --rocm 6.1
  has "$output" "ROCm 6.2"
}

@test "a name that a header declares is the project's, though the header was not named" {
  put lib/api/own/egl.h <<<'void cudaGraphicsEGLRegisterImage(int, void *, int); int cudaFoo();'
  put lib/emulate.cpp <<<'void cudaGraphicsEGLRegisterImage(int, void *, int) {}'
  put src/main.cu <<'EOF'
#include "own/egl.h"
int f() { cudaGraphicsEGLRegisterImage(0, 0, 0); return cudaFoo(); }
EOF
  has "$(findings src/main.cu)" unmapped-api
  # git knows where the header and the function's body are.
  start_repository
  git add .
  is "$(findings src/main.cu)" ""
  is "$(findings src)" ""
  # Without git, they are found in the usual places.
  rm -rf .git
  mv lib/api include
  mv lib/emulate.cpp include/own/egl.cpp
  is "$(findings src/main.cu)" ""
}

@test "what compiles without the missing API is no finding" {
  put a.cu <<'EOF'
#include <npp.h>
typedef struct CUsurfref_st *CUsurfref;
void keep(CUsurfref reference);
#ifdef NV_NPPIDEFS_H
const char *name_of(NppStatus status);
#endif
NppStatus status;
EOF
  is "$(findings a.cu)" "a.cu:1:unmapped-header a.cu:7:unmapped-api"
}

@test "a header that was not named gets no findings" {
  cp unmapped.cu shared.cuh
  echo '#include "shared.cuh"' >user.cu
  run -0 cu2hip check user.cu
}

@test "--select and --ignore choose rules, and a misspelt one is refused" {
  echo 'void f() { acmeOdd(); acmeGone(); acmeOwnRule(); }' >a.cu
  is "$(findings --mappings "$ACME" a.cu --select behaviour-differs)" "a.cu:1:behaviour-differs"
  is "$(findings --mappings "$ACME" a.cu --ignore behaviour-differs,house-rule)" "a.cu:1:unmapped-api"
  run -0 cu2hip check unmapped.cu --ignore unmapped-api
  run -2 cu2hip check unmapped.cu --select unmaped-api
  has "$output" "did you mean 'unmapped-api'"
}

@test "an ignore comment covers its line, or the next where it stands alone" {
  put a.cu <<'EOF'
void f() {
  acmeGone(); // cu2hip: ignore[unmapped-api] on purpose
  acmeGone();
  // cu2hip: ignore[behaviour-differs, unmapped-api]
  // More words.
  acmeOdd(); acmeGone();
  acmeGone();
  /* cu2hip: ignore[unmapped-api] */ acmeGone();
  acmeGone("// cu2hip: ignore[unmapped-api]");
}
#define CALL \
  acmeGone() /* cu2hip: ignore[unmapped-api] */ \
  + acmeGone()
EOF
  local expected="a.cu:3:unmapped-api a.cu:7:unmapped-api a.cu:9:unmapped-api a.cu:13:unmapped-api"
  is "$(findings --mappings "$ACME" a.cu)" "$expected"
  sed -i 's/$/\r/' a.cu
  is "$(findings --mappings "$ACME" a.cu)" "$expected"
}

@test "translating honours an ignore comment too" {
  sed -i '4s|$| // cu2hip: ignore[unmapped-api]|' unmapped.cu
  run -0 cu2hip unmapped.cu
  has "$output" hipDeviceSynchronize
}

@test "an ignore comment works in a build file" {
  printf 'nvcc -c a.cu\n' >build.sh
  local found rule
  found=$(findings build.sh)
  has "$found" build.sh:1:
  rule=${found##*:}
  printf '# cu2hip: ignore[%s]\n\nnvcc -c a.cu\n' "$rule" >build.sh
  is "$(findings build.sh)" ""
  printf 'nvcc -c a.cu # cu2hip: ignore[%s]\ntrue # cu2hip: ignore[%s]\n' "$rule" "$rule" >build.sh
  is "$(findings build.sh)" build.sh:2:unused-ignore
}

@test "an ignore comment that drops nothing gets a note" {
  put a.cu <<'EOF'
int a; // cu2hip: ignore[unmapped-api]
int b; // cu2hip: ignore[unmaped-api]
int c; // cu2hip: ignore
int d; // cu2hip: ignores nothing here
// cu2hip: ignore[unmapped-api]
EOF
  is "$(findings a.cu)" "a.cu:1:unused-ignore a.cu:2:unused-ignore a.cu:3:unused-ignore a.cu:5:unused-ignore"
  run -0 cu2hip check a.cu
  has "$output" "Did you mean 'unmapped-api'?"
  run -1 cu2hip check a.cu --fail-on note
}

@test "a baseline survives moved, edited and renamed code, from any folder" {
  run -0 cu2hip check --write-baseline known.json
  cp known.json ../before.json
  sed -i -e '1i // One line more.' -e 's/^  /    /' unmapped.cu
  run -0 cu2hip check --baseline known.json
  has "$output" "1 in the baseline"
  cu2hip check --write-baseline known.json
  cmp known.json ../before.json
  mkdir moved
  mv unmapped.cu moved/egl.cu
  (cd moved && cu2hip check --baseline ../known.json)
  mv moved/egl.cu unmapped.cu
  sed -i 's/image/picture/' unmapped.cu
  run -0 cu2hip check --baseline known.json
}

@test "past a baseline, the new use is the one reported" {
  cu2hip check --write-baseline known.json
  cp unmapped.cu copy.cu
  sed -i '3a cudaGraphicsEGLRegisterImage(0, 0, 1);' unmapped.cu
  is "$(findings --baseline known.json)" "copy.cu:4:unmapped-api unmapped.cu:4:unmapped-api"
  run -1 cu2hip check --baseline known.json
}

@test "writing a baseline for some files keeps the others' entries" {
  cp unmapped.cu second.cu
  cu2hip check --write-baseline known.json
  cp clean.cu second.cu
  cu2hip check --write-baseline known.json second.cu
  is "$(jq -r '.findings[].file' known.json)" unmapped.cu
}

@test "a baseline that is missing, newer or something else is refused and kept" {
  run -2 cu2hip check --baseline none.json
  has "$output" "--write-baseline"
  echo '{"cu2hip-baseline": 2}' >newer.json
  run -2 cu2hip check --baseline newer.json
  has "$output" "version 2"
  run -2 cu2hip check --write-baseline clean.cu
  cmp clean.cu "$FIXTURES/clean.cu"
  run -2 cu2hip check --write-baseline known.json missing.cu
  [ ! -e known.json ]
}

@test "a baseline reads the same as Windows saves it" {
  cu2hip check --write-baseline known.json
  sed 's/$/\r/' known.json | iconv -t UTF-16 >windows.json
  run -0 cu2hip check --baseline windows.json
}

@test "--staged reads the index, not the work tree" {
  start_repository
  run -0 cu2hip check --staged
  cp unmapped.cu a.cu
  git add a.cu
  cp clean.cu a.cu
  is "$(findings --staged)" "a.cu:4:unmapped-api"
  rm a.cu
  run -1 cu2hip check --staged
  cp clean.cu a.cu
  git add a.cu
  cp unmapped.cu a.cu
  run -0 cu2hip check --staged
}

@test "--staged takes headers from the index too" {
  start_repository
  echo 'void cudaGraphicsEGLRegisterImage(int, void *, int) {}' >own.h
  sed -i '1a #include "own.h"' unmapped.cu
  git add own.h unmapped.cu
  echo >own.h
  run -0 cu2hip check --staged
  rm own.h
  run -0 cu2hip check --staged
}

@test "--staged checks what the commit changes, or all of the named paths" {
  start_repository
  mkdir sub
  git add .
  git commit -qm first
  echo 'cudaGraphicsEGLRegisterImage(0)' >README.md
  git rm -q clean.cu
  git add .
  run -0 cu2hip check --staged
  run -1 cu2hip check --staged .
  run -2 cu2hip check --staged nowhere
  git mv unmapped.cu 'new name.cu'
  cd sub
  is "$(findings --staged)" "../new name.cu:4:unmapped-api"
}

@test "--staged outside a repository cannot check" {
  GIT_CEILING_DIRECTORIES=$BATS_TEST_TMPDIR run -2 cu2hip check --staged
  has "$output" "git"
}

@test "a use of printf's result in a kernel is found with no option" {
  echo '__global__ void k(int *n) { *n = printf("%d", 1); }' >a.cu
  run -0 cu2hip check a.cu
  has "$output" 'a.cu:1:34: warning: in a kernel, HIP'
}
