// This resolves each #include as a compiler would, and falls back on a search by name. All walks
// over the graph are one breadth-first search, `spread`.
#include "project/graph.h"

#include "project/by_name.h"
#include "project/git.h"
#include "project/neighbours.h"
#include "project/walk.h"
#include "support/path.h"

#include <ctype.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static bool can_be_included(const ProjectFile *file) {
  return file->role <= ROLE_DATA;
}

// The file at this path: the project's if it is known, else what the disk has.
static ProjectFile *file_at(Project *project, const char *absolute, bool known_only) {
  ProjectFile *file = project_find(project, absolute);
  if (file && file->role != ROLE_LINK) {
    return can_be_included(file) ? file : NULL;
  }
  char real[PATH_MAX];
  struct stat status;
  if ((known_only && !file) || stat(absolute, &status) != 0 || !S_ISREG(status.st_mode) ||
      !realpath(absolute, real)) {
    return NULL;
  }
  file = project_find(project, real);
  return file ? file
              : project_add(project, string_copy(project->arena, absolute), ROLE_HEADER,
                            status.st_mode & ACCESSPERMS);
}

static ProjectFile *search_folders(Project *project, Arena *scratch, const StringList *folders,
                                   const char *name) {
  ProjectFile *found = NULL;
  for (size_t i = 0; i < folders->count && !found; i++) {
    found = file_at(project, path_join(scratch, folders->items[i], name), false);
  }
  return found;
}

