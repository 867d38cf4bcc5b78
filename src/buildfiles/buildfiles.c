// This tells build files from other data by their names, and hands each to the translator of its
// kind. Makefiles and CMake files go in groups, since one sets what another uses.
#include "buildfiles/buildfiles.h"

#include "buildfiles/bundled.h"
#include "buildfiles/cmake.h"
#include "buildfiles/configured.h"
#include "buildfiles/database.h"
#include "buildfiles/make.h"
#include "buildfiles/needs.h"
#include "buildfiles/python.h"
#include "buildfiles/scripts.h"
#include "buildfiles/statics.h"
#include "changes/ignores.h"
#include "support/path.h"

#include <sys/stat.h>

// A larger file is hardly written by hand. It is copied, with a warning.
enum { LARGEST_BUILD_FILE = 4 << 20 };

typedef enum { NO_BUILD_FILE, MAKEFILE, CMAKE_FILE, PYTHON_SCRIPT, SCRIPT, OTHER_SYSTEM } BuildKind;

static const struct {
  BuildKind kind;
  const char *system;
  const char *names; // space-separated; a * stands at the start or the end
} KINDS[] = {
    {CMAKE_FILE, NULL, "CMakeLists.txt *.cmake *.cmake.in"},
    {PYTHON_SCRIPT, NULL, "*.py"},
    {SCRIPT, NULL, "*.sh *.bash *.zsh *.slurm *.sbatch *.pbs *.bat *.cmd *.ps1 Dockerfile*"},
    {MAKEFILE, NULL,
     "Makefile* makefile* GNUmakefile* Makedefs* Make.* make.* *.mk *.mak *.make *.makefile "
     "*.Makefile"},
    {OTHER_SYSTEM, "Autoconf", "configure.ac configure.in"},
    {OTHER_SYSTEM, "Meson", "meson.build"},
    {OTHER_SYSTEM, "Bazel", "BUILD BUILD.bazel"},
    {OTHER_SYSTEM, "SCons", "SConstruct SConscript"},
    {OTHER_SYSTEM, "qmake", "*.pro *.pri"},
    {OTHER_SYSTEM, "xmake", "xmake.lua"},
    {OTHER_SYSTEM, "Cargo", "build.rs"},
};

typedef struct {
  Project *project;
  Build build;
  BuildFiles makefiles;
  BuildFiles cmake_files;
  FileList opened;
} Run;

const char *buildfiles_check_architectures(Arena *arena, const char *list) {
  Text rest = text_of(list);
  Text name = rest;
  bool is_right = rest.length > 0;
  while (is_right && text_split(&rest, ',', &name)) {
    is_right = (text_is(name, "native") ||
                (text_starts_with(name, "gfx") && name.length > strlen("gfx"))) &&
               strspn(name.data, "abcdefghijklmnopqrstuvwxyz0123456789:+-") == name.length;
  }
  return is_right ? NULL
                  : string_format(arena, "--arch takes AMD GPUs, as in gfx90a,gfx1100, not '%.*s'",
                                  TEXT_ARGS(name));
}

static bool matches(Text name, Text pattern) {
  const bool is_ending = pattern.data[0] == '*';
  const bool is_start = pattern.data[pattern.length - 1] == '*';
  const Text fixed = text_slice(pattern, is_ending, pattern.length - is_start);
  return name.length >= fixed.length &&
         text_equal(is_ending  ? text_from(name, name.length - fixed.length)
                    : is_start ? text_slice(name, 0, fixed.length)
                               : name,
                    fixed);
}

static BuildKind kind_of(const ProjectFile *file, const char **system) {
  const Text name = text_of(path_name(file->absolute));
  for (size_t i = 0; i < countof(KINDS); i++) {
    Text patterns = text_of(KINDS[i].names);
    for (Text pattern; text_split(&patterns, ' ', &pattern);) {
      if (matches(name, pattern)) {
        *system = KINDS[i].system;
        return KINDS[i].kind;
      }
    }
  }
  return file->mode & S_IXUSR && !*path_extension(file->absolute) ? SCRIPT : NO_BUILD_FILE;
}

