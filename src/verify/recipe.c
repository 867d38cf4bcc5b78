// Each source of a recipe comes down to compiler commands: a database has them, make prints them,
// and for a bare folder one is made up. unit.c reads each command.
#include "verify/recipe.h"

#include "command/compiler.h"
#include "command/database.h"
#include "command/words.h"
#include "project/own_files.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/settings.h"

#include <dirent.h>
#include <glob.h>
#include <sys/stat.h>

#define MAKEFILE_NAMES "GNUmakefile makefile Makefile"
enum { DRY_RUN_SECONDS = 120 };

typedef struct {
  Arena *arena;
  const RecipeRequest *request;
  Recipe *recipe;
  StringList flags; // the request's, with options files opened
} Reader;

typedef struct {
  StringList files;
  StringList folders;
} Listing;

// Sorted, without hidden names, links to folders and `skipped_folder`.
static Listing list_folder(Arena *arena, const char *folder, const char *skipped_folder) {
  Listing listing = {0};
  DIR *const stream = opendir(folder);
  for (const struct dirent *entry = stream ? readdir(stream) : NULL; entry;
       entry = readdir(stream)) {
    const char *const path = path_join(arena, folder, entry->d_name);
    struct stat status;
    if (entry->d_name[0] == '.' || lstat(path, &status) != 0) {
      continue;
    }
    if (file_is_regular(path)) {
      array_push(arena, &listing.files, path);
    } else if (S_ISDIR(status.st_mode) && !string_is(path_absolute(arena, path), skipped_folder)) {
      array_push(arena, &listing.folders, path);
    }
  }
  if (stream) {
    closedir(stream);
  }
  string_list_sort(&listing.files);
  string_list_sort(&listing.folders);
  return listing;
}

static const char *find_named(const Listing *listing, const char *names) {
  array_each (const char *const, path, &listing->files) {
    if (text_among(text_of(path_name(*path)), names)) {
      return *path;
    }
  }
  return NULL;
}

void recipe_find_programs(Arena *arena, const char *folder, const char *skipped_folder,
                          StringList *programs) {
  const Listing listing = list_folder(arena, folder, skipped_folder);
  bool is_program =
      find_named(&listing, MAKEFILE_NAMES " CMakeLists.txt " DATABASE_NAME " " SETTINGS_FILE);
  array_each (const char *const, path, &listing.files) {
    is_program |= unit_language_of(*path) != LANGUAGE_NONE;
  }
  if (is_program) {
    string_list_add(arena, programs, folder);
    return;
  }
  array_each (const char *const, path, &listing.folders) {
    recipe_find_programs(arena, *path, skipped_folder, programs);
  }
}

static bool has_unit(const Recipe *recipe, const char *source) {
  array_each (const Unit, unit, &recipe->units) {
    if (string_is(unit->source, source)) {
      return true;
    }
  }
  return false;
}

// Takes what a compiler is given in `folder`. A source counts once, as it is first compiled.
static void add_command(const Reader *reader, const char *folder, const StringList *arguments) {
  Arena *const arena = reader->arena;
  Recipe *const recipe = reader->recipe;
  Unit shared = {0};
  StringList sources = {0};
  unit_read_arguments(arena, &shared, folder, arguments, &sources);
  unit_read_arguments(arena, &shared, reader->request->folder, &reader->flags, &sources);
  array_each (const char *const, name, &shared.libraries) {
    string_list_add(arena, &recipe->libraries, *name);
  }
  array_each (const char *const, path, &shared.library_folders) {
    string_list_add(arena, &recipe->library_folders, *path);
  }
  array_each (const char *const, source, &sources) {
    if (!has_unit(recipe, *source)) {
      Unit unit = shared;
      unit.source = *source;
      unit.language = shared.language ? shared.language : unit_language_of(*source);
      array_push(arena, &recipe->units, unit);
    }
  }
}

