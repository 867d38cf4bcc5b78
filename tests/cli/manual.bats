#!/usr/bin/env bats
# The manual's commands work and print what it shows, and its links lead somewhere.
# shellcheck disable=SC2016 # The backquotes are Markdown's.

load ../helpers
load ../builds

# follow PAGE runs each `$ ` line of the page's console blocks. The lines below a command, but for
# `...`, must be among those that it prints, in that order. It must fail if one of them is an error,
# and succeed otherwise.
follow() {
  local line rest='' status=0 expected=0
  while IFS= read -r line; do
    if [[ $line == '$ '* ]]; then
      [ "$status" = "$expected" ] || { echo "status $status: $(<printed)" && return 1; }
      echo "$line"
      status=0 expected=0
      PATH=$BUILD:$PATH bash -c "${line#'$ '}" >printed 2>&1 </dev/null || status=$?
      rest=$'\n'$(<printed)$'\n'
    elif [ "$line" != ... ]; then
      has "$rest" $'\n'"$line"$'\n'
      rest=$'\n'${rest#*$'\n'"$line"$'\n'}
      [[ $line != *': error: '* ]] || expected=1
    fi
  done < <(sed -n '/^```console/,/^```$/{/^```/!p}' "$1" && echo '$ true')
}

@test "the tutorial's commands print what it shows" {
  need_hipcc
  mkdir corpus
  cp -r "$ROOT/corpus/project-make" corpus/
  follow "$ROOT/docs/tutorial.md"
  grep -aq amdgcn-amd-amdhsa--gfx90a solver-hip/poisson
  grep -aq amdgcn-amd-amdhsa--gfx90a solver/poisson
}

@test "the README's example is what cu2hip prints" {
  sed -n '/^```cuda/,/^```$/{/^```/!p}' "$ROOT/README.md" >sum.cu
  follow "$ROOT/README.md"
}

@test "each link in the manual leads to a file, and to a heading that it has" {
  local page link file
  for page in "$ROOT"/README.md "$ROOT"/docs/*.md "$ROOT"/corpus/README.md; do
    while read -r link; do
      file=${link%%#*}
      file=${file:+${page%/*}/$file}
      [ -e "${file:=$page}" ] || echo "$page: no file for $link"
      [[ $link != *'#'* ]] ||
        sed -n 's/^##* //p' "$file" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' | grep -qxe "${link#*#}" ||
        echo "$page: no heading for $link"
    done < <(sed -e '/^```/,/^```/d' -e 's/`[^`]*`/code/g' "$page" | grep -o '\]([^):]*)' | tr -d '])(' | sort -u)
  done >broken
  diff /dev/null broken
}
