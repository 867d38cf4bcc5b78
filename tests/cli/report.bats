#!/usr/bin/env bats
# cu2hip report

load ../helpers
load ../fixtures/check/setup

put_project() {
  put src/easy.cpp <<<'void f() { acmeSame(); acmeSame(); acmeLate(); }'
  put src/hard.cpp <<<$'void g() { acmeSame(); acmeOdd();\n  acmeGone(); }'
  put src/plain.cpp <<<'int h() { return 0; }'
}

report() {
  cu2hip report src --mappings "$ACME" "$@"
}

@test "it counts uses, the automatic share and the hand work, and writes nothing" {
  put_project
  run -0 report
  has "$output" "3 sources read, 2 to port, 1 with no hand work"
  has "$output" "Automatic    83.3%"
  has "$output" "Hand work    1 place in 1 file"
  has "$output" "Oldest ROCm  6.2. It is the first known to have acmeLate."
  has "$output" "Packages     hipacme-dev"
  has "$output" "Link with    -lhipacme"
  has "$(tr -s ' ' <<<"$output")" "Acme 2 6 4 1 1 hipAcme"
  has "$output" $'1  src/hard.cpp:2\n          acmeGone'
  is "$(find . -type f | wc -l)" 5
  run -2 cu2hip report missing
}

@test "the oldest ROCm is the same whichever is asked for" {
  put_project
  is "$(report --rocm 5.7 --format json | jq -c '[.oldest_rocm, .summary.unmapped]')" '["6.2",2]'
  is "$(cu2hip report clean.cu --format json | jq -r .oldest_rocm)" 5.7
}

@test "json and csv have the same figures" {
  put_project
  is "$(report --format json | jq -c '[.summary | .uses, .automatic, .differs, .unmapped, .automatic_percent]')" '[6,4,1,1,83.3]'
  is "$(report --format json | jq -c '[.findings[].rule]')" '["behaviour-differs","unmapped-api"]'
  is "$(report --format csv --by library)" $'library,amd,files,uses,automatic,differs,unmapped\n"Acme","hipAcme",2,6,4,1,1'
  has "$(report --format csv --by name)" '"acmeSame","Acme","hipAcmeSame","automatic",2,3,""'
  has "$(report --format csv)" '"src/hard.cpp",3,1,1,1,'
}

@test "csv keeps a file's name from being a formula" {
  mv clean.cu '=a,"b".cu'
  has "$(cu2hip report --format csv)" "\"'=a,\"\"b\"\".cu\","
}

@test "a folder with no CUDA in it has a report too" {
  put src/plain.cpp <<<'int h();'
  run -0 report --html page.html
  has "$output" "1 source read, 0 to port"
  is "$(report --format csv | wc -l)" 1
}

@test "the page stands alone, and holds source only as text" {
  put_project
  put 'src/<i>x.cpp' <<<'void k() { acmeSame(); acmeGone("</pre><script>alert(1)</script>"); }'
  run -0 report --html ../out/page.html
  local page
  page=$(<../out/page.html)
  lacks "$page" "<i>x"
  lacks "$page" "<script>alert"
  has "$page" "<ins>+void f() { hipAcmeSame();"
  has "$page" "<mark>acmeGone</mark>"
  run -1 grep -E 'src=|href="[^#]|url\(|@import' ../out/page.html
  run -2 report --html clean.cu
}

@test "in a browser the file list sorts, filters and opens" {
  local browser flags=()
  browser=$(command -v chromium || command -v chromium-browser || command -v google-chrome) || skip "no Chromium is installed"
  [ "$(id -u)" != 0 ] || flags=(--no-sandbox)
  put_project
  report --html page.html
  cat >>page.html <<'EOF'
<script>
const rows = () => [...document.querySelectorAll(".file")].filter((row) => row.offsetHeight);
const names = () => rows().map((row) => row.cells[0].textContent).join();
const diffShows = () => document.querySelector(".diff").offsetHeight > 0;
const seen = [names()];
document.querySelector(".files th button").click();
seen.push(names(), diffShows());
rows()[0].click();
seen.push(diffShows());
document.querySelector(".rule").click();
document.title = [...seen, names()].join(" ");
</script>
EOF
  run -0 --separate-stderr timeout 120 "$browser" "${flags[@]}" --headless --disable-gpu --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --user-data-dir="$BATS_TEST_TMPDIR/browser" --dump-dom "file://$PWD/page.html"
  is "$(grep "<title>" <<<"$output")" "<title>hard.cpp,easy.cpp easy.cpp,hard.cpp false true hard.cpp</title>"
}