static bool is_compiler(const char *word) {
  Text name = text_of(path_name(word));
  while (name.length > 0 && strchr("-.0123456789", name.data[name.length - 1])) {
    name.length--;
  }
  const char *const dash = memrchr(name.data, '-', name.length);
  if (dash) {
    name = text_slice(name, (size_t)(dash + 1 - name.data), name.length);
  }
  return word[0] != '-' && !strchr(word, '=') &&
         text_among(name,
                    "nvcc hipcc nvc nvc++ gcc g++ cc c++ CC clang clang++ icc icpc icx icpx mpicc "
                    "mpicxx mpic++ mpiCC");
}

// The compiler may stand behind variables or a launcher such as ccache.
// Returns NULL, or why its command cannot be read.
static const char *add_if_compiler(const Reader *reader, const char *folder,
                                   const StringList *words) {
  for (size_t i = 0; i < words->count; i++) {
    if (is_compiler(words->items[i])) {
      StringList arguments = {.items = words->items + i + 1, .count = words->count - i - 1};
      const char *const problem =
          compiler_open_options_files(reader->arena, folder, &arguments, &(StringList){0});
      add_command(reader, folder, &arguments);
      return problem;
    }
  }
  return NULL;
}

// Follows make's "Entering directory" and "Leaving directory" lines. False for any other command.
static bool follow_make(Arena *arena, const StringList *words, StringList *folders) {
  if (words->count != 4 || !string_is(words->items[2], "directory")) {
    return false;
  }
  if (string_is(words->items[1], "Entering")) {
    array_push(arena, folders, words->items[3]);
  } else if (string_is(words->items[1], "Leaving") && folders->count > 1) {
    folders->count--;
  }
  return true;
}

static const char *make_complaint(Arena *arena, const ProcessResult *result) {
  if (result->start_error || result->timed_out) {
    return result->timed_out ? "it did not end" : strerror(result->start_error);
  }
  const char *const stars = strstr(result->errors.data, "*** ");
  const char *const start = stars ? stars + strlen("*** ") : result->errors.data;
  return text_copy(arena, (Text){start, strcspn(start, "\n")});
}

static const char *read_makefile(const Reader *reader, const char *makefile) {
  Arena *const arena = reader->arena;
  const char *const top = reader->request->folder;
  // Without --old-file, --always-make would really run a rule that makes the Makefile itself.
  const char *const command[] = {"make",       "--dry-run",         "--always-make",
                                 "--old-file", path_name(makefile), "--print-directory",
                                 NULL};
  const ProcessResult result = process_run(
      arena, &(ProcessRequest){.arguments = command,
                               .environment = (const char *const[]){"LC_ALL=C", "MAKEFLAGS=", NULL},
                               .folder = top,
                               .time_limit_seconds = DRY_RUN_SECONDS});
  if (result.status != 0) {
    return string_format(arena, "make's dry run failed: %s", make_complaint(arena, &result));
  }
  StringList folders = {0};
  array_push(arena, &folders, top);
  const char *folder = top;
  Text rest = result.output;
  StringList words;
  const char *problem = NULL;
  for (bool ends_line; !problem && words_next_command(arena, &rest, &words, &ends_line);) {
    if (words.count == 2 && string_is(words.items[0], "cd")) {
      folder = path_join(arena, folder, words.items[1]);
    } else if (!follow_make(arena, &words, &folders)) {
      problem = add_if_compiler(reader, folder, &words);
    }
    folder = ends_line ? folders.items[folders.count - 1] : folder;
  }
  return problem;
}

