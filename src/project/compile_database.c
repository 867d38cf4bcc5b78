#include "project/compile_database.h"

#include "support/file.h"
#include "support/path.h"

#include <ctype.h>
#include <jansson.h>
#include <limits.h>

enum { LARGEST_DATABASE = 1 << 30, DEEPEST_OPTIONS_FILE = 8 };

typedef struct {
  Project *project;
  const char *folder;
  CompileFlags *flags;
  bool is_cuda;
} Entry;

typedef struct {
  const char *short_name;
  const char *long_name;
  enum { USE_FOLDERS, USE_FLAG, USE_PATH_FLAG, USE_LANGUAGE, USE_OPTIONS_FILES } use;
  const char *for_clang;
} CompilerOption;

static const CompilerOption OPTIONS[] = {
    {"-I", "--include-path", USE_FOLDERS, NULL},
    {"-iquote", "-iquote", USE_FOLDERS, NULL},
    {"-isystem", "--system-include", USE_PATH_FLAG, "-isystem"},
    {"-include", "--pre-include", USE_PATH_FLAG, "-include"},
    {"-D", "--define-macro", USE_FLAG, "-D"},
    {"-U", "--undefine-macro", USE_FLAG, "-U"},
    {"-std", "--std", USE_FLAG, "-std="},
    {"-x", "--x", USE_LANGUAGE, NULL},
    {"-optf", "--options-file", USE_OPTIONS_FILES, NULL},
};

StringList compile_database_split(Arena *arena, Text command) {
  StringList words = {0};
  Buffer word = {.arena = arena};
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i <= command.length; i++) {
    const char character = (char)(i < command.length ? command.data[i] : '\0');
    if (i == command.length || (!quote && isspace((unsigned char)character))) {
      if (in_word) {
        array_push(arena, &words, text_copy(arena, buffer_text(&word)));
      }
      word.length = 0;
      in_word = false;
      continue;
    }
    in_word = true;
    if (character == '\\' && i + 1 < command.length &&
        (!quote || (quote == '"' && strchr("\"\\$`", command.data[i + 1])))) {
      buffer_add_char(&word, command.data[++i]);
    } else if (quote ? character == quote : character == '"' || character == '\'') {
      quote = (char)(quote ? 0 : character);
    } else {
      buffer_add_char(&word, character);
    }
  }
  return words;
}

// The value of the option at `*at`, joined (-Idir, --name=dir) or in the next word. Else NULL.
static const char *value_of(const StringList *words, size_t *at, const char *short_name,
                            const char *long_name) {
  const char *const word = words->items[*at];
  if (string_is(word, short_name) || string_is(word, long_name)) {
    return *at + 1 < words->count ? words->items[++*at] : NULL;
  }
  const char *const name = text_starts_with(text_of(word), long_name)    ? long_name
                           : text_starts_with(text_of(word), short_name) ? short_name
                                                                         : NULL;
  if (!name) {
    return NULL;
  }
  const char *const rest = word + strlen(name);
  return *rest == '=' ? rest + 1 : strlen(name) == 2 ? rest : NULL;
}

static void read_words(Entry *entry, const StringList *words, unsigned depth);

static void read_options_file(Entry *entry, const char *name, unsigned depth) {
  Arena *const arena = entry->project->arena;
  const char *const path = path_join(arena, entry->folder, name);
  Text text;
  const int error = file_read(arena, path, LARGEST_SOURCE, &text);
  if (error) {
    string_list_add(arena, &entry->project->errors,
                    string_format(arena, "cannot read %s, which the compile database names: %s",
                                  path, strerror(error)));
  } else if (depth < DEEPEST_OPTIONS_FILE) {
    const StringList words = compile_database_split(arena, encoding_plain(arena, text));
    read_words(entry, &words, depth + 1);
  }
}

