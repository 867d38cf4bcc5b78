// Gathers edits and findings, puts them in order, and applies the edits to the source.
#include "changes/changes.h"

#include "support/encoding.h"

enum { EXCERPT_BEFORE = 120, EXCERPT_AFTER = 120 };

static const uint32_t WHOLE_FILE = UINT32_MAX;

static uint32_t offset_of(const Changes *changes, const char *at) {
  return (uint32_t)(at - changes->source.data);
}

static void add_edit(Changes *changes, Text range, const char *text, Slot slot, size_t reach) {
  const uint32_t start = offset_of(changes, range.data);
  const Edit edit = {.start = start,
                     .end = start + (uint32_t)range.length,
                     .text = string_copy(changes->arena, text),
                     .order = (uint32_t)changes->edits.count,
                     .reach = (uint32_t)reach,
                     .slot = (uint8_t)slot,
                     .rank = changes->rank,
                     .maker = changes->rank,
                     .suits_cuda = changes->suits_cuda};
  array_push(changes->arena, &changes->edits, edit);
}

void changes_replace(Changes *changes, Text range, const char *text) {
  add_edit(changes, range, text, SLOT_BEFORE, 0);
}

void changes_append(Changes *changes, Text range, const char *text) {
  add_edit(changes, (Text){range.data + range.length, 0}, text, SLOT_AFTER, 0);
}

void changes_wrap(Changes *changes, Text range, const char *before, const char *after) {
  add_edit(changes, (Text){range.data, 0}, before, SLOT_OPEN, range.length);
  if (*after) {
    add_edit(changes, (Text){range.data + range.length, 0}, after, SLOT_CLOSE, range.length);
  }
}

void changes_prepend(Changes *changes, uint32_t offset, const char *text) {
  add_edit(changes, (Text){changes->source.data + offset, 0}, text, SLOT_FIRST, 0);
}

void changes_report(Changes *changes, Text range, const char *rule, Severity severity,
                    const char *message, const char *advice) {
  array_push(changes->arena, &changes->findings,
             (Finding){.rule = string_copy(changes->arena, rule),
                       .message = string_copy(changes->arena, message),
                       .advice = string_copy(changes->arena, advice),
                       .severity = severity,
                       .offset = range.data ? offset_of(changes, range.data) : WHOLE_FILE,
                       .length = (uint32_t)range.length});
}

// At one place: the insertions by their slots, then the longest replacement, the latest first.
static int compare_edits(const void *left, const void *right) {
  const Edit *const a = left;
  const Edit *const b = right;
  const bool a_inserts = a->start == a->end;
  const bool b_inserts = b->start == b->end;
  if (a->start != b->start || a_inserts != b_inserts) {
    return a->start != b->start ? three_way(a->start, b->start) : three_way(b_inserts, a_inserts);
  }
  if (a->slot != b->slot) {
    return three_way(a->slot, b->slot);
  }
  const int inner_first = a->end != b->end       ? three_way(a->end, b->end)
                          : a->reach != b->reach ? three_way(a->reach, b->reach)
                          : a->rank != b->rank   ? three_way(a->rank, b->rank)
                                                 : three_way(a->order, b->order);
  return a_inserts && a->slot != SLOT_OPEN ? inner_first : -inner_first;
}

static void finish_edits(Changes *changes) {
  array_sort(&changes->edits, compare_edits);
  uint32_t kept = 0;
  uint32_t reached = 0;
  array_each (const Edit, edit, &changes->edits) {
    if (edit->start >= reached) {
      reached = edit->end;
      changes->edits.items[kept] = (Edit){edit->start,
                                          edit->end,
                                          edit->text,
                                          .order = kept,
                                          .slot = SLOT_BEFORE,
                                          .maker = edit->maker,
                                          .suits_cuda = edit->suits_cuda};
      kept++;
    } else if (edit->end > reached) {
      changes_report(changes, text_slice(changes->source, edit->start, edit->end), "edit-conflict",
                     SEVERITY_ERROR, "two rewrites overlap here, and only the first was made",
                     "Finish this place by hand, and report it as a fault in cu2hip.");
    }
  }
  changes->edits.count = kept;
}

static int compare_findings(const void *left, const void *right) {
  const Finding *const a = left;
  const Finding *const b = right;
  if (a->offset != b->offset) {
    return three_way(a->offset + 1U, b->offset + 1U); // WHOLE_FILE comes first.
  }
  const int by_rule = strcmp(a->rule, b->rule);
  return by_rule ? by_rule : strcmp(a->message, b->message);
}

static bool ends_line(Text text, size_t at) {
  return text.data[at] == '\n' ||
         (text.data[at] == '\r' && (at + 1 == text.length || text.data[at + 1] != '\n'));
}