// An entry counts if its file is in the program's folder, or if the database is the program's own.
static const char *read_database(const Reader *reader, const char *path, bool is_own) {
  Arena *const arena = reader->arena;
  Database database;
  const char *const problem = database_open(arena, path, &database);
  database_close(&database);
  if (problem) {
    return problem;
  }
  array_each (const DatabaseEntry, entry, &database.entries) {
    const char *const file =
        path_in_real_folder(arena, path_join(arena, entry->folder, entry->file));
    if (is_own || path_is_within(file, reader->request->folder)) {
      if (entry->problem) {
        return entry->problem;
      }
      add_command(reader, entry->folder, &entry->words);
    }
  }
  if (reader->recipe->units.count == 0) {
    return string_format(arena, "the compile database %s has no entry for its sources", path);
  }
  // A database names every folder by its whole path. Those of the project lie around the database.
  const char *const project =
      path_common_folder(arena, path_folder(arena, database.path), reader->request->folder);
  array_each (Unit, unit, &reader->recipe->units) {
    array_each (IncludeFolder, folder, &unit->include_folders) {
      folder->is_local |= !string_is(project, "/") && path_is_within(folder->path, project);
    }
  }
  return NULL;
}

static const char *read_listed_sources(const Reader *reader) {
  Arena *const arena = reader->arena;
  const char *const folder = reader->request->folder;
  Buffer escaped = {.arena = arena};
  for (const char *at = folder; *at; at++) {
    buffer_format(&escaped, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
  }
  StringList sources = {0};
  array_each (const char *const, pattern, reader->request->sources) {
    glob_t found;
    if (glob(path_join(arena, buffer_text(&escaped).data, *pattern), 0, NULL, &found) != 0) {
      return string_format(arena, SETTINGS_FILE ": no file matches '%s'", *pattern);
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
      array_push(arena, &sources, string_copy(arena, found.gl_pathv[i]));
    }
    globfree(&found);
  }
  add_command(reader, folder, &sources);
  return NULL;
}

// Every source below the folder, with the folder and each one named "include" to search.
static void collect_sources(const Reader *reader, const char *folder, StringList *arguments) {
  Arena *const arena = reader->arena;
  const Listing listing = list_folder(arena, folder, reader->request->skipped_folder);
  const bool is_earlier_output = !string_is(folder, reader->request->folder) &&
                                 file_is_regular(path_join(arena, folder, MANIFEST_NAME));
  if (is_earlier_output || string_is(path_name(folder), "CMakeFiles")) {
    return;
  }
  if (string_is(folder, reader->request->folder) || string_is(path_name(folder), "include")) {
    words_add(arena, arguments, "-I", path_relative(arena, folder, reader->request->folder));
  }
  words_append(arena, arguments, &listing.files);
  array_each (const char *const, path, &listing.folders) {
    collect_sources(reader, *path, arguments);
  }
}

static const char *read_units(const Reader *reader) {
  Arena *const arena = reader->arena;
  const RecipeRequest *const request = reader->request;
  if (request->sources->count > 0) {
    return read_listed_sources(reader);
  }
  if (request->compile_database) {
    return read_database(reader, request->compile_database, false);
  }
  static const char *const DATABASES[] = {DATABASE_NAME, "build/" DATABASE_NAME};
  for (size_t i = 0; i < countof(DATABASES); i++) {
    const char *const path = path_join(arena, request->folder, DATABASES[i]);
    if (file_is_regular(path)) {
      return read_database(reader, path, true);
    }
  }
  const Listing listing = list_folder(arena, request->folder, request->skipped_folder);
  const char *const makefile = find_named(&listing, MAKEFILE_NAMES);
  if (makefile) {
    return read_makefile(reader, makefile);
  }
  StringList arguments = {0};
  collect_sources(reader, request->folder, &arguments);
  add_command(reader, request->folder, &arguments);
  return NULL;
}

const char *recipe_read(Arena *arena, const RecipeRequest *request, Recipe *recipe) {
  *recipe = (Recipe){0};
  Reader reader = {arena, request, recipe, *request->flags};
  const char *problem =
      compiler_open_options_files(arena, request->folder, &reader.flags, &(StringList){0});
  problem = problem ? problem : read_units(&reader);
  if (problem) {
    return problem;
  }
  array_each (const Unit, unit, &recipe->units) {
    if (!file_is_regular(unit->source)) {
      return string_format(arena, "its build needs %s, which is not there",
                           path_relative(arena, unit->source, request->folder));
    }
  }
  return recipe->units.count > 0 ? NULL : "its build compiles no C, C++ or CUDA source";
}
