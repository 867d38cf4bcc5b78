// Each comment looks its rules up in a sorted list of the file's findings. The findings that some
// comment covers are then dropped together.
#include "changes/ignores.h"

#include "changes/catalog.h"

#include <ctype.h>

#define MARKER "cu2hip:"
#define VERB "ignore"

// Without a limit, many comments on one line would take quadratic time.
enum { FARTHEST_REACH = 64 << 10 };

static size_t at_most_reach(size_t length) {
  return length < FARTHEST_REACH ? length : FARTHEST_REACH;
}

Text ignores_lines_around(Text source, Text part) {
  const char *const part_end = part.data + part.length;
  const char *start = part.data - at_most_reach((size_t)(part.data - source.data));
  const char *end = part_end + at_most_reach((size_t)(source.data + source.length - part_end));
  for (const char *line_end = "\n\r"; *line_end; line_end++) {
    const char *const before = memrchr(start, *line_end, (size_t)(part.data - start));
    const char *const after = memchr(part_end, *line_end, (size_t)(end - part_end));
    start = before ? before + 1 : start;
    end = after ? after : end;
  }
  return (Text){start, (size_t)(end - start)};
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

// A finding in a list that is sorted by rule, then by offset.
typedef struct {
  Text rule;
  size_t offset;
  size_t number;        // its place among the file's findings
  size_t ignored_until; // a comment covers the entries from this one up to that one
} Entry;

typedef ARRAY(Entry) Entries;

static int compare_entries(const void *left, const void *right) {
  const Entry *const a = left;
  const Entry *const b = right;
  int order = three_way(a->rule.length, b->rule.length);
  order = order ? order : memcmp(a->rule.data, b->rule.data, a->rule.length);
  return order ? order : three_way(a->offset, b->offset);
}

// The place of the first entry that does not sort before this rule and offset.
static size_t first_from(const Entries *entries, Text rule, size_t offset) {
  const Entry wanted = {.rule = rule, .offset = offset};
  size_t low = 0;
  for (size_t high = entries->count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (compare_entries(&entries->items[middle], &wanted) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// Marks the rule's findings in these lines, and says whether there were any.
static bool mark_findings(const Changes *changes, Text lines, Text rule, const Entries *entries) {
  const size_t start = (size_t)(lines.data - changes->source.data);
  const size_t first = first_from(entries, rule, start);
  const size_t end = first_from(entries, rule, start + lines.length + 1);
  if (first < end && entries->items[first].ignored_until < end) {
    entries->items[first].ignored_until = end;
  }
  return first < end;
}

typedef struct {
  Text place;
  Text rule; // empty: the comment names none
} Unused;

typedef ARRAY(Unused) UnusedList;

static void apply_comment(Arena *scratch, const Changes *changes, const IgnoreComment *ignore,
                          const Entries *entries, UnusedList *unused) {
  const Text comment = ignore->comment;
  Text rest;
  if (!read_marker(comment, &rest)) {
    return;
  }
  rest = text_trim(rest);
  const char *const close =
      text_starts_with(rest, "[") ? memchr(rest.data, ']', rest.length) : NULL;
  Text names = close ? text_trim(text_slice(rest, 1, (size_t)(close - rest.data))) : (Text){0};
  if (names.length == 0) {
    array_push(scratch, unused, (Unused){.place = comment});
  }
  const Text lines = ignores_lines_around(changes->source, ignore->covered);
  for (Text name; text_split(&names, ',', &name);) {
    name = text_trim(name);
    if (name.length > 0 && !mark_findings(changes, lines, name, entries)) {
      array_push(scratch, unused, (Unused){name, name});
    }
  }
}

static void report_unused(Arena *scratch, Changes *changes, const Unused *unused) {
  const Text rule = unused->rule;
  const char *message = "this comment names no rule, so it ignores nothing";
  const char *advice = "Write the rule in brackets: `cu2hip: ignore[unmapped-api]`.";
  if (rule.length > 0 && catalog_page(rule).data) {
    message = string_format(scratch, "there is no '%.*s' finding to ignore here", TEXT_ARGS(rule));
    advice = "Remove the comment, or move it to the line of the finding.";
  } else if (rule.length > 0) {
    message = string_format(scratch, "there is no rule named '%.*s'", TEXT_ARGS(rule));
    advice = string_format(scratch, "Did you mean '%s'?", catalog_nearest(scratch, rule));
  }
  changes_report(changes, unused->place, "unused-ignore", SEVERITY_NOTE, message, advice);
}

void ignores_apply(Arena *scratch, Changes *changes, const IgnoreComments *comments) {
  if (comments->count == 0) {
    return;
  }
  Entries entries = {0};
  array_each (const Finding, finding, &changes->findings) {
    array_push(scratch, &entries,
               (Entry){text_of(finding->rule), finding->offset, entries.count, 0});
  }
  array_sort(&entries, compare_entries);
  UnusedList unused = {0};
  array_each (const IgnoreComment, comment, comments) {
    apply_comment(scratch, changes, comment, &entries, &unused);
  }
  bool *const ignored = arena_new(scratch, bool, changes->findings.count + 1);
  for (size_t i = 0, until = 0; i < entries.count; i++) {
    until = entries.items[i].ignored_until > until ? entries.items[i].ignored_until : until;
    ignored[entries.items[i].number] = i < until;
  }
  size_t kept = 0;
  for (size_t i = 0; i < changes->findings.count; i++) {
    if (!ignored[i]) {
      changes->findings.items[kept++] = changes->findings.items[i];
    }
  }
  changes->findings.count = kept;
  array_each (const Unused, entry, &unused) {
    report_unused(scratch, changes, entry);
  }
}

void ignores_apply_to_script(Arena *scratch, Changes *changes) {
  IgnoreComments comments = {0};
  size_t placed = 0; // the comments after these wait for a line of code
  Text rest = text_contains(changes->source, MARKER) ? changes->source : (Text){0};
  for (Text line; text_split(&rest, '\n', &line);) {
    line = text_trim(line);
    const char *const hash = memchr(line.data, '#', line.length);
    if (hash) {
      const Text comment = text_slice(line, (size_t)(hash - line.data), line.length);
      array_push(scratch, &comments, (IgnoreComment){comment, comment});
    }
    for (; line.length > 0 && hash != line.data && placed < comments.count; placed++) {
      comments.items[placed].covered = line;
    }
  }
  ignores_apply(scratch, changes, &comments);
}
