#!/usr/bin/env bats
# Every rule has its page, and docs/rules.md is made from the pages.

load ../helpers

# The kebab-case strings that stand where a rule's name goes in C: before a severity, or as the
# value of something called a rule. Then the `rule` cells of the tables.
rules_in_use() {
  local name='"\K[a-z][a-z0-9]*(-[a-z0-9]+)+(?="'
  grep -rhzoP --include='*.c' "$name,\\s*[^,;\"]*(SEVERITY_|severity))|(?i:rule)\\w*(\\[\\])?\\s+=?\\s*$name)" "$ROOT/src" | tr '\0' '\n'
  awk -F'\t' '
    $1 == "name" { column = 0; for (i = 1; i <= NF; i++) if ($i == "rule") column = i; next }
    FNR == 1 { column = 0 }
    column && $1 !~ /^(#|library$)/ && $column != "-" && $column != "" { print $column }
  ' "$ROOT"/mappings/*.tsv "$ROOT"/mappings/adapters/*.tsv
}

@test "docs/rules.md is what scripts/rules-doc writes" {
  "$ROOT/scripts/rules-doc" fresh.md
  diff -u "$ROOT/docs/rules.md" fresh.md || {
    echo "docs/rules.md is stale: run scripts/rules-doc"
    false
  }
}

@test "every rule in the code and the tables has a page" {
  rules_in_use | sort -u >used
  grep -qx unused-ignore used
  basename -s .md "$ROOT"/src/rules/docs/*.md | sort >documented
  run -0 comm -23 used documented
  [ "$output" = "" ] || {
    echo "no page in src/rules/docs for: $output"
    false
  }
}

@test "every page is of a rule in use, and says what, why, an example and the fix" {
  for page in "$ROOT"/src/rules/docs/*.md; do
    echo "$page"
    rule=$(basename "$page" .md)
    grep -rqE --include='*.c' --include='*.h' --include='*.tsv' "[\"	]${rule}[\"	]" "$ROOT/src" "$ROOT/mappings"
    [[ $(head -n 1 "$page") == [^#]*. ]]
    [ "$(grep '^## ' "$page" | tr '\n' ' ')" = "## Why ## Example ## Fix " ]
  done
}

@test "cu2hip explain shows a rule's page" {
  run -0 cu2hip explain unused-ignore
  has "$output" "the comment could hide a later finding"
}
