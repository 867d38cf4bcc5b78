// This maps each place in the messages from the translation back to the original, and looks for an
// error finding at the place of the first error.
#include "verify/diagnosis.h"

#include "support/path.h"

#include <ctype.h>

#define INCLUDED_FROM "In file included from "

// The place that a line of messages starts with: "a.cu:12:" from clang, "a.cu(12):" from nvcc.
typedef struct {
  Text before;
  const char *path; // NULL: the line names none
  unsigned line;
  Text after;
  ProjectFile *file; // NULL for what was not translated
  Changes changes;
} Place;

static const char *shown_path(Arena *arena, const char *absolute) {
  const char *const here = path_absolute(arena, ".");
  return path_is_within(absolute, here) ? path_relative(arena, absolute, here)
                                        : string_copy(arena, absolute);
}

static Place read_place(Arena *arena, const Tree *tree, Text text) {
  const size_t start = text_starts_with(text, INCLUDED_FROM) ? strlen(INCLUDED_FROM) : 0;
  Place place = {.before = text_slice(text, 0, start)};
  size_t at = start;
  while (at + 1 < text.length && !((text.data[at] == ':' || text.data[at] == '(') &&
                                   isdigit((unsigned char)text.data[at + 1]))) {
    at++;
  }
  const Text name = text_slice(text, start, at);
  if (at + 1 >= text.length || name.length == 0 || isspace((unsigned char)name.data[0]) ||
      text_contains(name, ": ") || text_contains(name, " | ")) {
    return place;
  }
  char *end = NULL;
  place.line = (unsigned)strtoul(text.data + at + 1, &end, 10);
  end += *end == ')';
  place.path = text_copy(arena, name);
  place.file = tree_origin(arena, tree, place.path);
  if (place.file && port_changes(tree->port, place.file, arena, &place.changes)) {
    place.path = shown_path(arena, place.file->absolute);
    place.line = changes_original_line(&place.changes, place.line);
    // The column is the translation's, so it goes.
    end += end[0] == ':' && isdigit((unsigned char)end[1]) ? 1 + strspn(end + 1, "0123456789") : 0;
  } else {
    place.file = NULL;
    if (!tree->port && name.data[0] != '<') {
      place.path = shown_path(arena, path_join(arena, tree->folder, place.path));
    }
  }
  place.after = text_slice(text, (size_t)(end - text.data), text.length);
  return place;
}

// What follows "error: " or nvcc's "error #20-D: ", or a linker's complaint. NULL data for other
// lines, which include quoted source.
static Text error_message(Text line) {
  static const char *const OPENINGS[] = {"undefined reference to", "multiple definition of",
                                         "CMake Error"};
  if (line.length == 0 || isspace((unsigned char)line.data[0]) ||
      text_contains(line, ": warning") || text_contains(line, ": note: ")) {
    return (Text){0};
  }
  const char *const end = line.data + line.length;
  for (size_t i = 0; i < countof(OPENINGS); i++) {
    const char *const found = memmem(line.data, line.length, OPENINGS[i], strlen(OPENINGS[i]));
    if (found) {
      return (Text){found, (size_t)(end - found)};
    }
  }
  static const char *const MARKS[] = {"error: ", "error #", "error   : ", "fatal   : "};
  for (size_t i = 0; i < countof(MARKS); i++) {
    const char *const mark = memmem(line.data, line.length, MARKS[i], strlen(MARKS[i]));
    const char *const colon = mark ? memchr(mark, ':', (size_t)(end - mark)) : NULL;
    if (colon) {
      return text_trim((Text){colon + 1, (size_t)(end - colon - 1)});
    }
  }
  return (Text){0};
}

static size_t line_start(Text source, unsigned line) {
  Text rest = source;
  for (Text skipped; line > 1 && text_split(&rest, '\n', &skipped);) {
    line--;
  }
  return rest.data ? (size_t)(rest.data - source.data) : source.length;
}

// On the line, or in a statement that goes on to or from it.
static bool is_at(const Place *place, const Finding *finding) {
  if (finding->line == 0 || finding->line == place->line) {
    return finding->line != 0;
  }
  const Text source = place->changes.source;
  const bool is_before = finding->line < place->line;
  const size_t from =
      is_before ? finding->offset + finding->length : line_start(source, place->line);
  const size_t to = is_before ? line_start(source, place->line) : finding->offset;
  const size_t line_begin = line_start(source, is_before ? finding->line : place->line);
  if (from >= to || to > source.length) {
    return from >= to;
  }
  // A directive ends with its line, where a statement would go on.
  const Text first_line = text_trim(text_slice(source, line_begin, to));
  const Text between = text_slice(source, from, to);
  return !text_starts_with(first_line, "#") && !text_contains(between, ";") &&
         !text_contains(between, "{") && !text_contains(between, "}");
}

