// support/ini_file.h reads the lines of the file. This checks each key and its value, and stops at
// the first that is wrong.
#include "verify/settings.h"

#include "command/words.h"
#include "support/file.h"
#include "support/ini_file.h"
#include "support/path.h"

#include <errno.h>

enum { SETTINGS_VERSION = 1, LARGEST_FILE = 1 << 20, LONGEST_TIMEOUT = 1000000 };

static const char *set_count(Arena *arena, const char *value, unsigned *count) {
  char *end = NULL;
  const unsigned long number = strtoul(value, &end, 10);
  *count = (unsigned)number;
  return *end || number < 1 || number > LONGEST_TIMEOUT
             ? string_format(arena, "'%s' is not a whole number from 1 to %d", value,
                             LONGEST_TIMEOUT)
             : NULL;
}

static const char *check_version(Arena *arena, const char *value) {
  unsigned version = 0;
  const char *const problem = set_count(arena, value, &version);
  return problem || version <= SETTINGS_VERSION
             ? problem
             : string_format(arena, "version %u needs a newer cu2hip; this one reads %d", version,
                             SETTINGS_VERSION);
}

static const char *add_words(Arena *arena, const char *value, StringList *words) {
  const char *const trouble = words_split(arena, text_of(value), words);
  return trouble ? string_format(arena,
                                 "%s: put it in quotes if it is meant as text. No shell runs here, "
                                 "and `input = FILE` gives the standard input",
                                 trouble)
                 : NULL;
}

// A number may stand in quotes or before a # comment, as it may in .cu2hip.ini.
static const char *bare_number(Arena *arena, const char *value) {
  StringList words = {0};
  return !words_split(arena, text_of(value), &words) && words.count == 1 ? words.items[0] : value;
}

static const char *set(Arena *arena, Settings *settings, const char *key, const char *value) {
  if (string_is(key, "sources")) {
    return add_words(arena, value, &settings->sources);
  }
  if (string_is(key, "flags")) {
    return add_words(arena, value, &settings->flags);
  }
  if (string_is(key, "arguments")) {
    return add_words(arena, value, &settings->arguments);
  }
  if (string_is(key, "skip-arch")) {
    return add_words(arena, value, &settings->skipped_architectures);
  }
  if (text_among(text_of(key), "version timeout tolerance absolute-tolerance")) {
    value = bare_number(arena, value);
  }
  if (string_is(key, "version")) {
    return check_version(arena, value);
  }
  if (string_is(key, "input")) {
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

// Each line that continues a value counts as the key repeated.
static const char *apply(Arena *arena, Settings *settings, const IniSetting *setting) {
  const char *problem = *setting->section ? "this file has no sections" : NULL;
  Text rest = text_of(*setting->value ? setting->value : "\n");
  for (Text line; !problem && text_split(&rest, '\n', &line);) {
    problem = set(arena, settings, setting->key, text_copy(arena, line));
  }
  return problem;
}

const char *settings_read(Arena *arena, const char *folder, Settings *settings) {
  const char *const path = path_join(arena, folder, SETTINGS_FILE);
  Text content;
  const int error = file_read(arena, path, LARGEST_FILE, &content);
  if (error) {
    return error == ENOENT ? NULL : string_format(arena, "%s: %s", path, strerror(error));
  }
  IniSettings lines = {0};
  // A # is no comment after a value, since a pattern under `ignore` may hold one.
  const unsigned bad_line = ini_file_parse(arena, content, ";", &lines);
  array_each (const IniSetting, setting, &lines) {
    const char *const problem = setting == lines.items && !string_is(setting->key, "version")
                                    ? "the file must start with 'version = 1'"
                                    : apply(arena, settings, setting);
    if (problem) {
      return string_format(arena, "%s:%u: %s", path, setting->line, problem);
    }
  }
  return bad_line ? string_format(arena, "%s:%u: expected KEY = VALUE", path, bad_line) : NULL;
}
