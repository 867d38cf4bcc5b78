#!/usr/bin/env bats
# The layout of src. CMake keeps a layer from including a later one, and these tests hold the rest.
load ../helpers

# Prints "FILE INCLUDED" for each include in src, with a .c file and its header under one name.
includes() {
  (cd "$ROOT/src" && grep -rHo --include='*.[ch]' --exclude-dir={compat,prelude} '^#include "[^"]*"' -- *) |
    grep -Ev '^((lex|index|sema|rules)/.*"(lex|index|sema|rules)/|project/file.h:.*"index/summary.h)' | # Not yet free of circles.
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
