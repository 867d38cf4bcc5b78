// Rewrites a project where it stands. An original that git cannot give back is first copied to a
// new numbered folder, so that no run replaces an earlier run's copies.
#include "port/output.h"

#include "project/git.h"
#include "project/walk.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Project *project;
  Map restorable;
  const char *backup; // made at first need
} Rewrite;

static bool is_link(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static int open_backup(Rewrite *rewrite) {
  Arena *const arena = rewrite->project->arena;
  const char *const folder = path_join(arena, rewrite->project->root, BACKUP_FOLDER);
  int error = is_link(folder) ? ELOOP : file_make_folders(folder);
  error = error ? error : file_write(path_join(arena, folder, ".gitignore"), text_of("*\n"), 0644);
  for (unsigned number = 1; !error && !rewrite->backup; number++) {
    const char *const candidate = string_format(arena, "%s/%u", folder, number);
    if (mkdir(candidate, ACCESSPERMS) == 0) {
      rewrite->backup = candidate;
    } else if (errno != EEXIST) {
      error = errno;
    }
  }
  return error;
}

static int keep_original(Rewrite *rewrite, const char *relative, mode_t mode, Arena *scratch) {
  const char *const original = path_join(scratch, rewrite->project->root, relative);
  if (map_get(&rewrite->restorable, text_of(relative)) && !is_link(original)) {
    return 0;
  }
  int error = rewrite->backup ? 0 : open_backup(rewrite);
  if (!error) {
    const char *const copy = path_join(scratch, rewrite->backup, relative);
    error = file_make_folders(path_folder(scratch, copy));
    error = error ? error : file_copy(original, copy, mode);
  }
  return error;
}

static void rewrite_file(Rewrite *rewrite, const Port *port, ProjectFile *file, Arena *scratch) {
  Arena *const arena = rewrite->project->arena;
  const bool moves = file->output != file->relative;
  Text output;
  if (file->is_linked) {
    project_fail(
        file, arena,
        "it is a link to a file outside the named folders, which --in-place does not change",
        "Name that file too.");
    return;
  }
  if (!port_output(port, file, scratch, &output)) {
    return;
  }
  int error = keep_original(rewrite, file->relative, file->mode, scratch);
  if (error) {
    project_fail(file, arena,
                 string_format(scratch,
                               "cannot keep a copy of it in " BACKUP_FOLDER
                               ", so it was not changed: %s",
                               strerror(error)),
                 "");
    return;
  }
  char real[PATH_MAX];
  const char *const path = moves ? path_join(scratch, rewrite->project->root, file->output)
                           : realpath(file->absolute, real) ? real
                                                            : file->absolute;
  error = moves && access(path, F_OK) == 0 ? EEXIST : file_write(path, output, file->mode);
  error = error || !moves || unlink(file->absolute) == 0 ? error : errno;
  if (error) {
    project_fail(file, arena, string_format(scratch, "cannot write %s: %s", path, strerror(error)),
                 "");
  }
}

static void write_added(Rewrite *rewrite, const AddedFile *added, Arena *scratch) {
  Project *const project = rewrite->project;
  const char *const path = path_join(scratch, project->root, added->output);
  const char *const folder = path_folder(scratch, path);
  Text existing;
  int error = file_read(scratch, path, LARGEST_SOURCE, &existing);
  if (!error && text_equal(existing, added->content)) {
    return;
  }
  error = is_link(folder)   ? ELOOP
          : error == ENOENT ? file_make_folders(folder)
                            : keep_original(rewrite, added->output, 0644, scratch);
  error = error ? error : file_write(path, added->content, 0644);
  if (error) {
    array_push(project->arena, &project->errors,
               string_format(project->arena, "cannot write %s: %s", path, strerror(error)));
  }
}

const char *output_write_in_place(Port *port) {
  Project *const project = &port->project;
  Rewrite rewrite = {project, git_restorable(project->arena, project->root), NULL};
  Arena *const scratch = arena_create();
  // The headers come first: a run that is killed must not leave sources that include absent ones.
  array_each (const AddedFile, added, &port->project.added) {
    write_added(&rewrite, added, scratch);
  }
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file->selected && !file->failed && file->role <= ROLE_DATA &&
        (file->changes.edits.count > 0 || file->output != file->relative)) {
      rewrite_file(&rewrite, port, file, scratch);
      arena_reset(scratch);
    }
  }
  arena_destroy(scratch);
  return rewrite.backup;
}
