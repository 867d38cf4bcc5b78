#!/usr/bin/env bats
# cu2hip check as a git hook, by itself and under pre-commit.

load ../helpers
load ../fixtures/check/setup

refuses_only_the_unmapped_api() {
  git add clean.cu
  run -0 git commit -m clean
  git add unmapped.cu
  cp clean.cu unmapped.cu # Mended, but not staged.
  run -1 git commit -m unmapped
  has "$output" "unmapped.cu:4:3: error:"
  is "$(git log --format=%s)" clean
  git add unmapped.cu
  run -0 git commit -m mended
}

@test "the plain git hook of docs/check.md refuses an unmapped API" {
  start_repository
  grep -A1 '^#!/bin/sh' "$ROOT/docs/check.md" | put .git/hooks/pre-commit
  chmod +x .git/hooks/pre-commit
  refuses_only_the_unmapped_api
  # With -a, git hands the hook an index of its own.
  cp "$FIXTURES/unmapped.cu" clean.cu
  run -1 git commit -am all
}

@test "pre-commit refuses an unmapped API" {
  command -v pre-commit >/dev/null || skip "pre-commit is not installed"
  export PRE_COMMIT_HOME=$BATS_TEST_TMPDIR/pre-commit
  # The hook's files as they are in this tree, committed or not.
  mkdir -p ../hook/scripts
  cp "$ROOT/.pre-commit-hooks.yaml" ../hook
  cp "$ROOT/scripts/pre-commit-hook" ../hook/scripts
  (cd ../hook && start_repository && git add . && git commit -qm hook)
  start_repository
  put .pre-commit-config.yaml <<EOF
repos:
  - repo: file://$BATS_TEST_TMPDIR/hook
    rev: $(git -C ../hook rev-parse HEAD)
    hooks:
      - id: cu2hip-check
EOF
  git add .pre-commit-config.yaml
  pre-commit install
  refuses_only_the_unmapped_api
}
