#include "verify/settings.h"

#include "command/words.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <ini.h>

enum { SETTINGS_VERSION = 1, LARGEST_FILE = 1 << 20, LONGEST_TIMEOUT = 1000000 };

typedef struct {
  Arena *arena;
  Settings *settings;
  Text rest;
  unsigned line;
  unsigned version;
  const char *problem;
  unsigned problem_line;
} Reader;

static void complain(Reader *reader, const char *problem) {
  if (problem && !reader->problem) {
    reader->problem = problem;
    reader->problem_line = reader->line;
  }
}

// Feeds inih, which would cut a long line in two and does not say which line it is at.
static char *read_line(char *into, int size, void *context) {
  Reader *const reader = context;
  Text line;
  if (reader->problem || !text_split(&reader->rest, '\n', &line)) {
    return NULL;
  }
  reader->line++;
  if (line.length >= (size_t)size) {
    complain(reader, "the line is too long: go on in an indented one");
    return NULL;
  }
  memcpy(into, line.data, line.length);
  into[line.length] = '\0';
  return into;
}

static const char *set_count(Arena *arena, const char *value, unsigned *count) {
  char *end = NULL;
  const unsigned long number = strtoul(value, &end, 10);
  *count = (unsigned)number;
  return *end || number < 1 || number > LONGEST_TIMEOUT
             ? string_format(arena, "'%s' is not a whole number from 1 to %d", value,
                             LONGEST_TIMEOUT)
             : NULL;
}

static const char *set_version(Reader *reader, const char *value) {
  const char *const problem = set_count(reader->arena, value, &reader->version);
  return problem || reader->version <= SETTINGS_VERSION
             ? problem
             : string_format(reader->arena, "version %u needs a newer cu2hip; this one reads %d",
                             reader->version, SETTINGS_VERSION);
}

static const char *set(Arena *arena, Settings *settings, const char *key, const char *value) {
  if (string_is(key, "sources")) {
    words_split(arena, text_of(value), &settings->sources);
  } else if (string_is(key, "flags")) {
    words_split(arena, text_of(value), &settings->flags);
  } else if (string_is(key, "arguments")) {
    words_split(arena, text_of(value), &settings->arguments);
  } else if (string_is(key, "skip-arch")) {
    words_split(arena, text_of(value), &settings->skipped_architectures);
  } else if (string_is(key, "input")) {
    settings->input = value;
  } else if (string_is(key, "compile-only")) {
    settings->compile_only = value;
    return *value ? NULL : "compile-only takes the reason why the program cannot be run";
  } else if (string_is(key, "timeout")) {
    return set_count(arena, value, &settings->timeout);
  } else if (string_is(key, "tolerance")) {
    return comparison_parse_tolerance(arena, value, &settings->comparison.relative);
  } else if (string_is(key, "absolute-tolerance")) {
    return comparison_parse_tolerance(arena, value, &settings->comparison.absolute);
  } else if (string_is(key, "ignore")) {
    array_push(arena, &settings->comparison.ignored, value);
    return comparison_check_pattern(arena, value);
  } else {
    return string_format(arena,
                         "unknown key '%s'; there are sources, flags, arguments, input, timeout, "
                         "tolerance, absolute-tolerance, ignore, skip-arch and compile-only",
                         key);
  }
  return NULL;
}

static int take_entry(void *context, const char *section, const char *key, const char *value) {
  Reader *const reader = context;
  if (string_is(key, "version")) {
    complain(reader, set_version(reader, value));
  } else if (!reader->version) {
    complain(reader, "the file must start with 'version = 1'");
  } else if (*section) {
    complain(reader, "this file has no sections");
  } else {
    complain(reader, set(reader->arena, reader->settings, key, string_copy(reader->arena, value)));
  }
  return 1;
}

const char *settings_read(Arena *arena, const char *folder, Settings *settings) {
  const char *const path = path_join(arena, folder, SETTINGS_FILE);
  Text content;
  const int error = file_read(arena, path, LARGEST_FILE, &content);
  if (error) {
    return error == ENOENT ? NULL : string_format(arena, "%s: %s", path, strerror(error));
  }
  Reader reader = {.arena = arena, .settings = settings, .rest = encoding_plain(arena, content)};
  const int malformed_line = ini_parse_stream(read_line, &reader, take_entry, &reader);
  if (malformed_line > 0) {
    return string_format(arena, "%s:%d: expected KEY = VALUE", path, malformed_line);
  }
  return reader.problem
             ? string_format(arena, "%s:%u: %s", path, reader.problem_line, reader.problem)
             : NULL;
}