static const MappingEntry *toolkit_header(const Project *project, Arena *scratch,
                                          const char *name) {
  const MappingEntry *const entry = mapping_find_header(project->mappings, text_of(name));
  if (entry) {
    return entry;
  }
  char *const lower = string_copy(scratch, name);
  for (char *at = lower; *at; at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  // The toolkit is also named by its whole path: /usr/local/cuda/include/cuda.h
  const char *const folder = name[0] == '/' ? strstr(lower, "/include/") : NULL;
  return mapping_find_header(
      project->mappings,
      text_of(folder && strstr(lower, "/cuda") < folder ? folder + strlen("/include/") : lower));
}

// Whether a build would likely find `target` under this name: from a folder above the including
// file, or from an include folder in one.
static bool is_on_likely_path(Arena *scratch, const ProjectFile *target, const ProjectFile *from,
                              const char *name) {
  const Text path = text_of(target->absolute);
  const char *folder = path_join(
      scratch,
      text_copy(scratch,
                text_slice(path, 0, path.length > strlen(name) ? path.length - strlen(name) : 1)),
      ".");
  folder = text_among(text_of(path_name(folder)), "include inc includes")
               ? path_folder(scratch, folder)
               : folder;
  return path_is_within(from->absolute, folder);
}

static void resolve(Project *project, Arena *scratch, const ProjectFile *file, Include *include) {
  char *const name = string_copy(scratch, include->written);
  for (char *slash = name; (slash = strchr(slash, '\\'));) {
    *slash = '/';
  }
  if (!*name || strstr(name, COMPAT_FOLDER "/")) {
    return;
  }
  const char *const beside = path_join(scratch, path_folder(scratch, file->absolute), name);
  const bool is_absolute = name[0] == '/';
  ProjectFile *target =
      include->quoted || is_absolute ? file_at(project, beside, is_absolute) : NULL;
  if (!target && !is_absolute && file->compile_flags) {
    target = search_folders(project, scratch, &file->compile_flags->include_folders, name);
  }
  if (!target && !is_absolute) {
    target = search_folders(project, scratch, &project->include_folders, name);
  }
  // A header that includes its own name wraps the system's.
  target = target == file ? NULL : target;
  const MappingEntry *const toolkit = target ? NULL : toolkit_header(project, scratch, name);
  if (!target && include->quoted && !toolkit) {
    target = by_name_any_case(project, scratch, file, beside);
  }
  // <vector> and <math.h> are the system's whatever the project holds.
  const bool may_guess =
      include->quoted || (!toolkit && *path_extension(name) &&
                          access(path_join(scratch, "/usr/include", name), F_OK) != 0);
  if (!target && !is_absolute && may_guess) {
    if (project->request->looks_around) {
      neighbours_add_headers(project, scratch, file, name);
    }
    target = by_name_nearest(project, scratch, file, name);
    target =
        target || toolkit ? target : map_get(&project->templates, project_name_key(scratch, name));
    target = target && toolkit && !is_on_likely_path(scratch, target, file, name) ? NULL : target;
    include->is_guess = target != NULL;
  }
  include->target = target;
  include->toolkit = target && !include->is_guess ? NULL : toolkit;
}

void graph_resolve_includes(Project *project, ProjectFile *file, Arena *scratch) {
  array_each (Include, include, &file->summary.includes) {
    resolve(project, scratch, file, include);
    ProjectFile *const target = include->target;
    if (!target || include->is_test) {
      continue;
    }
    if (target->role == ROLE_DATA && !target->was_read) {
      target->role = ROLE_HEADER;
    }
    if (target->includers.count == 0 ||
        target->includers.items[target->includers.count - 1] != file) {
      array_push(project->arena, &target->includers, file);
    }
  }
}

typedef enum { DOWN, UP } Direction;

static void visit(Arena *arena, FileList *list, bool *seen, ProjectFile *file) {
  if (file && !seen[file->number]) {
    seen[file->number] = true;
    array_push(arena, list, file);
  }
}

// Extends a list with all that its files reach in at most `steps` includes, the nearest first.
static FileList spread(Arena *arena, const Project *project, FileList list, Direction direction,
                       size_t steps) {
  bool *const seen = arena_new(arena, bool, project->files.count);
  for (size_t i = 0; i < list.count; i++) {
    seen[list.items[i]->number] = true;
  }
  for (size_t i = 0, step_end = 0; i < list.count; i++) {
    if (i == step_end && steps-- == 0) {
      break;
    }
    step_end = i == step_end ? list.count : step_end;
    const ProjectFile *const file = list.items[i];
    const size_t count = direction == UP ? file->includers.count : file->summary.includes.count;
    for (size_t j = 0; j < count; j++) {
      const Include *const include = direction == UP ? NULL : &file->summary.includes.items[j];
      visit(arena, &list, seen,
            !include           ? file->includers.items[j]
            : include->is_test ? NULL
                               : include->target);
    }
  }
  return list;
}

static FileList list_of(Arena *arena, ProjectFile *file) {
  FileList list = {0};
  array_push(arena, &list, file);
  return list;
}

FileList graph_included(Arena *arena, const Project *project, ProjectFile *file) {
  return spread(arena, project, list_of(arena, file), DOWN, GRAPH_DEEPEST_INCLUDE);
}

FileList graph_including(Arena *arena, const Project *project, ProjectFile *file) {
  return spread(arena, project, list_of(arena, file), UP, GRAPH_DEEPEST_INCLUDE);
}

FileList graph_related(Arena *arena, const Project *project, ProjectFile *file) {
  return spread(arena, project, graph_including(arena, project, file), DOWN, GRAPH_DEEPEST_INCLUDE);
}

FileList graph_of_includers(Arena *arena, const Project *project, ProjectFile *file) {
  FileList includers = {0};
  array_each (ProjectFile *const, includer, &file->includers) {
    array_push(arena, &includers, *includer);
  }
  const FileList starts = includers.count
                              ? spread(arena, project, includers, UP, GRAPH_DEEPEST_INCLUDE)
                              : list_of(arena, file);
  return spread(arena, project, starts, DOWN, GRAPH_DEEPEST_INCLUDE);
}

// The tops of the repositories that hold the named files. It is empty if one of them is in none.
static StringList repositories_of(Arena *scratch, const FileList *files) {
  StringList tops = {0};
  array_each (ProjectFile *const, file, files) {
    const char *const top = git_top(scratch, path_folder(scratch, (*file)->absolute));
    if (!top) {
      return (StringList){0};
    }
    string_list_add(scratch, &tops, top);
  }
  return tops;
}

static bool lies_outside(Arena *scratch, const ProjectFile *file, const StringList *tops) {
  array_each (const char *const, top, tops) {
    if (path_is_within(path_real(scratch, file->absolute), *top)) {
      return false;
    }
  }
  return tops->count > 0;
}

static void bring_headers(Project *project, Arena *scratch) {
  FileList named = {0};
  for (size_t i = 0; i < project->files.count; i++) {
    if (project->files.items[i]->is_named) {
      array_push(scratch, &named, project->files.items[i]);
    }
  }
  const StringList tops =
      project->request->keeps_to_repository ? repositories_of(scratch, &named) : (StringList){0};
  const FileList brought = spread(scratch, project, named, DOWN, SIZE_MAX);
  const char *const current = path_absolute(scratch, ".");
  StringList outside = {0};
  array_each (ProjectFile *const, file, &brought) {
    const char *const shown = path_relative(scratch, (*file)->absolute, current);
    if ((*file)->selected || !walk_admits(project->options, shown, (*file)->absolute)) {
      continue;
    }
    (*file)->is_untouched = walk_copies(project->options, shown, (*file)->absolute);
    (*file)->selected = !lies_outside(scratch, *file, &tops);
    if (!(*file)->selected) {
      array_push(scratch, &outside, shown);
    }
  }
  if (outside.count > 0) {
    const char *const more =
        outside.count > 1 ? string_format(scratch, " and %zu more", outside.count - 1) : "";
    array_push(project->arena, &project->warnings,
               string_format(project->arena,
                             "headers outside the repository were left as they are (%s%s): name "
                             "them to have them translated too",
                             outside.items[0], more));
  }
}

static void warn_of_depth(Project *project, Arena *scratch) {
  FileList roots = {0};
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->includers.count == 0) {
      array_push(scratch, &roots, *file);
    }
  }
  const size_t within = spread(scratch, project, roots, DOWN, GRAPH_DEEPEST_INCLUDE).count;
  const FileList all = spread(scratch, project, roots, DOWN, GRAPH_DEEPEST_INCLUDE + 1);
  if (all.count > within) {
    array_push(project->arena, &project->warnings,
               string_format(project->arena,
                             "%s lies more than %d includes deep, which compilers refuse: it was "
                             "translated without knowledge of the files that far above it",
                             all.items[within]->path, GRAPH_DEEPEST_INCLUDE));
  }
}

void graph_finish(Project *project) {
  Arena *const scratch = arena_create();
  FileList nested = {0};
  for (size_t i = 0; i < project->files.count; i++) {
    project->files.items[i]->is_conditional = project->files.items[i]->includers.count > 0;
  }
  for (size_t i = 0; i < project->files.count; i++) {
    array_each (const Include, include, &project->files.items[i]->summary.includes) {
      if (include->target && !include->is_test) {
        include->target->is_conditional &= include->is_conditional;
        if (include->is_nested && !include->target->is_nested) {
          include->target->is_nested = true;
          array_push(scratch, &nested, include->target);
        }
      }
    }
  }
  nested = spread(scratch, project, nested, DOWN, SIZE_MAX);
  for (size_t i = 0; i < nested.count; i++) {
    nested.items[i]->is_nested = true;
  }
  warn_of_depth(project, scratch);
  if (project->request->bring_headers) {
    bring_headers(project, scratch);
  }
  arena_destroy(scratch);
}
