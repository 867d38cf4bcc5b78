// git lists the files that may bear on the named ones. Where it knows none, the usual include
// folders above a file are tried.
#include "project/neighbours.h"

#include "command/words.h"
#include "project/git.h"
#include "support/file.h"
#include "support/path.h"

struct Neighbours {
  const char *top; // of git's work tree, else the current folder
  bool is_repository;
  bool is_listed;
  Map tracked;  // file name: StringList of paths below the top, until that name is first wanted
  Map endings;  // "/folder/name.h": StringList of absolute paths, until they are added
  Map searched; // the names whose bodies have been looked for
};

static struct Neighbours *neighbours_of(Project *project) {
  if (!project->neighbours) {
    Arena *const arena = project->arena;
    const char *const top = git_top(arena, project->root);
    project->neighbours = arena_new(arena, struct Neighbours, 1);
    *project->neighbours = (struct Neighbours){.top = top ? top : path_absolute(arena, "."),
                                               .is_repository = top != NULL};
  }
  return project->neighbours;
}

// What git prints, or nothing. A run that reads git's index asks about that same index.
static Text ask_git(Project *project, Arena *arena, const StringList *question) {
  const struct Neighbours *const neighbours = neighbours_of(project);
  if (!neighbours->is_repository) {
    return (Text){0};
  }
  StringList arguments = {0};
  words_add(arena, &arguments, "-C", neighbours->top);
  words_append(arena, &arguments, question);
  return git_run(arena, project->request->reader ? NULL : neighbours->top, &arguments).output;
}

static void add_to_list(Arena *arena, Map *lists, Text key, const char *path) {
  void **const slot = map_slot(arena, lists, key);
  StringList *const list = *slot = *slot ? *slot : arena_new(arena, StringList, 1);
  array_push(arena, list, path);
}

// The list of this key, which is empty from then on, so that no path is gone through twice.
static StringList take_list(const Map *lists, const char *key) {
  StringList *const list = map_get(lists, text_of(key));
  const StringList taken = list ? *list : (StringList){0};
  if (list) {
    *list = (StringList){0};
  }
  return taken;
}

static void list_tracked(Project *project, struct Neighbours *neighbours) {
  Arena *const arena = project->arena;
  neighbours->is_listed = true;
  StringList question = {0};
  words_add(arena, &question, "ls-files", "-z", "--recurse-submodules");
  Text paths = ask_git(project, arena, &question);
  for (Text path; text_split(&paths, '\0', &path);) {
    // The stand-ins of --keep-cuda have the names of other libraries' headers.
    if (!text_contains(path, COMPAT_FOLDER "/")) {
      add_to_list(arena, &neighbours->tracked, text_of(path_name(path.data)), path.data);
    }
  }
}

static void add_context(Project *project, const char *absolute, FileRole role) {
  if (!project_find(project, absolute)) {
    project_add(project, string_copy(project->arena, absolute), role, 0644);
  }
}

static void add_from_disk(Project *project, const char *absolute, FileRole role) {
  if (file_is_regular(absolute)) {
    add_context(project, absolute, role);
  }
}

void neighbours_add_headers(Project *project, Arena *scratch, const ProjectFile *from,
                            const char *name) {
  struct Neighbours *const neighbours = neighbours_of(project);
  if (!neighbours->is_listed) {
    list_tracked(project, neighbours);
  }
  const StringList namesakes = take_list(&neighbours->tracked, path_name(name));
  array_each (const char *const, path, &namesakes) {
    const char *const absolute = path_join(project->arena, neighbours->top, *path);
    for (const char *slash = absolute; slash; slash = strchr(slash + 1, '/')) {
      add_to_list(project->arena, &neighbours->endings, text_of(slash), absolute);
    }
  }
  const StringList fitting = take_list(&neighbours->endings, path_join(scratch, "/", name));
  array_each (const char *const, absolute, &fitting) {
    // A reader has files that the disk lacks.
    (project->request->reader ? add_context : add_from_disk)(project, *absolute, ROLE_HEADER);
  }
  // What git does not know may still lie in the usual places.
  static const char *const USUAL[] = {".", "include", "inc", "common"};
  for (const char *folder = from->absolute;
       !string_is(folder, neighbours->top) && path_is_within(folder, neighbours->top);) {
    folder = path_folder(scratch, folder);
    for (size_t i = 0; i < countof(USUAL); i++) {
      add_from_disk(project, path_join(scratch, path_join(scratch, folder, USUAL[i]), name),
                    ROLE_HEADER);
    }
  }
}

// util.cu and its like, beside util.h.
static void add_same_stem(Project *project, Arena *scratch, const ProjectFile *header) {
  static const char *const EXTENSIONS[] = {".cu", ".cpp", ".cc", ".cxx", ".c"};
  const int stem = (int)(strlen(header->absolute) - strlen(path_extension(header->absolute)));
  for (size_t i = 0; i < countof(EXTENSIONS); i++) {
    const char *const path =
        string_format(scratch, "%.*s%s", stem, header->absolute, EXTENSIONS[i]);
    add_from_disk(project, path, project_role_for(path));
  }
}

void neighbours_add_definitions(Project *project, Arena *scratch, const FileList *files) {
  StringList arguments = {0};
  words_add(scratch, &arguments, "grep", "--cached", "--no-color", "-lzwFI");
  const size_t fixed_count = arguments.count;
  array_each (ProjectFile *, file, files) {
    array_each (const OwnName, own, &(*file)->summary.own_names) {
      if (own->what != DECLARES_PROTOTYPE || own->scope != SCOPE_GLOBAL ||
          !mapping_find(project->mappings, own->name)) {
        continue;
      }
      void **const slot = map_slot(project->arena, &neighbours_of(project)->searched, own->name);
      if (!*slot) {
        *slot = *file;
        array_push(scratch, &arguments, string_format(scratch, "-e%.*s", TEXT_ARGS(own->name)));
        add_same_stem(project, scratch, *file);
      }
    }
  }
  if (arguments.count == fixed_count) {
    return;
  }
  const struct Neighbours *const neighbours = neighbours_of(project);
  Text paths = ask_git(project, scratch, &arguments);
  for (Text path; text_split(&paths, '\0', &path);) {
    if (project_role_for(path.data) <= ROLE_HEADER) {
      add_from_disk(project, path_join(scratch, neighbours->top, path.data),
                    project_role_for(path.data));
    }
  }
}
