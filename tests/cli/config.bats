#!/usr/bin/env bats
# .cu2hip.ini

load ../helpers
load ../fixtures/check/setup

@test "it is found upward from the file, for every command" {
  put project/.cu2hip.ini <<<$'version = 1\n[cu2hip]\nlaunch = macro\nmappings = tables/acme.tsv'
  put project/tables/acme.tsv <"$ACME"
  put project/src/deep/a.cu <<<'__global__ void k() {} void f() { k<<<1, 1>>>(); acmeGone(); }'
  run -1 cu2hip project/src/deep/a.cu
  has "$output" hipLaunchKernelGGL
  run -0 cu2hip hipify project/src/deep/a.cu
  has "$output" hipLaunchKernelGGL
  run -1 cu2hip check project/src
  run -0 cu2hip report project
  has "$output" hipAcme
  run -0 cu2hip check project/src --no-config
  cd project/src
  run -0 cu2hip explain acmeGone
}

@test "a flag wins over a section, and that over the common part" {
  echo 'void f() { acmeLate(); }' >late.cu
  put .cu2hip.ini <<EOF
[check]
rocm = 6.1
[cu2hip]
rocm = 6.4
mappings = $ACME
EOF
  run -0 cu2hip late.cu
  run -1 cu2hip check late.cu
  run -0 cu2hip check late.cu --rocm 7.2
}

@test "a list on the command line replaces the file's" {
  echo 'ignore = unmapped-api' >.cu2hip.ini
  run -0 cu2hip check
  run -1 cu2hip check --ignore unused-ignore
  run -1 cu2hip check --select unmapped-api
}

@test "paths and globs are from the file's folder, wherever it is run" {
  mkdir -p 'vendor/p[1]/'{src/old,src/new,vendor}
  for folder in src/old src/new vendor; do cp unmapped.cu "vendor/p[1]/$folder"; done
  cd 'vendor/p[1]'
  printf 'exclude = vendor, src/old/*.cu\n' >.cu2hip.ini
  is "$(findings)" "src/new/unmapped.cu:4:unmapped-api"
  is "$(findings src/*/*.cu vendor/*.cu)" "src/new/unmapped.cu:4:unmapped-api"
  is "$(cd src && findings)" "new/unmapped.cu:4:unmapped-api"
  has "$(cu2hip vendor/unmapped.cu 2>&1)" hipDeviceSynchronize
  cd ../..
  is "$(findings 'vendor/p[1]/src')" "vendor/p[1]/src/new/unmapped.cu:4:unmapped-api"
  cu2hip check 'vendor/p[1]' --write-baseline 'vendor/p[1]/known.json'
  echo 'baseline = known.json' >>'vendor/p[1]/.cu2hip.ini'
  run -0 cu2hip check 'vendor/p[1]/src/new/unmapped.cu'
}

@test "check takes each path with its own file, and translating asks which" {
  put lax/.cu2hip.ini <<<'ignore = unmapped-api'
  cp unmapped.cu lax
  is "$(findings lax/unmapped.cu unmapped.cu)" "unmapped.cu:4:unmapped-api"
  run -2 cu2hip lax/unmapped.cu unmapped.cu -o ../out
  has "$output" "--config"
  is "$(findings lax/unmapped.cu unmapped.cu --config lax/.cu2hip.ini)" ""
  run -2 cu2hip check --config none.ini
}

@test "every mistake gets its line, and an unknown key the nearest one" {
  put .cu2hip.ini <<'EOF'
# Ours.
rcom = 6.4
format = json
roc = maybe
cuda = 12.0
cuda = 11.8
[check]
fail_in = note
fail-on = fatal
[chekc]
select = unmapped-api
EOF
  run -2 cu2hip clean.cu
  has "$output" ".cu2hip.ini:2: error: unknown key 'rcom'; did you mean 'rocm'?"
  has "$output" ".cu2hip.ini:3: error: several commands have 'format'"
  has "$output" ".cu2hip.ini:4: error: 'roc' takes true or false"
  has "$output" ".cu2hip.ini:6: error: 'cuda' was already set on line 5"
  has "$output" ".cu2hip.ini:8: error: unknown key 'fail-in' in [check]; did you mean 'fail-on'?"
  has "$output" ".cu2hip.ini:9: error: 'fail-on'"
  has "$output" ".cu2hip.ini:11: error: 'select' is in the unknown section [chekc]; did you mean [check]?"
  printf '\nrocm 6.4\n' >.cu2hip.ini
  run -2 cu2hip check
  has "$output" ".cu2hip.ini:2: error: expected"
}

@test "a list may be in brackets, and one in quotes is not guessed at" {
  echo 'exclude = ["other.cu", "unmapped.cu"]' >.cu2hip.ini
  run -0 cu2hip check
  echo 'exclude = [uv]*.c[u]' >.cu2hip.ini
  run -0 cu2hip check
  echo 'exclude = "other.cu, unmapped.cu"' >.cu2hip.ini
  run -2 cu2hip check
  has "$output" "remove the quotes for a list"
}

@test "a newer version is refused, and nothing else is said" {
  printf 'novelty = 1\nversion = 2\n' >.cu2hip.ini
  run -2 cu2hip check
  is "$output" ".cu2hip.ini:2: error: this file is of version 2, and this cu2hip reads up to 1: update cu2hip"
}

@test "the file cannot make a command write" {
  for setting in 'in-place = true' 'output = ../out' 'html = page.html' 'write-baseline = b.json'; do
    echo "$setting" >.cu2hip.ini
    run -2 cu2hip clean.cu
    has "$output" "only be given on the command line"
  done
  cmp clean.cu "$FIXTURES/clean.cu"
}

@test "CRLF, a byte-order mark and UTF-16 read the same" {
  local text=$'[check]\r\nignore = unused-ignore,\r\n  unmapped-api\r\nformat = "json"  # for CI\r\n'
  for encoding in UTF-8 UTF-16LE UTF-16BE; do
    for mark in '' $'\xef\xbb\xbf'; do
      iconv -f UTF-8 -t "$encoding" <<<"$mark$text" >.cu2hip.ini
      run -0 cu2hip check
      is "$(jq .summary.files <<<"$output")" 2
    done
  done
}

@test "the example in docs/usage.md is valid" {
  # shellcheck disable=SC2016 # Markdown's backticks.
  sed -n '/^```ini/,/^```$/{/```/!p}' "$ROOT/docs/usage.md" >.cu2hip.ini
  cu2hip check --write-baseline cu2hip-baseline.json
  run -0 cu2hip check
  has "$output" "1 in the baseline"
}
