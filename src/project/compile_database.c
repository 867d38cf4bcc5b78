// Of a command's options, a parse needs the include folders, the macros, the standard and the
// language. This keeps those, in the spelling that clang takes.
#include "project/compile_database.h"

#include "command/compiler.h"
#include "command/database.h"
#include "support/file.h"
#include "support/path.h"

static void add_flag(Arena *arena, CompileFlags *flags, const char *name, const char *value) {
  array_push(arena, &flags->flags, string_format(arena, "%s%s", name, value));
}

// Returns whether the command compiles its file as CUDA, whatever the extension.
static bool read_flags(Project *project, const DatabaseEntry *entry, CompileFlags *flags) {
  Arena *const arena = project->arena;
  bool is_cuda = false;
  const CompilerOptions options = compiler_read_options(arena, &entry->words);
  array_each (const CompilerOption, option, &options) {
    const char *const value = option->value;
    switch (option->kind) {
    case COMPILER_INCLUDE_FOLDER:
      project_add_include_folder(project, flags, path_join(arena, entry->folder, value));
      break;
    case COMPILER_SYSTEM_FOLDER:
      add_flag(arena, flags, "-isystem", path_join(arena, entry->folder, value));
      break;
    case COMPILER_FORCED_HEADER: {
      // One that is not in the command's folder is found on the include path.
      const char *const path = path_join(arena, entry->folder, value);
      add_flag(arena, flags, "-include", file_is_regular(path) ? path : value);
      break;
    }
    case COMPILER_DEFINE:
      add_flag(arena, flags, "-D", value);
      break;
    case COMPILER_UNDEFINE:
      add_flag(arena, flags, "-U", value);
      break;
    case COMPILER_STANDARD:
      add_flag(arena, flags, "-std=", value);
      break;
    case COMPILER_LANGUAGE:
      is_cuda = text_among(text_of(value), "cu cuda");
      break;
    default:
      break;
    }
  }
  return is_cuda;
}

// Returns whether the entry is about a file of the project.
static bool apply_entry(Project *project, const DatabaseEntry *entry) {
  Arena *const arena = project->arena;
  // The include folders of every entry count, since a header has no entry of its own.
  CompileFlags *const flags = arena_new(arena, CompileFlags, 1);
  const bool is_cuda = read_flags(project, entry, flags);
  ProjectFile *const file =
      project_find_real(project, arena, path_join(arena, entry->folder, entry->file));
  if (file && !file->compile_flags && file->role <= ROLE_DATA) {
    file->compile_flags = flags;
    file->role = is_cuda ? ROLE_CUDA_UNIT : file->role;
    if (entry->problem) {
      string_list_add(arena, &project->errors, entry->problem);
    }
  }
  return file != NULL;
}

// A hook may name only headers, or a unit that is newer than the database. That is no sign of a
// wrong database, as long as its own files are on this machine.
static bool should_match(const Project *project, const char *first_file) {
  bool has_unit = false;
  array_each (ProjectFile *const, file, &project->files) {
    has_unit |= (*file)->role <= ROLE_HOST_UNIT;
  }
  return (has_unit && !project->request->looks_around) || !file_is_regular(first_file);
}

void compile_database_read(Project *project, const char *path) {
  Arena *const arena = project->arena;
  Database database;
  const char *const problem = database_open(arena, path, &database);
  database_close(&database);
  if (problem) {
    array_push(arena, &project->errors, problem);
    return;
  }
  array_push(arena, &project->settings_files, database.path);
  array_each (const char *const, file, &database.options_files) {
    array_push(arena, &project->settings_files, *file);
  }
  bool matches = false;
  array_each (const DatabaseEntry, entry, &database.entries) {
    matches |= apply_entry(project, entry);
  }
  if (matches || database.entries.count == 0) {
    return;
  }
  const char *const first =
      path_join(arena, database.entries.items[0].folder, database.entries.items[0].file);
  if (should_match(project, first)) {
    array_push(
        arena, &project->warnings,
        string_format(arena,
                      "the compile database %s has no entry for any of these files (its first is "
                      "for %s): if it comes from another machine or checkout, make it again here",
                      path, first));
  }
}