static bool is_candidate(const ProjectFile *file) {
  return file->selected && file->role == ROLE_DATA && !file->was_read && !file->is_untouched &&
         !strstr(file->absolute, "/" COMPAT_FOLDER "/") && !strstr(file->absolute, "/CMakeFiles/");
}

static void report_too_large(Arena *arena, ProjectFile *file) {
  // A large program with no extension is not the script that its mode could suggest.
  const bool is_program = file->mode & S_IXUSR && !*path_extension(file->absolute) &&
                          !text_contains_any_case(text_of(path_name(file->absolute)), "makefile");
  if (!is_program && file->changes.findings.count == 0) {
    file->changes.arena = arena;
    changes_report(
        &file->changes, (Text){0}, "not-translated", SEVERITY_WARNING,
        string_format(
            arena,
            "this file is larger than the limit of %d MiB for a build file, and was not translated",
            LARGEST_BUILD_FILE >> 20),
        "Move its generated part into a file of its own, or port it by hand.");
  }
}

// NULL if it is too large, cannot be read, is not text, or was made by CMake.
static BuildFile *open_file(Run *run, ProjectFile *file) {
  Arena *const arena = run->build.arena;
  if (file->size > LARGEST_BUILD_FILE) {
    report_too_large(arena, file);
    return NULL;
  }
  Text text;
  if (!project_text(run->project, file, arena, arena, &text)) {
    return NULL;
  }
  file->changes.arena = arena;
  file->changes.source = text;
  array_push(arena, &run->opened, file);
  if (memchr(text.data, '\0', text.length) || text_starts_with(text, "# CMAKE generated file")) {
    return NULL;
  }
  BuildFile *const opened = arena_new(arena, BuildFile, 1);
  *opened = (BuildFile){&run->build, file->absolute, &file->changes,
                        needs_of_folder(&run->build, text_of(path_folder(arena, file->absolute)))};
  return opened;
}

static void take_file(Run *run, ProjectFile *file) {
  const char *system = NULL;
  const BuildKind kind = kind_of(file, &system);
  BuildFile *const opened = kind == NO_BUILD_FILE ? NULL : open_file(run, file);
  if (!opened) {
    return;
  }
  if (kind == MAKEFILE || kind == CMAKE_FILE) {
    array_push(run->build.arena, kind == MAKEFILE ? &run->makefiles : &run->cmake_files, opened);
  } else if (kind == OTHER_SYSTEM) {
    scripts_report_build_system(opened, system);
  } else if (kind == SCRIPT) {
    scripts_note_tools(opened);
  } else if (python_builds_extension(opened->changes->source)) {
    python_translate(opened);
  } else if (string_is(path_name(file->absolute), "setup.py") &&
             (text_contains(opened->changes->source, "nvcc") ||
              text_contains(opened->changes->source, "cudart")) &&
             !python_report_own_nvcc(opened)) {
    scripts_report_build_system(opened, "Plain setuptools");
  }
}

// What a makefile includes is one too, whatever its name.
static void take_included_makefiles(Run *run) {
  Arena *const arena = run->build.arena;
  for (size_t i = 0; i < run->makefiles.count; i++) {
    const Words names = make_included_names(arena, run->makefiles.items[i]->changes->source);
    array_each (const Text, name, &names) {
      const FileList *const namesakes =
          map_get(&run->project->by_name, project_name_key(arena, text_copy(arena, *name)));
      for (size_t n = 0; namesakes && n < namesakes->count; n++) {
        BuildFile *const opened =
            is_candidate(namesakes->items[n]) ? open_file(run, namesakes->items[n]) : NULL;
        if (opened) {
          array_push(arena, &run->makefiles, opened);
        }
      }
    }
  }
}