static void look_at(Arena *arena, const Place *place, Diagnosis *diagnosis) {
  if (!place->file) {
    return;
  }
  if (!diagnosis->path) {
    diagnosis->path = place->path;
    diagnosis->line = place->line;
  }
  array_each (const Finding, finding, &place->changes.findings) {
    if (!diagnosis->rule && finding->severity == SEVERITY_ERROR && is_at(place, finding)) {
      diagnosis->warned = WARNED_AT_CAUSE;
      diagnosis->rule = string_copy(arena, finding->rule);
    }
  }
}

// A linker names no line, so a finding on the name that it misses is at the cause.
static void look_for_findings(Arena *arena, const Tree *tree, Diagnosis *diagnosis) {
  array_each (ProjectFile *const, file, &tree->port->project.files) {
    Changes changes;
    if (!(*file)->selected || !file_is_source(*file) ||
        !port_changes(tree->port, *file, arena, &changes)) {
      continue;
    }
    array_each (const Finding, finding, &changes.findings) {
      if (finding->severity != SEVERITY_ERROR || diagnosis->rule) {
        continue;
      }
      diagnosis->warned = WARNED_ELSEWHERE;
      const Text name =
          text_slice(changes.source, finding->offset, finding->offset + finding->length);
      if (name.length > 0 &&
          (strstr(diagnosis->message, string_format(arena, "'%.*s'", TEXT_ARGS(name))) ||
           strstr(diagnosis->message, string_format(arena, "`%.*s", TEXT_ARGS(name))))) {
        diagnosis->warned = WARNED_AT_CAUSE;
        diagnosis->rule = string_copy(arena, finding->rule);
      }
    }
  }
}

const char *diagnosis_cause(Arena *arena, const char *message) {
  Buffer out = {.arena = arena};
  for (const char *at = message; *at && *at != ';' && strncmp(at, " (", 2) != 0;) {
    const bool in_word = at > message && (isalnum((unsigned char)at[-1]) || at[-1] == '_');
    const char *const close =
        !in_word && strchr("'\"`", *at) ? strchr(at + 1, *at == '`' ? '\'' : *at) : NULL;
    if (close) {
      buffer_add_string(&out, "'...'");
      at = close + 1;
    } else if (!in_word && isdigit((unsigned char)*at)) {
      buffer_add_char(&out, 'N');
      at += strspn(at, "0123456789");
    } else {
      buffer_add_char(&out, *at++);
    }
  }
  return buffer_text(&out).data;
}

Diagnosis diagnosis_read(Arena *arena, const Tree *tree, Text messages) {
  Diagnosis diagnosis = {0};
  Buffer rewritten = {.arena = arena};
  Place includer = {0}; // the last #include of the program's before the first error
  Place first = {0};
  bool is_in_first_error = false;
  for (Text line; messages.length > 0 && text_split(&messages, '\n', &line);) {
    const Place place = read_place(arena, tree, line);
    if (place.path) {
      buffer_format(&rewritten, "%.*s%s:%u%.*s\n", TEXT_ARGS(place.before), place.path, place.line,
                    TEXT_ARGS(place.after));
    } else {
      buffer_format(&rewritten, "%.*s\n", TEXT_ARGS(line));
    }
    const Text message = error_message(line);
    if (message.data || text_contains(line, ": warning")) {
      is_in_first_error = message.data && !diagnosis.message;
    }
    if (message.data && !diagnosis.message) {
      diagnosis.message = text_copy(arena, message);
      first = place;
    }
    if (place.before.length > 0) {
      includer = !diagnosis.message && place.file ? place : includer;
    } else if (is_in_first_error) {
      look_at(arena, &place, &diagnosis);
    }
  }
  diagnosis.messages = buffer_text(&rewritten);
  if (!diagnosis.message) {
    diagnosis.message = "the compiler failed without naming an error";
  }
  if (!diagnosis.path && first.path) {
    look_at(arena, &includer, &diagnosis);
  }
  if (!diagnosis.path) {
    diagnosis.path = first.path;
    diagnosis.line = first.line;
  }
  if (tree->port) {
    look_for_findings(arena, tree, &diagnosis);
  }
  diagnosis.cause = diagnosis_cause(arena, diagnosis.message);
  return diagnosis;
}
