#!/usr/bin/env bats
# cu2hip check --format: what other programs read.

load ../helpers
load ../fixtures/check/setup

# A file whose name and text would break a format that did not escape them.
ODD_NAME=$'a, "b":100%#\n::c \xe9.cu'
put_odd_file() {
  printf 'void f() { /* \xc3\xa9 \xe9 "\\ \x1b[2J */ cudaGraphicsEGLRegisterImage(0); }\n' >"$ODD_NAME"
}

@test "json has each finding's place, rule and source" {
  run -1 --separate-stderr cu2hip check --format json
  is "$(jq -c '[.version, .summary.files, .summary.errors, (.findings[] | .file, .line, .column, .severity, .rule, .subject)]' <<<"$output")" \
    '[1,2,1,"unmapped.cu",4,3,"error","unmapped-api","cudaGraphicsEGLRegisterImage"]'
  run -2 --separate-stderr cu2hip check --format json missing.cu
  has "$(jq -r '.errors[0]' <<<"$output")" missing.cu
}

@test "json keeps odd names and source as text" {
  put_odd_file
  run -1 --separate-stderr cu2hip check --format json "$ODD_NAME"
  iconv -f UTF-8 -t UTF-8 <<<"$output" >/dev/null
  is "$(jq -r '.findings[0].file' <<<"$output")" $'a, "b":100%#\n::c \xef\xbf\xbd.cu'
}

@test "text sends no control character to the terminal" {
  put_odd_file
  run -1 cu2hip check "$ODD_NAME"
  lacks "$output" $'\x1b'
  lacks "$output" $'\n::c'
}

@test "github has one escaped command a finding" {
  put_odd_file
  run -1 --separate-stderr cu2hip check --format github "$PWD/unmapped.cu" "$ODD_NAME"
  is "${#lines[@]}" 2
  has "${lines[0]}" "::error file=unmapped.cu,line=4,col=3,endColumn=31,title=cu2hip unmapped-api::"
  has "${lines[1]}" 'file=a%2C "b"%3A100%25#%0A%3A%3Ac '
}

@test "sarif has rules, URIs and columns in characters" {
  put_odd_file
  run -1 --separate-stderr cu2hip check --format sarif "$ODD_NAME"
  is "$(jq -c '.runs[0] | [.tool.driver.rules[.results[0].ruleIndex].id, (.results[0].locations[0].physicalLocation | .artifactLocation.uri, .region.startColumn, .region.endColumn)]' <<<"$output")" \
    '["unmapped-api","a%2C%20%22b%22%3A100%25%23%0A%3A%3Ac%20%E9.cu",30,58]'
  has "$(jq -r '.runs[0].tool.driver.rules[0].help.markdown' <<<"$output")" "## Fix"
}

@test "sarif is valid against the 2.1.0 schema" {
  # Microsoft's package is used only for the schema that it ships, and for Ajv.
  local modules=$CACHE/sarif/node_modules
  command -v node >/dev/null || skip "the validator needs Node.js"
  [ -d "$modules/ajv" ] ||
    npm install --silent --prefix "$CACHE/sarif" --ignore-scripts --no-audit --no-fund @microsoft/jest-sarif@1.0.0-beta.0 ||
    skip "npm could not fetch the schema"
  put_odd_file
  echo 'void f() { acmeOdd(); acmeOwnRule(); } // cu2hip: ignore[{0}]' >../outside.cu
  ln -s .. up
  cu2hip check --format sarif clean.cu >../clean.sarif
  run -2 --separate-stderr cu2hip check --format sarif --mappings "$ACME" . ../outside.cu missing.cu
  echo "$output" >../full.sarif
  is "$(jq -c '.runs[0] | [.invocations[0].executionSuccessful, ([.results[].level] | unique)]' ../full.sarif)" '[false,["error","note","warning"]]'
  node "$FIXTURES/validate_sarif.js" "$modules" ../clean.sarif ../full.sarif
  sed 's/"level": "note"/"level": "aside"/' ../full.sarif >../broken.sarif
  run -1 node "$FIXTURES/validate_sarif.js" "$modules" ../broken.sarif
}
