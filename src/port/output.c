// Mirrors a port into an output folder.
#include "port/output.h"

#include "port/manifest.h"
#include "project/walk.h"
#include "support/file.h"
#include "support/parallel.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// Data above this size is mapped and not read, so that memory does not grow with it.
enum { LARGEST_READ = 1 << 20 };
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
  bool was_empty; // so nothing there needs to be looked at
  Manifest manifest;
  Map folders; // path below `folder`: "" once it is there, else what went wrong
  ARRAY(Target) targets;
  Arena **scratch;
} Tree;

typedef struct {
  Text bytes;
  void *mapping;
} Content;

static int content_load(Arena *arena, const char *path, Content *content) {
  *content = (Content){0};
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return errno;
  }
  int error = file_read_descriptor(arena, descriptor, LARGEST_READ, &content->bytes);
  struct stat status;
  if (error == EFBIG && fstat(descriptor, &status) == 0) {
    void *const mapping = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    error = mapping == MAP_FAILED ? errno : 0;
    *content = error ? (Content){0} : (Content){{mapping, (size_t)status.st_size}, mapping};
  }
  close(descriptor);
  return error;
}

static void content_release(const Content *content) {
  if (content->mapping) {
    munmap(content->mapping, content->bytes.length);
  }
}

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

typedef enum {
  EXISTING_ABSENT,
  EXISTING_SAME,
  EXISTING_OURS,
  EXISTING_EDITED,
  EXISTING_FOREIGN
} Existing;

static Existing look_at_existing(const Tree *tree, const Target *target, const char *path,
                                 Arena *arena, mode_t *mode) {
  struct stat status;
  if (tree->was_empty || lstat(path, &status) != 0) {
    return EXISTING_ABSENT;
  }
  *mode = status.st_mode & ACCESSPERMS;
  char link[PATH_MAX];
  const ssize_t link_length = S_ISLNK(status.st_mode) ? readlink(path, link, sizeof link) : -1;
  Content content = {.bytes = {link, link_length > 0 ? (size_t)link_length : 0}};
  if (link_length < 0 && (!S_ISREG(status.st_mode) || content_load(arena, path, &content) != 0)) {
    return EXISTING_FOREIGN;
  }
  const uint64_t hash = text_hash(content.bytes) + (link_length >= 0);
  content_release(&content);
  const uint64_t *const recorded = manifest_find(&tree->manifest, target->output);
  return hash == target->hash ? EXISTING_SAME
         : !recorded          ? EXISTING_FOREIGN
         : *recorded == hash  ? EXISTING_OURS
                              : EXISTING_EDITED;
}

static int write_link(const char *path, const char *link_target) {
  unlink(path);
  return symlink(link_target, path) == 0 ? 0 : errno;
}

// Returns NULL, or what went wrong.
static const char *put(const Tree *tree, Target *target, Text bytes, Arena *arena) {
  const ProjectFile *const file = target->file;
  const bool is_link = file && file->role == ROLE_LINK;
  const mode_t mode = file ? file->mode : 0644;
  const char *const path = path_join(arena, tree->folder, target->output);
  const char *const shown =
      path_join(arena, tree->port->project.request->output_folder, target->output);
  target->hash = text_hash(bytes) + is_link;
  mode_t existing_mode = mode;
  const Existing existing = look_at_existing(tree, target, path, arena, &existing_mode);
  const ProjectFile *const input = project_find(&tree->port->project, path);
  if (input && input->selected) {
    return string_format(arena, "its output, %s, would replace an input", shown);
  }
  if (existing == EXISTING_SAME) {
    target->written = true;
    return is_link || existing_mode == mode || chmod(path, mode) == 0
               ? NULL
               : string_format(arena, "cannot set the mode of %s: %s", shown, strerror(errno));
  }
  if (existing == EXISTING_EDITED && !tree->force) {
    // With nothing new to bring, the user's edit simply stays.
    return *manifest_find(&tree->manifest, target->output) == target->hash
               ? NULL
               : string_format(
                     arena,
                     "%s has been edited since it was written, and was kept; --force overwrites it",
                     shown);
  }
  if (existing == EXISTING_FOREIGN && !tree->force) {
    return string_format(arena, "%s was not written by cu2hip, and was kept; --force overwrites it",
                         shown);
  }
  const int error = is_link ? write_link(path, bytes.data) : file_write(path, bytes, mode);
  target->written = !error;
  return error ? string_format(arena, "cannot write %s: %s", shown, strerror(error)) : NULL;
}

static void write_target(const Tree *tree, size_t item, unsigned worker) {
  const Project *const project = &tree->port->project;
  Target *const target = &tree->targets.items[item];
  ProjectFile *const file = target->file;
  Arena *const scratch = tree->scratch[worker];
  if (worker == 0 && project->request->progress) {
    project->request->progress("writing", item, tree->targets.count);
  }
  Content content = {.bytes = target->content};
  const char *problem = NULL;
  if (file && file->role == ROLE_LINK) {
    content.bytes = text_of(file->link_target);
  } else if (file && file->role == ROLE_DATA && file->changes.edits.count == 0) {
    const int error = content_load(scratch, file->absolute, &content);
    problem = error ? string_format(scratch, "cannot read it: %s", strerror(error)) : NULL;
  } else if (file) {
    port_output(tree->port, file, scratch, &content.bytes);
  }
  if (!problem && !(file && file->failed)) {
    problem = put(tree, target, content.bytes, scratch);
  }
  target->problem = problem ? string_copy(tree->port->arenas.items[worker], problem) : NULL;
  content_release(&content);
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
  tree->was_empty = !file_is_folder(folder);
  char real[PATH_MAX];
  const int error = file_make_folders(folder);
  if (error || !realpath(folder, real)) {
    return string_format(arena, "cannot make the folder %s: %s", folder,
                         strerror(error ? error : errno));
  }
  tree->folder = string_copy(arena, real);
  if (string_is(tree->folder, tree->port->project.root)) {
    return string_format(
        arena, "%s is the input's own folder: to rewrite the files there, use --in-place", folder);
  }
  return manifest_read(arena, path_join(arena, folder, MANIFEST_NAME), &tree->manifest);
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
  const char *const manifest_path = path_join(arena, folder, MANIFEST_NAME);
  const int error = manifest_write(arena, manifest_path, &tree.manifest);
  if (error) {
    fail(&tree, NULL, string_format(arena, "cannot write %s: %s", manifest_path, strerror(error)));
  }
}
