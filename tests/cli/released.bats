#!/usr/bin/env bats
# What release 0.1.0 promised still holds: its flags, names and output fields, and the files that it
# wrote or read. tests/fixtures/released has them.

load ../helpers
load ../fixtures/verify/stand_ins

RELEASED=$ROOT/tests/fixtures/released

@test "every command takes all of its released flags and choices" {
  while read -r command flags; do
    # shellcheck disable=SC2086 # Each flag is a word. They are read before --help ends the run.
    run -0 cu2hip ${command#translate} $flags --help
    has "$output" Usage:
    lacks "$output" 'unknown option'
    last=$command
  done <"$RELEASED/flags.txt"
  [ "$last" = hipify ]
}

@test "every released rule can be explained, selected and ignored" {
  mapfile -t rules <"$RELEASED/rules.txt"
  run -0 cu2hip explain "${rules[@]}"
  for rule in "${rules[@]}"; do
    has "$output" "# $rule"$'\n'
  done
  touch a.cu
  run -0 cu2hip check --select "${rules[*]}" --ignore "${rules[*]}" a.cu
}

@test "a source that includes a released compat header gets that header" {
  sed 's|.*|#include "cu2hip_compat/&"|' "$RELEASED/compat-headers.txt" | put src/all.cuh
  run -0 cu2hip src -o out --parse=auto
  [ -z "$(find out/cu2hip_compat -type f -printf '%f\n' | sort | comm -13 - <(sort "$RELEASED/compat-headers.txt"))" ]
}

@test "a released config file, mapping file and baseline open whole" {
  cp -r "$RELEASED/project" .
  run -0 cu2hip check project --select unmapped-api,behaviour-differs,inline-ptx
  has "$output" 'no findings, besides 3 in the baseline'
  echo 'int more() { return acmeOdd(); }' >project/src/more.cu
  run -1 cu2hip check project --select behaviour-differs
  has "$output" 'more.cu:1:21: warning'
  has "$output" 'It rounds down.'
  run -1 cu2hip project -o out
  has "$output" '[house-rule]'
  has "$(<out/src/main.cu)" 'hipAcmeSame() + hipAcmeLate() + hipAcmeOdd() + acmeOwnRule()'
  has "$(<out/src/main.cu)" hipLaunchKernelGGL
  [ ! -e out/vendor ]
}

@test "a released manifest tells the released output from an edit" {
  put src/main.cu <<<'int later = cudaSuccess;'
  cp -r "$RELEASED/output" kept
  cp -r "$RELEASED/output" edited
  echo '// mine' >>edited/main.cu
  run -0 cu2hip src -o kept
  has "$(<kept/main.cu)" 'later = hipSuccess'
  [ "$(head -n 1 kept/.cu2hip-manifest)" = 'cu2hip-manifest 1' ]
  run -2 cu2hip src -o edited
  has "$output" 'edited/main.cu has been edited'
}

@test "a released verify file and record open whole" {
  cp -r "$RELEASED/app" .
  run -0 cu2hip verify app -DDRIFT=2 --arch gfx942,gfx1100
  lacks "$(<log)" gfx942
  has "$(<log)" -std=c++14
  run -1 cu2hip verify app -DDRIFT=20
  has "$output" 'expected "sum 1.0000", got "sum 1.0020"'
}

@test "the JSON, SARIF and CSV outputs have all of their released fields" {
  cp -r "$RELEASED/project/src" "$RELEASED/app" .
  fields() { jq -r --arg format "$1" '[paths(type != "object" and type != "array") | map(strings) | join(".")] | unique[] | "\($format) \(.)"'; }
  run -1 cu2hip verify app -DDRIFT=20 --json verify.json
  {
    cu2hip check --format json src | fields check
    cu2hip check --format sarif src | fields sarif
    cu2hip report --format json src | fields report
    fields verify <verify.json
    for by in file library name; do
      echo "csv-$by $(cu2hip report --format csv --by "$by" src | sed -n '1s/\r*$//p')"
    done
  } >fields.txt
  run -1 grep -vxFf fields.txt "$RELEASED/fields.txt"
}
