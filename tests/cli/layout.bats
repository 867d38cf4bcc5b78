#!/usr/bin/env bats
# The layout of src. CMake keeps a layer from including a later one, and these tests hold the rest.
load ../helpers

# Prints "FILE INCLUDED" for each include in src, with a .c file and its header under one name.
includes() {
  (cd "$ROOT/src" && grep -rHo --include='*.[ch]' --exclude-dir={compat,prelude} '^#include "[^"]*"' -- *) |
    sed 's/\.[ch]:#include "/ /; s/\.h"$//'
}

@test "no files include each other in a circle" {
  includes >edges
  grep -qx 'port/port buildfiles/buildfiles' edges
  tsort edges >/dev/null
}

@test "no include climbs out of its layer by a relative path" {
  run -1 grep -rn --include='*.[ch]' '^#include "\.\./' "$ROOT/src"
}

@test "an include of a later layer does not compile" {
  command=$(jq -r '.[] | select(.file | endswith("/src/report/text.c")) | .command' "$BUILD/compile_commands.json")
  compile() { (cd "$BUILD" && eval "${command% -o *} -fsyntax-only -x c -" <<<"#include \"$1\""); }
  compile port/port.h
  run -1 compile check/baseline.h
  has "$output" check/baseline.h
}

@test "each source opens with a comment that says what it is for" {
  cd "$ROOT/src"
  # shellcheck disable=SC2016 # The dollar is awk's.
  run -0 find . -name '*.[ch]' -exec awk 'FNR == 1 && !/^\/\/ / { print FILENAME }' {} +
  [ -z "$output" ]
}

@test "only the modules that guard the user's work write files" {
  cd "$ROOT/src"
  run -0 grep -rlE --include='*.c' --exclude-dir={support,tools,derive,sema} '\b(file_(write|write_like|write_link|copy)|fopen)\(' .
  # Besides destination.c, each of these writes only cu2hip's own files.
  [ "$(sort <<<"$output" | xargs)" = './port/destination.c ./port/in_place.c ./port/manifest.c ./port/pending.c ./verify/cache.c ./verify/job_run.c ./verify/record.c' ]
}
