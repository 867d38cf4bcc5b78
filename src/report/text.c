// This lays a finding out as a compiler does. Paths, messages and source lines pass through
// support/terminal.h on their way.
#include "report/text.h"

#include "support/terminal.h"

#include <unistd.h>

#define BOLD "\033[1m"
#define GREEN "\033[1;32m"
#define PLAIN "\033[0m"

bool text_report_wants_colour(FILE *stream) {
  const char *const refused = getenv("NO_COLOR");
  const char *const terminal = getenv("TERM");
  return isatty(fileno(stream)) && !(refused && *refused) &&
         !(terminal && string_is(terminal, "dumb"));
}

static void add_excerpt(Buffer *out, const Finding *finding, bool colour) {
  const Text excerpt = finding->excerpt;
  const size_t caret = finding->column - 1 - finding->excerpt_skip;
  buffer_format(out, "%5u | ", finding->line);
  terminal_add_text(out, excerpt);
  buffer_add_string(out, "\n      | ");
  for (size_t i = 0; i < caret && i < excerpt.length; i++) {
    const bool continues_character = ((unsigned char)excerpt.data[i] & 0xc0) == 0x80;
    buffer_add_string(out, excerpt.data[i] == '\t' ? "\t" : continues_character ? "" : " ");
  }
  buffer_add_string(out, colour ? GREEN "^" : "^");
  for (size_t i = 1; i < finding->length && caret + i < excerpt.length; i++) {
    buffer_add_char(out, '~');
  }
  buffer_add_string(out, colour ? PLAIN "\n" : "\n");
}

void text_report_finding(Buffer *out, const char *path, const Finding *finding, bool colour) {
  static const char *const COLOURS[] = {[SEVERITY_NOTE] = "\033[1;36m",
                                        [SEVERITY_WARNING] = "\033[1;35m",
                                        [SEVERITY_ERROR] = "\033[1;31m"};
  buffer_add_string(out, colour ? BOLD : "");
  terminal_add_text(out, text_of(path));
  buffer_format(out, ":%u:%u: %s%s:%s ", finding->line ? finding->line : 1,
                finding->line ? finding->column : 1, colour ? COLOURS[finding->severity] : "",
                severity_name(finding->severity), colour ? PLAIN : "");
  terminal_add_text(out, text_of(finding->message));
  buffer_format(out, " [%s]\n", finding->rule);
  if (finding->line) {
    add_excerpt(out, finding, colour);
  }
  if (*finding->advice) {
    buffer_add_string(out, "      = ");
    terminal_add_text(out, text_of(finding->advice));
    buffer_add_char(out, '\n');
  }
}

// Findings with one rule and one message have one cause. Above this many, the first stands for all.
enum { MOST_REPEATS = 3 };

typedef struct {
  size_t count;
  size_t seen;
} Cause;

static Cause *cause_of(Arena *arena, Map *causes, const Finding *finding) {
  const char *const key = string_format(arena, "%s %s", finding->rule, finding->message);
  void **const slot = map_slot(arena, causes, text_of(key));
  *slot = *slot ? *slot : arena_new(arena, Cause, 1);
  return *slot;
}

static void add_unless_repeated(Buffer *out, const ProjectFile *file, const Finding *finding,
                                Cause *cause, bool colour) {
  // Each error is a place that needs work, so none is left out.
  const bool is_folded = finding->severity < SEVERITY_ERROR && cause->count > MOST_REPEATS;
  if (!is_folded || cause->seen++ == 0) {
    text_report_finding(out, file->path, finding, colour);
  }
  if (is_folded && cause->seen == 1) {
    buffer_format(out, "      = The same holds in %zu more places, which `cu2hip check` lists.\n",
                  cause->count - 1);
  }
}

void text_report_print(const Port *port, Severity least, bool folds) {
  const Project *const project = &port->project;
  const bool colour = text_report_wants_colour(stderr);
  Arena *const arena = arena_create();
  Buffer out = {.arena = arena};
  Map causes = {0};
  array_each (ProjectFile *const, file, &project->files) {
    array_each (const Finding, finding, &(*file)->changes.findings) {
      cause_of(arena, &causes, finding)->count += (*file)->selected;
    }
  }
  for (size_t i = 0; i < project->files.count; i++) {
    const ProjectFile *const file = project->files.items[i];
    array_each (const Finding, finding, &file->changes.findings) {
      if (file->selected && finding->severity >= least) {
        if (folds) {
          add_unless_repeated(&out, file, finding, cause_of(arena, &causes, finding), colour);
        } else {
          text_report_finding(&out, file->path, finding, colour);
        }
      }
    }
    if (out.length > 0) {
      fwrite(out.data, 1, out.length, stderr);
      out.length = 0;
    }
  }
  arena_destroy(arena);
  text_report_troubles(&project->warnings, &project->errors, least == SEVERITY_ERROR);
}

void text_report_troubles(const StringList *warnings, const StringList *errors, bool quiet) {
  for (size_t i = 0; i < warnings->count && !quiet; i++) {
    terminal_say("cu2hip: warning: %s", warnings->items[i]);
  }
  array_each (const char *const, error, errors) {
    terminal_say("cu2hip: %s", *error);
  }
}

const char *text_report_count(Arena *arena, size_t count, const char *noun) {
  return string_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}
