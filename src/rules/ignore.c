// `// cu2hip: ignore[rule, ...]` drops findings on its line, or on the next line of code if it
// stands alone. It must be the last rule, so that it sees what the others have reported.
#include "rules/catalog.h"
#include "rules/rule.h"

#include <ctype.h>

#define MARKER "cu2hip:"
#define VERB "ignore"

static bool is_line_end(char character) {
  return character == '\n' || character == '\r';
}

// The whole lines that hold a slice of the source.
static Text lines_around(Text source, Text part) {
  size_t start = (size_t)(part.data - source.data);
  size_t end = start + part.length;
  while (start > 0 && !is_line_end(source.data[start - 1])) {
    start--;
  }
  while (end < source.length && !is_line_end(source.data[end])) {
    end++;
  }
  return text_slice(source, start, end);
}

static Text governed_lines(const Source *source, Text comment) {
  const Text own = lines_around(source->text, comment);
  const Token *const next = source_token_at(source, (size_t)(comment.data - source->text.data));
  const bool follows_code = next > source->tokens && next[-1].start + next[-1].length > own.data;
  if (follows_code || next->start <= own.data + own.length) {
    return own;
  }
  return lines_around(source->text, (Text){next->start, 0});
}

// What follows "cu2hip: ignore" in the comment. False if the comment says something else.
static bool read_marker(Text comment, Text *rest) {
  const char *const marker = memmem(comment.data, comment.length, MARKER, strlen(MARKER));
  const size_t start = marker ? (size_t)(marker - comment.data) + strlen(MARKER) : comment.length;
  const Text order = text_trim(text_slice(comment, start, comment.length));
  if (!text_starts_with(order, VERB)) {
    return false;
  }
  *rest = text_slice(order, strlen(VERB), order.length);
  return rest->length == 0 || !(isalnum((unsigned char)rest->data[0]) || rest->data[0] == '-');
}

// Marks the rule's findings in these lines, and says whether there were any.
static bool mark_findings(const Changes *changes, Text lines, Text rule, bool *ignored) {
  const size_t start = (size_t)(lines.data - changes->source.data);
  bool any = false;
  for (size_t i = 0; i < changes->findings.count; i++) {
    const Finding *const finding = &changes->findings.items[i];
    if (finding->offset >= start && finding->offset <= start + lines.length &&
        text_is(rule, finding->rule)) {
      ignored[i] = any = true;
    }
  }
  return any;
}

typedef struct {
  Text place;
  Text rule; // empty: the comment names none
} Unused;

typedef ARRAY(Unused) UnusedList;

static void apply_comment(RuleContext *context, Text comment, bool *ignored, UnusedList *unused) {
  Text rest;
  if (!read_marker(comment, &rest)) {
    return;
  }
  rest = text_trim(rest);
  const char *const close =
      text_starts_with(rest, "[") ? memchr(rest.data, ']', rest.length) : NULL;
  Text names = close ? text_trim(text_slice(rest, 1, (size_t)(close - rest.data))) : (Text){0};
  if (names.length == 0) {
    array_push(context->scratch, unused, (Unused){.place = comment});
  }
  const Text lines = governed_lines(context->source, comment);
  for (Text name; text_split(&names, ',', &name);) {
    name = text_trim(name);
    if (name.length > 0 && !mark_findings(context->changes, lines, name, ignored)) {
      array_push(context->scratch, unused, (Unused){name, name});
    }
  }
}

static void report_unused(RuleContext *context, const Unused *unused) {
  const Text rule = unused->rule;
  const char *message = "this comment names no rule, so it ignores nothing";
  const char *advice = "Write the rule in brackets: `cu2hip: ignore[unmapped-api]`.";
  if (rule.length > 0 && catalog_page(rule).data) {
    message = rule_format(context, "there is no '%.*s' finding to ignore here", TEXT_ARGS(rule));
    advice = "Remove the comment, or move it to the line of the finding.";
  } else if (rule.length > 0) {
    message = rule_format(context, "there is no rule named '%.*s'", TEXT_ARGS(rule));
    advice = rule_format(context, "Did you mean '%s'?", catalog_nearest(context->scratch, rule));
  }
  rule_report_range(context, unused->place, "unused-ignore", SEVERITY_NOTE, message, advice);
}

static void apply_comments(RuleContext *context) {
  if (context->source->markers.count == 0) {
    return;
  }
  Changes *const changes = context->changes;
  bool *const ignored = arena_new(context->scratch, bool, changes->findings.count + 1);
  UnusedList unused = {0};
  array_each (const Text, comment, &context->source->markers) {
    apply_comment(context, *comment, ignored, &unused);
  }
  size_t kept = 0;
  for (size_t i = 0; i < changes->findings.count; i++) {
    if (!ignored[i]) {
      changes->findings.items[kept++] = changes->findings.items[i];
    }
  }
  changes->findings.count = kept;
  array_each (const Unused, entry, &unused) {
    report_unused(context, entry);
  }
}

const Rule IGNORE_RULE = {.file = apply_comments};