// Where the project has a file of that name, as after a run in place, that file gets the content.
// A link of that name gives way, as compile_commands.json often is one into a build folder.
static void add_file(Run *run, const char *output, Text content) {
  Project *const project = run->project;
  ProjectFile *const existing =
      project_find(project, path_join(run->build.arena, project->root, output));
  if (!existing || !existing->selected || existing->role == ROLE_LINK) {
    array_push(run->build.arena, &run->project->added, (AddedFile){output, content});
  } else if (open_file(run, existing) && !text_equal(existing->changes.source, content)) {
    changes_replace(&existing->changes, existing->changes.source, content.data);
  }
}

static void add_database(Run *run) {
  Database database;
  // The project has reported what is wrong with it.
  const bool is_whole =
      !database_open(run->build.arena, run->build.options->compile_database, &database);
  const Text content = is_whole ? database_translate(&run->build, &database) : (Text){0};
  database_close(&database);
  const ProjectFile *const given = project_find(run->project, database.path);
  if (content.data) {
    add_file(run, given && given->selected ? given->relative : DATABASE_NAME, content);
  }
}

static bool asks_for_rdc(const Changes *changes) {
  array_each (const Edit, edit, &changes->edits) {
    if (strstr(edit->text, "-fgpu-rdc")) {
      return true;
    }
  }
  return changes->edits.count > 0 && text_contains(changes->source, "CUDA_SEPARABLE_COMPILATION");
}

// The folders whose sources may be built as relocatable device code.
static StringList rdc_folders(const Run *run) {
  StringList folders = {0};
  array_each (ProjectFile *const, file, &run->opened) {
    if (asks_for_rdc(&(*file)->changes)) {
      // An included file may serve any folder.
      const bool is_folders_own =
          text_among(text_of(path_name((*file)->absolute)),
                     "CMakeLists.txt Makefile makefile GNUmakefile setup.py");
      string_list_add(run->build.arena, &folders,
                      is_folders_own ? path_folder(run->build.arena, (*file)->absolute)
                                     : run->project->root);
    }
  }
  return folders;
}

static void read_architectures(Build *build) {
  Text list = text_of(build->options->architectures ? build->options->architectures : "");
  for (Text name; text_split(&list, ',', &name);) {
    string_list_add(build->arena, &build->architectures, text_copy(build->arena, name));
  }
}

const BuildTables *buildfiles_prepare(Project *project) {
  BuildTables *const tables = arena_new(project->arena, BuildTables, 1);
  const char *const error = build_tables_load(project->arena, project->options->rocm, tables);
  if (error) {
    array_push(project->arena, &project->errors, error);
    return NULL;
  }
  bundled_mark(project, &tables->bundled);
  FileList cmake_files = {0};
  array_each (ProjectFile *const, file, &project->files) {
    const char *system = NULL;
    if (is_candidate(*file) && (*file)->size <= LARGEST_BUILD_FILE &&
        text_among(text_of(path_extension((*file)->absolute)), ".txt .cmake") &&
        kind_of(*file, &system) == CMAKE_FILE) {
      array_push(project->arena, &cmake_files, *file);
    }
  }
  configured_find(project, &cmake_files);
  return tables;
}

void buildfiles_translate(Project *project, const BuildTables *tables) {
  if (project->options->no_build_files || !tables) {
    return;
  }
  Run run = {.project = project,
             .build = {.project = project,
                       .options = project->options,
                       .arena = project->arena,
                       .tables = *tables}};
  read_architectures(&run.build);
  needs_gather(&run.build);
  array_each (ProjectFile *const, file, &project->files) {
    if (is_candidate(*file)) {
      take_file(&run, *file);
    }
  }
  take_included_makefiles(&run);
  make_translate(&run.build, &run.makefiles);
  const BuildNeeds all = needs_of_folder(&run.build, text_of(project->root));
  const Text module = cmake_translate(&run.build, &run.cmake_files, &all);
  if (module.data) {
    add_file(&run, CMAKE_MODULE, module);
  }
  const StringList relocatable = rdc_folders(&run);
  statics_name_early(project, &relocatable);
  if (project->options->compile_database && !project->options->keep_cuda) {
    add_database(&run);
  }
  array_each (ProjectFile *const, file, &run.opened) {
    ignores_apply_to_script(project->arena, &(*file)->changes);
    changes_finish(&(*file)->changes);
  }
}
