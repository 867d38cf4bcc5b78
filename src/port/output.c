// Mirrors a port into an output folder. The folders are made first, then the files are written on
// all threads, and last the manifest records them.
#include "port/output.h"

#include "port/destination.h"
#include "support/file.h"
#include "support/parallel.h"
#include "support/path.h"

#include <errno.h>

enum { NEIGHBOURS = 32 };

typedef struct {
  ProjectFile *file; // NULL for an added file
  const char *output;
  Text content; // of an added file
  uint64_t hash;
  bool written;
  const char *problem;
} Target;

typedef struct {
  Port *port;
  const char *folder; // real path
  bool force;
  Manifest manifest;
  Map folders; // path below `folder`: "" once it is there, else what went wrong
  ARRAY(Target) targets;
  Arena **scratch;
} Tree;

// Makes a folder and those above it, and refuses one that is a link, which could lead anywhere.
// Returns "" or what went wrong.
static const char *make_folder(Tree *tree, const char *relative, mode_t mode) {
  Arena *const arena = tree->port->project.arena;
  const char *problem = string_is(relative, ".") ? "" : map_get(&tree->folders, text_of(relative));
  if (problem) {
    return problem;
  }
  problem = make_folder(tree, path_folder(arena, relative), ACCESSPERMS);
  const char *const path = path_join(arena, tree->folder, relative);
  struct stat status;
  if (!*problem && mkdir(path, mode | S_IRWXU) != 0) {
    if (errno != EEXIST) {
      problem = string_format(arena, "cannot make the folder %s: %s", path, strerror(errno));
    } else if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
      problem =
          string_format(arena, "%s is in the way: it is a link or a file, not a folder", path);
    }
  }
  *map_slot(arena, &tree->folders, text_of(relative)) = string_copy(arena, problem);
  return problem;
}

// Returns NULL, or what went wrong.
static const char *put(const Tree *tree, Target *target, Text bytes, Arena *arena) {
  const Project *const project = &tree->port->project;
  const ProjectFile *const file = target->file;
  const OutputFile output = {.path = target->output,
                             .shown =
                                 path_join(arena, project->request->output_folder, target->output),
                             .content = bytes,
                             .mode = file ? file->mode : 0644,
                             .is_link = file && file->role == ROLE_LINK};
  const ProjectFile *const input =
      project_find(project, path_join(arena, tree->folder, target->output));
  if (input && input->selected) {
    return string_format(arena, "its output, %s, would replace an input", output.shown);
  }
  return destination_mirror(arena, &tree->manifest, &output, tree->force, &target->written,
                            &target->hash);
}

static void write_target(const Tree *tree, size_t item, unsigned worker) {
  const Project *const project = &tree->port->project;
  Target *const target = &tree->targets.items[item];
  ProjectFile *const file = target->file;
  Arena *const scratch = tree->scratch[worker];
  if (worker == 0 && project->request->progress) {
    project->request->progress("writing", item, tree->targets.count);
  }
  FileView content = {.bytes = target->content};
  const char *problem = NULL;
  if (file && file->role == ROLE_LINK) {
    content.bytes = text_of(file->link_target);
  } else if (file && file->role == ROLE_DATA && file->changes.edits.count == 0) {
    const int error = file_view_open(scratch, file->absolute, &content);
    problem = error ? string_format(scratch, "cannot read it: %s", strerror(error)) : NULL;
  } else if (file) {
    port_output(tree->port, file, scratch, &content.bytes);
  }
  if (!problem && !(file && file->failed)) {
    problem = put(tree, target, content.bytes, scratch);
  }
  target->problem = problem ? string_copy(tree->port->arenas.items[worker], problem) : NULL;
  file_view_close(&content);
  arena_reset(scratch);
}

// Neighbours go to one job, since the system locks a folder for each file that it gets.
static void write_neighbours(void *context, size_t run, unsigned worker) {
  const Tree *const tree = context;
  for (size_t item = run * NEIGHBOURS; item < (run + 1) * NEIGHBOURS && item < tree->targets.count;
       item++) {
    write_target(tree, item, worker);
  }
}

static void fail(const Tree *tree, ProjectFile *file, const char *problem) {
  Project *const project = &tree->port->project;
  if (file) {
    project_fail(file, project->arena, problem, "");
  } else {
    string_list_add(project->arena, &project->errors, problem);
  }
}

static void add_target(Tree *tree, Target target) {
  Arena *const arena = tree->port->project.arena;
  const char *const problem = make_folder(tree, path_folder(arena, target.output), ACCESSPERMS);
  if (*problem) {
    fail(tree, target.file, problem);
  } else {
    array_push(arena, &tree->targets, target);
  }
}

static void plan(Tree *tree) {
  const Project *const project = &tree->port->project;
  Map added = {0};
  array_each (const AddedFile, file, &tree->port->project.added) {
    *map_slot(project->arena, &added, text_of(file->output)) = tree;
    add_target(tree, (Target){.output = file->output, .content = file->content});
  }
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (!file->selected || file->failed || file->role == ROLE_SPECIAL ||
        map_get(&added, text_of(file->output))) {
      continue;
    }
    if (file->role != ROLE_FOLDER) {
      add_target(tree, (Target){.file = file, .output = file->output});
    } else if (project->options->include_globs.count == 0) {
      const char *const problem = make_folder(tree, file->output, file->mode);
      if (*problem) {
        fail(tree, NULL, problem);
      }
    }
  }
}

// Returns NULL, or what went wrong.
static const char *open_tree(Tree *tree, const char *folder) {
  Arena *const arena = tree->port->project.arena;
  const int error = file_make_folders(folder);
  if (error) {
    return string_format(arena, "cannot make the folder %s: %s", folder, strerror(error));
  }
  tree->folder = path_real(arena, folder);
  if (string_is(tree->folder, tree->port->project.root)) {
    return string_format(
        arena, "%s is the input's own folder: to rewrite the files there, use --in-place", folder);
  }
  return manifest_open(arena, tree->folder, &tree->manifest);
}

void output_write_tree(Port *port, const char *folder, bool force) {
  Arena *const arena = port->project.arena;
  const unsigned jobs = port->project.options->jobs;
  Tree tree = {.port = port, .force = force, .scratch = arena_new(arena, Arena *, jobs)};
  const char *const problem = open_tree(&tree, folder);
  if (problem) {
    fail(&tree, NULL, problem);
    return;
  }
  plan(&tree);
  for (unsigned job = 0; job < jobs; job++) {
    tree.scratch[job] = arena_create();
  }
  parallel_for((tree.targets.count + NEIGHBOURS - 1) / NEIGHBOURS, jobs, write_neighbours, &tree);
  for (unsigned job = 0; job < jobs; job++) {
    arena_destroy(tree.scratch[job]);
  }
  array_each (const Target, target, &tree.targets) {
    if (target->problem) {
      fail(&tree, target->file, target->problem);
    }
    if (target->written) {
      manifest_set(arena, &tree.manifest, target->output, target->hash);
    }
  }
  const char *const unrecorded = manifest_close(arena, &tree.manifest);
  if (unrecorded) {
    fail(&tree, NULL, unrecorded);
  }
}