static void set_excerpt(const Changes *changes, Finding *finding, size_t line_start) {
  const Text source = changes->source;
  const size_t start =
      finding->offset - line_start > EXCERPT_BEFORE ? finding->offset - EXCERPT_BEFORE : line_start;
  size_t end = finding->offset;
  while (end < source.length && end < finding->offset + EXCERPT_AFTER && source.data[end] != '\n' &&
         source.data[end] != '\r') {
    end++;
  }
  finding->column = (uint32_t)(finding->offset - line_start + 1);
  finding->excerpt = (Text){text_copy(changes->arena, text_slice(source, start, end)), end - start};
  finding->excerpt_skip = (uint32_t)(start - line_start);
}

static void finish_findings(Changes *changes) {
  array_sort(&changes->findings, compare_findings);
  const Text source = changes->source;
  size_t kept = 0;
  size_t at = 0;
  size_t line_start = source.data ? encoding_mark_length(source) : 0;
  uint32_t line = 1;
  array_each (Finding, finding, &changes->findings) {
    if (kept > 0 && compare_findings(finding, &changes->findings.items[kept - 1]) == 0) {
      continue;
    }
    if (source.data && finding->offset != WHOLE_FILE && finding->line == 0) {
      for (; at < finding->offset; at++) {
        if (ends_line(source, at)) {
          line++;
          line_start = at + 1;
        }
      }
      finding->line = line;
      set_excerpt(changes, finding, line_start < finding->offset ? line_start : finding->offset);
    }
    changes->findings.items[kept++] = *finding;
  }
  changes->findings.count = kept;
}

void changes_finish(Changes *changes) {
  changes->rank = 0;
  changes->suits_cuda = false;
  finish_edits(changes);
  finish_findings(changes);
}

const char *changes_line_end(Text source) {
  for (size_t at = 0; at < source.length; at++) {
    if (ends_line(source, at)) {
      return source.data[at] == '\r' ? "\r" : at > 0 && source.data[at - 1] == '\r' ? "\r\n" : "\n";
    }
  }
  return "\n";
}

static void add_with_line_ends(Buffer *out, const char *text, const char *line_end) {
  for (const char *at = text; *at;) {
    const size_t length = strcspn(at, "\n");
    buffer_add(out, (Text){at, length});
    at += length;
    if (*at) {
      buffer_add_string(out, at > text && at[-1] == '\r' ? "\n" : line_end);
      at++;
    }
  }
}

Text changes_apply_some(Arena *arena, const Changes *changes, size_t first, size_t end, Text range,
                        const char *line_end) {
  Buffer out = {.arena = arena};
  buffer_reserve(&out, range.length + (end - first) * 8);
  size_t at = offset_of(changes, range.data);
  const size_t stop = at + range.length;
  for (size_t i = first; i < end; i++) {
    const Edit *const edit = &changes->edits.items[i];
    if (edit->start >= at && edit->end <= stop) {
      buffer_add(&out, text_slice(changes->source, at, edit->start));
      add_with_line_ends(&out, edit->text, line_end);
      at = edit->end;
    }
  }
  buffer_add(&out, text_slice(changes->source, at, stop));
  return buffer_text(&out);
}

Text changes_apply(Arena *arena, const Changes *changes, Text range) {
  return changes_apply_some(arena, changes, 0, changes->edits.count, range,
                            changes_line_end(changes->source));
}

Text changes_preview(Arena *arena, const Changes *changes, Text range, uint8_t first_hidden) {
  Changes inside = {.arena = arena, .source = changes->source};
  const size_t start = offset_of(changes, range.data);
  array_each (const Edit, edit, &changes->edits) {
    if (edit->start >= start && edit->end <= start + range.length &&
        (edit->rank < first_hidden || edit->rank == changes->rank)) {
      array_push(arena, &inside.edits, *edit);
    }
  }
  finish_edits(&inside);
  return changes_apply_some(arena, &inside, 0, inside.edits.count, range, "\n");
}

uint32_t changes_original_line(const Changes *changes, uint32_t output_line) {
  const Text source = changes->source;
  uint32_t original = 1;
  uint32_t output = 1;
  size_t at = 0;
  for (size_t next = 0; next <= changes->edits.count; next++) {
    const Edit *const edit = next < changes->edits.count ? &changes->edits.items[next] : NULL;
    for (; at < (edit ? edit->start : source.length) && output < output_line; at++) {
      original += ends_line(source, at);
      output += ends_line(source, at);
    }
    if (!edit || output >= output_line) {
      break;
    }
    uint32_t added = 0;
    for (const char *character = edit->text; *character; character++) {
      added += *character == '\n';
    }
    uint32_t removed = 0;
    for (; at < edit->end; at++) {
      removed += ends_line(source, at);
    }
    if (output + added > output_line) {
      return original + (output_line - output < removed ? output_line - output : removed);
    }
    output += added;
    original += removed;
  }
  return original;
}

const char *severity_name(Severity severity) {
  static const char *const NAMES[] = {"note", "warning", "error"};
  return NAMES[severity];
}
