// This runs the translator on a program with the flags of its build, and maps paths between the
// original and the translation.
#include "verify/tree.h"

#include "buildfiles/needs.h"
#include "command/words.h"
#include "port/output.h"
#include "support/path.h"

#include <pthread.h>

// A translation forks its parsers and uses every core, so one runs at a time.
static pthread_mutex_t translating = PTHREAD_MUTEX_INITIALIZER;

Tree tree_original(Arena *arena, const char *program_folder, const Recipe *recipe) {
  const char *top = program_folder;
  array_each (const Unit, unit, &recipe->units) {
    top = path_common_folder(arena, top, path_folder(arena, unit->source));
    array_each (const IncludeFolder, folder, &unit->include_folders) {
      top = folder->is_local ? path_common_folder(arena, top, folder->path) : top;
    }
  }
  return (Tree){.top = top, .folder = top};
}

// Tells the translator how the program is compiled. Headers outside its tree stay as they are.
static Options *options_for(Arena *arena, const Options *given, const Recipe *recipe,
                            const char *top) {
  Options *const options = arena_new(arena, Options, 1);
  *options = *given;
  options->no_build_files = true;
  options->include_folders = options->defines = options->undefines = (StringList){0};
  const Unit *lead = recipe->units.items;
  array_each (const Unit, unit, &recipe->units) {
    lead = lead->language != LANGUAGE_CUDA && unit->language == LANGUAGE_CUDA ? unit : lead;
    array_each (const IncludeFolder, folder, &unit->include_folders) {
      if (path_is_within(folder->path, top)) {
        string_list_add(arena, &options->include_folders, folder->path);
      }
    }
  }
  if (lead) {
    array_each (const char *const, macro, &lead->macros) {
      string_list_add(arena, (*macro)[1] == 'D' ? &options->defines : &options->undefines,
                      *macro + 2);
    }
    options->standard = lead->language == LANGUAGE_C ? NULL : lead->standard;
  }
  return options;
}

unsigned tree_least_standard(Arena *arena, const Project *project) {
  Build build = {.project = project, .options = project->options, .arena = arena};
  if (build_tables_load(arena, project->options->rocm, &build.tables)) {
    return 0;
  }
  needs_gather(&build);
  return needs_of_folder(&build, text_of(project->root)).standard;
}

static const char *first_problem(Arena *arena, const Project *project) {
  if (project->errors.count > 0) {
    return string_copy(arena, project->errors.items[0]);
  }
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->selected && (*file)->failed && (*file)->changes.findings.count > 0) {
      return string_format(arena, "%s: %s", (*file)->path,
                           (*file)->changes.findings.items[0].message);
    }
  }
  return NULL;
}

const char *tree_translate(Arena *arena, const Options *options, const char *program_folder,
                           const Recipe *recipe, const char *into, const char *skipped_folder,
                           Tree *tree) {
  const char *const top = tree_original(arena, program_folder, recipe).top;
  ProjectRequest *const request = arena_new(arena, ProjectRequest, 1);
  *request = (ProjectRequest){.options = options_for(arena, options, recipe, top),
                              .output_folder = skipped_folder,
                              .bring_headers = true};
  words_add(arena, &request->paths, program_folder);
  array_each (const Unit, unit, &recipe->units) {
    string_list_add(arena, &request->paths, unit->source);
    array_each (const char *const, header, &unit->forced_headers) {
      if (path_is_within(*header, top)) {
        string_list_add(arena, &request->paths, *header);
      }
    }
  }

  pthread_mutex_lock(&translating);
  *tree = (Tree){.top = top, .folder = into, .port = port_run(request)};
  const Project *const project = &tree->port->project;
  if (project->root && project->errors.count == 0) {
    tree->top = path_common_folder(arena, top, project->root);
    tree->least_standard = tree_least_standard(arena, project);
    // Programs run in their own folders, so their data is not copied. Nor are build files used.
    // The compat headers of an earlier translation count as data, and are needed.
    array_each (ProjectFile *const, file, &project->files) {
      (*file)->selected &=
          (*file)->role != ROLE_DATA || strstr((*file)->absolute, "/" COMPAT_FOLDER "/");
    }
    output_write_tree(
        tree->port, path_join(arena, into, path_relative(arena, project->root, tree->top)), false);
  }
  pthread_mutex_unlock(&translating);
  return first_problem(arena, project);
}

const char *tree_translate_whole(Arena *arena, const Options *options, const char *folder,
                                 const char *into, const char *skipped_folder, Tree *tree) {
  ProjectRequest *const request = arena_new(arena, ProjectRequest, 1);
  *request = (ProjectRequest){.options = options, .output_folder = skipped_folder};
  words_add(arena, &request->paths, folder);
  pthread_mutex_lock(&translating);
  *tree = (Tree){.top = folder, .folder = into, .port = port_run(request)};
  if (tree->port->project.errors.count == 0) {
    output_write_tree(tree->port, into, false);
  }
  pthread_mutex_unlock(&translating);
  return first_problem(arena, &tree->port->project);
}

void tree_destroy(Tree *tree) {
  if (tree->port) {
    port_destroy(tree->port);
  }
  tree->port = NULL;
}

const char *tree_build_path(Arena *arena, const Tree *tree, const char *original) {
  const ProjectFile *const file = tree->port ? project_find(&tree->port->project, original) : NULL;
  if (file && file->output) {
    original = path_join(arena, tree->port->project.root, file->output);
  }
  return path_is_within(original, tree->top) ? path_relative(arena, original, tree->top) : original;
}

ProjectFile *tree_origin(Arena *arena, const Tree *tree, const char *build_path) {
  const char *const path = path_join(arena, tree->folder, build_path);
  if (!tree->port || !path_is_within(path, tree->folder)) {
    return NULL;
  }
  const Project *const project = &tree->port->project;
  const char *const output = path_relative(
      arena, path_join(arena, tree->top, path_relative(arena, path, tree->folder)), project->root);
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->selected && (*file)->output && string_is((*file)->output, output)) {
      return *file;
    }
  }
  return NULL;
}
