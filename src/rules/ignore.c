// Finds which code each `// cu2hip: ignore[rule]` is for. It is the last rule, so that it sees what
// the others have reported.
#include "changes/ignores.h"
#include "rules/rule.h"

static Text covered_by(const Source *source, Text comment) {
  const Text own = ignores_lines_around(source->text, comment);
  const Token *const next = source_token_at(source, (size_t)(comment.data - source->text.data));
  const bool follows_code = next > source->tokens && next[-1].start + next[-1].length > own.data;
  return follows_code || next->start <= own.data + own.length ? comment : (Text){next->start, 0};
}

static void apply_comments(RuleContext *context) {
  IgnoreComments comments = {0};
  array_each (const Text, comment, &context->source->markers) {
    // Where nothing is reported there is nothing to drop, and no comment is at fault.
    if (!rule_is_fenced(context, comment->data) &&
        !branches_dead_at(&context->branches, comment->data)) {
      array_push(context->scratch, &comments,
                 (IgnoreComment){*comment, covered_by(context->source, *comment)});
    }
  }
  ignores_apply(context->scratch, context->changes, &comments);
}

const Rule IGNORE_RULE = {.name = "ignore", .phase = PHASE_FILTER, .file = apply_comments};
