// This counts the names and the changed lines of each file. One function prints the counts, in a
// layout that differs for the text and the CSV.
#include "hipify/statistics.h"

#include "report/escape.h"
#include "report/survey.h"

static size_t count_line_ends(Text text) {
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++) {
    count += text.data[i] == '\n';
  }
  return count;
}

static void count_use(Arena *arena, Statistics *statistics, const Use *use) {
  array_each (Use, counted, &statistics->uses) {
    if (counted->row == use->row) {
      counted->count += use->count;
      return;
    }
  }
  array_push(arena, &statistics->uses, *use);
}

// A name that is spelled alike in both, as threadIdx is, counts neither way.
static bool is_conversion(const Use *use) {
  return !use->available || !string_is(use->row->name, use->row->hip);
}

void statistics_count(Arena *arena, Statistics *statistics, const ProjectFile *file,
                      const Changes *changes, size_t warnings) {
  array_each (const Use, use, &file->uses) {
    if (is_conversion(use)) {
      count_use(arena, statistics, use);
    }
  }
  const Text source = changes->source;
  statistics->warnings += warnings;
  statistics->bytes += source.length;
  statistics->lines +=
      count_line_ends(source) + (source.length > 0 && !text_ends_with(source, "\n"));
  size_t reached = 0;
  array_each (const Edit, edit, &changes->edits) {
    const bool starts_line = edit == changes->edits.items ||
                             count_line_ends(text_slice(source, reached, edit->start)) > 0;
    statistics->changed_lines +=
        starts_line + count_line_ends(text_slice(source, edit->start, edit->end));
    statistics->replaced_bytes += edit->end - edit->start;
    reached = edit->end;
  }
}

static int compare_uses(const void *left, const void *right) {
  const MappingRow *const a = ((const Use *)left)->row;
  const MappingRow *const b = ((const Use *)right)->row;
  const int order = strcmp(a->name, b->name);
  return order ? order : strcmp(a->hip, b->hip);
}

// How the lines of one form are laid out.
typedef struct {
  Buffer *out;
  const char *heading_start;
  const char *heading_end;
  const char *indent;
  const char *separator;
  bool is_brief; // only what hipify-perl prints
} Layout;

static void add_count(const Layout *layout, const char *label, size_t count) {
  buffer_format(layout->out, "%s%s%s%zu\n", layout->indent, label, layout->separator, count);
}

static void add_percent(const Layout *layout, const char *label, size_t part, size_t whole) {
  buffer_format(layout->out, "%s%s%s%.1f\n", layout->indent, label, layout->separator,
                whole ? 100 * (double)part / (double)whole : 0);
}

static void add_names(const Layout *layout, const Statistics *statistics, bool converted) {
  Buffer *const out = layout->out;
  buffer_format(out, "%s%sCONVERTED refs by names%s\n", layout->heading_start,
                converted ? "" : "UN", layout->heading_end);
  array_each (const Use, use, &statistics->uses) {
    const MappingRow *const row = use->row;
    if (use->available == converted) {
      const Text hip = {row->hip,
                        row->kind == KIND_HEADER ? strcspn(row->hip, " ") : strlen(row->hip)};
      add_count(layout,
                layout->is_brief
                    ? string_format(out->arena, "%s => %.*s", row->name, TEXT_ARGS(hip))
                    : row->name,
                use->count);
    }
  }
}

static void add_figures(const Layout *layout, Statistics *statistics) {
  array_sort(&statistics->uses, compare_uses);
  Tally tally = {0};
  array_each (const Use, use, &statistics->uses) {
    tally_add(&tally, use);
  }
  const size_t converted = tally.automatic + tally.differing;
  add_count(layout, "CONVERTED refs count", converted);
  if (!layout->is_brief) {
    add_count(layout, "UNCONVERTED refs count", tally.unmapped);
    add_percent(layout, "CONVERSION %", converted, tally_total(tally));
    add_count(layout, "REPLACED bytes", statistics->replaced_bytes);
    add_count(layout, "TOTAL bytes", statistics->bytes);
    add_count(layout, "CHANGED lines of code", statistics->changed_lines);
  }
  add_count(layout, "TOTAL lines of code", statistics->lines);
  if (!layout->is_brief) {
    add_percent(layout, "CODE CHANGED (in bytes) %", statistics->replaced_bytes, statistics->bytes);
    add_percent(layout, "CODE CHANGED (in lines) %", statistics->changed_lines, statistics->lines);
  }
  add_count(layout, "WARNINGS", statistics->warnings);
  add_names(layout, statistics, true);
  if (!layout->is_brief && tally.unmapped > 0) {
    add_names(layout, statistics, false);
  }
}

void statistics_add_text(Buffer *out, Statistics *statistics, const char *name, Flavour flavour) {
  // hipify-perl says nothing of a file with no CUDA in it.
  if (flavour == FLAVOUR_PERL && statistics->uses.count + statistics->warnings == 0) {
    return;
  }
  buffer_format(out, "\n[HIPIFY] info: file '%s' statistics:\n",
                escape_line(out->arena, text_of(name)));
  add_figures(&(Layout){out, "[HIPIFY] info: ", ":", "  ", ": ", flavour == FLAVOUR_PERL},
              statistics);
}

void statistics_add_csv(Buffer *out, Statistics *statistics, const char *name) {
  buffer_add_string(out, out->length > 0 ? "\nfile;" : "file;");
  escape_add_csv(out, text_of(name));
  buffer_add_char(out, '\n');
  add_figures(&(Layout){out, "", ";", "", ";", false}, statistics);
}
