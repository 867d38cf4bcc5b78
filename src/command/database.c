// Jansson parses the file. This checks the entries against the format, and splits their commands.
#include "command/database.h"

#include "command/compiler.h"
#include "command/words.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

#include <ctype.h>

enum { LARGEST_DATABASE = 1 << 30 };

// C:/build, C:\build or \\server\build. Here such a path would pass for a relative one.
static bool is_windows_path(const char *path) {
  return (isalpha((unsigned char)path[0]) && path[1] == ':') || path[0] == '\\';
}

static StringList words_of(Arena *arena, const json_t *object) {
  const char *const command = json_string_value(json_object_get(object, "command"));
  const json_t *const arguments = json_object_get(object, "arguments");
  StringList words = {0};
  for (size_t i = 0; i < json_array_size(arguments); i++) {
    const char *const word = json_string_value(json_array_get(arguments, i));
    array_push(arena, &words, string_copy(arena, word ? word : ""));
  }
  if (words.count == 0 && command) {
    words_split(arena, text_of(command), &words);
  }
  return words;
}

// Returns NULL, or what is wrong with the entry.
static const char *add_entry(Arena *arena, Database *database, json_t *object) {
  const char *const folder = json_string_value(json_object_get(object, "directory"));
  const char *const file = json_string_value(json_object_get(object, "file"));
  if (!folder || !file) {
    return "lacks \"directory\" or \"file\"";
  }
  if (is_windows_path(folder) || is_windows_path(file)) {
    return string_format(arena,
                         "has the Windows path %s: make the database again on this machine, or "
                         "give its flags with -I and -D",
                         is_windows_path(folder) ? folder : file);
  }
  DatabaseEntry entry = {
      .folder = path_real(arena, path_join(arena, path_folder(arena, database->path), folder)),
      .file = string_copy(arena, file),
      .words = words_of(arena, object),
      .json = object};
  entry.problem =
      compiler_open_options_files(arena, entry.folder, &entry.words, &database->options_files);
  array_push(arena, &database->entries, entry);
  return NULL;
}

const char *database_open(Arena *arena, const char *path, Database *database) {
  path = file_is_folder(path) ? path_join(arena, path, DATABASE_NAME) : path;
  *database = (Database){.path = path_real(arena, path)};
  Text text;
  const int error = file_read(arena, path, LARGEST_DATABASE, &text);
  if (error) {
    return string_format(arena, "cannot read %s: %s", path, strerror(error));
  }
  text = encoding_plain(arena, text);
  json_error_t syntax;
  database->json = json_loadb(text.data, text.length, 0, &syntax);
  if (!json_is_array(database->json)) {
    return database->json ? string_format(arena, "%s: a compile database is a JSON array", path)
                          : string_format(arena, "%s:%d: %s", path, syntax.line, syntax.text);
  }
  for (size_t i = 0; i < json_array_size(database->json); i++) {
    const char *const problem = add_entry(arena, database, json_array_get(database->json, i));
    if (problem) {
      database->entries.count = 0;
      return string_format(arena, "%s: entry %zu %s", path, i + 1, problem);
    }
  }
  return NULL;
}

void database_close(Database *database) {
  json_decref(database->json);
  database->json = NULL;
}