static void apply_option(Entry *entry, const CompilerOption *option, const char *value,
                         unsigned depth) {
  Arena *const arena = entry->project->arena;
  if (option->use == USE_LANGUAGE) {
    entry->is_cuda = text_among(text_of(value), "cu cuda");
  } else if (option->use == USE_FLAG || option->use == USE_PATH_FLAG) {
    array_push(
        arena, &entry->flags->flags,
        string_format(arena, "%s%s", option->for_clang,
                      option->use == USE_FLAG ? value : path_join(arena, entry->folder, value)));
  } else {
    // nvcc takes lists with commas.
    Text list = text_of(value);
    for (Text piece; text_split(&list, ',', &piece);) {
      if (option->use == USE_OPTIONS_FILES) {
        read_options_file(entry, text_copy(arena, piece), depth);
      } else {
        project_add_include_folder(entry->project, entry->flags,
                                   path_join(arena, entry->folder, text_copy(arena, piece)));
      }
    }
  }
}

static void read_words(Entry *entry, const StringList *words, unsigned depth) {
  for (size_t at = 0; at < words->count; at++) {
    if (words->items[at][0] == '@') {
      read_options_file(entry, words->items[at] + 1, depth);
    }
    for (size_t i = 0; i < countof(OPTIONS); i++) {
      const char *const value = value_of(words, &at, OPTIONS[i].short_name, OPTIONS[i].long_name);
      if (value) {
        apply_option(entry, &OPTIONS[i], value, depth);
        break;
      }
    }
  }
}

static StringList words_of(Arena *arena, const json_t *object) {
  const char *const command = json_string_value(json_object_get(object, "command"));
  const json_t *const arguments = json_object_get(object, "arguments");
  StringList words = {0};
  for (size_t i = 0; i < json_array_size(arguments); i++) {
    const char *const word = json_string_value(json_array_get(arguments, i));
    array_push(arena, &words, string_copy(arena, word ? word : ""));
  }
  return words.count == 0 && command ? compile_database_split(arena, text_of(command)) : words;
}

static bool read_entry(Project *project, const char *base, const json_t *object) {
  Arena *const arena = project->arena;
  const char *const folder = json_string_value(json_object_get(object, "directory"));
  const char *const name = json_string_value(json_object_get(object, "file"));
  if (!folder || !name) {
    return false;
  }
  Entry entry = {project, path_join(arena, base, folder), arena_new(arena, CompileFlags, 1), false};
  const char *const path = path_join(arena, entry.folder, name);
  char real[PATH_MAX];
  ProjectFile *const file = project_find(project, realpath(path, real) ? real : path);
  const StringList words = words_of(arena, object);
  read_words(&entry, &words, 0);
  if (file && !file->compile_flags && file->role <= ROLE_DATA) {
    file->compile_flags = entry.flags;
    file->role = entry.is_cuda ? ROLE_CUDA_UNIT : file->role;
  }
  return true;
}

void compile_database_read(Project *project, const char *path) {
  Arena *const arena = project->arena;
  path = file_is_folder(path) ? path_join(arena, path, "compile_commands.json") : path;
  Text text;
  const int error = file_read(arena, path, LARGEST_DATABASE, &text);
  if (error) {
    array_push(arena, &project->errors,
               string_format(arena, "cannot read %s: %s", path, strerror(error)));
    return;
  }
  text = encoding_plain(arena, text);
  json_error_t problem;
  json_t *const entries = json_loadb(text.data, text.length, 0, &problem);
  if (!json_is_array(entries)) {
    array_push(arena, &project->errors,
               entries ? string_format(arena, "%s: a compile database is a JSON array", path)
                       : string_format(arena, "%s:%d: %s", path, problem.line, problem.text));
  }
  const char *const base = path_folder(arena, path_absolute(arena, path));
  for (size_t i = 0; i < json_array_size(entries); i++) {
    if (!read_entry(project, base, json_array_get(entries, i))) {
      array_push(
          arena, &project->errors,
          string_format(arena, "%s: entry %zu lacks \"directory\" or \"file\"", path, i + 1));
    }
  }
  json_decref(entries);
}
