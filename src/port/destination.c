// This has the three cases of the rule in destination.h, in its order: results, output folders and
// inputs.
#include "port/destination.h"

#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MARK_REACH = 512 };

void inputs_add(Arena *arena, Inputs *inputs, const char *path) {
  *map_slot(arena, &inputs->paths, text_of(path_real(arena, path))) = inputs;
}

static void add_all(Arena *arena, Inputs *inputs, const StringList *paths) {
  array_each (const char *const, path, paths) {
    inputs_add(arena, inputs, *path);
  }
}

void inputs_add_project(Arena *arena, Inputs *inputs, const Project *project) {
  add_all(arena, inputs, &project->request->paths);
  add_all(arena, inputs, &project->settings_files);
  if (project->request->output_folder) {
    inputs_add(arena, inputs, project->request->output_folder);
  }
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->was_read) {
      inputs_add(arena, inputs, (*file)->absolute);
    }
  }
}

static bool is_among(Arena *arena, const Inputs *inputs, const char *real) {
  while (!map_get(&inputs->paths, text_of(real))) {
    if (text_among(text_of(real), "/ .")) {
      return false;
    }
    real = path_folder(arena, real);
  }
  return true;
}

// Whether the file is empty, or an earlier result.
static bool is_replaceable(Arena *arena, const char *path, const char *mark) {
  FileView view;
  if (file_view_open(arena, path, &view) != 0) {
    return false;
  }
  const Text start = {view.bytes.data,
                      view.bytes.length < MARK_REACH ? view.bytes.length : MARK_REACH};
  const bool replaceable = start.length == 0 || (mark && text_contains(start, mark));
  file_view_close(&view);
  return replaceable;
}

static bool is_standard_output(const char *path) {
  return string_is(path, "-") || string_is(path, "/dev/stdout");
}

// These stand for a stream that is open already, even where that leads to a plain file.
static bool names_descriptor(const char *path) {
  return is_standard_output(path) || text_starts_with(text_of(path), "/dev/fd/") ||
         string_is(path, "/dev/stderr");
}

const char *destination_check(Arena *arena, const Destination *destination) {
  const char *const path = destination->path;
  if (names_descriptor(path)) {
    return NULL;
  }
  const char *const real = path_real(arena, path);
  if (destination->mark && project_role_for(real) <= ROLE_HEADER) {
    return string_format(arena, "%s is a source, so no result is written there: name another file",
                         path);
  }
  if (destination->inputs && file_is_regular(real) && is_among(arena, destination->inputs, real) &&
      !is_replaceable(arena, real, destination->mark)) {
    return string_format(
        arena, "%s is among the inputs, and was kept: name another file for the result", path);
  }
  return NULL;
}

static int write_stream(const char *path, Text content) {
  const int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (descriptor < 0) {
    return errno;
  }
  const int error = file_write_descriptor(descriptor, content);
  close(descriptor);
  return error;
}

static int write_new(Arena *arena, const char *path, Text content) {
  const mode_t mask = umask(0);
  umask(mask);
  const int error = file_make_folders(path_folder(arena, path));
  return error ? error : file_write(path, content, 0666 & ~mask);
}

static int write_named(Arena *arena, const char *path, Text content) {
  struct stat status;
  if (stat(path, &status) != 0) {
    return write_new(arena, path, content);
  }
  if (!S_ISREG(status.st_mode) || names_descriptor(path)) {
    return write_stream(path, content);
  }
  const char *const real = path_real(arena, path);
  const int error = file_write(real, content, status.st_mode & ALLPERMS);
  if (!error) {
    file_give_owner(real, &status);
  }
  return error;
}

const char *destination_print(Arena *arena, Text content) {
  const int error = file_write_descriptor(STDOUT_FILENO, content);
  return error ? string_format(arena, "cannot write standard output: %s", strerror(error)) : NULL;
}

const char *destination_write(Arena *arena, const Destination *destination, Text content) {
  if (is_standard_output(destination->path)) {
    return destination_print(arena, content);
  }
  const char *const refusal = destination_check(arena, destination);
  const int error = refusal ? 0 : write_named(arena, destination->path, content);
  return error ? string_format(arena, "cannot write %s: %s", destination->path, strerror(error))
               : refusal;
}

const char *destination_mirror(Arena *arena, const Manifest *manifest, const OutputFile *file,
                               bool force, bool *holds, uint64_t *hash) {
  const char *const path = path_join(arena, manifest->folder, file->path);
  const uint64_t *const recorded = manifest_find(manifest, file->path);
  const Existing existing = manifest_look(arena, path);
  *hash = manifest_hash(file->content, file->is_link);
  if (existing.is_readable && existing.hash == *hash) {
    *holds = true;
    return file->is_link || existing.mode == file->mode || chmod(path, file->mode) == 0
               ? NULL
               : string_format(arena, "cannot set the mode of %s: %s", file->shown,
                               strerror(errno));
  }
  if (existing.is_there && !force && !(recorded && existing.is_readable)) {
    return string_format(arena, "%s was not written by cu2hip, and was kept; --force overwrites it",
                         file->shown);
  }
  if (existing.is_there && !force && *recorded != existing.hash) {
    // With nothing new to bring, the user's edit simply stays.
    return *recorded == *hash
               ? NULL
               : string_format(
                     arena,
                     "%s has been edited since it was written, and was kept; --force overwrites it",
                     file->shown);
  }
  int error = manifest_announce(arena, manifest, file->path, *hash);
  if (!error) {
    error = file->is_link ? file_write_link(path, file->content.data)
                          : file_write(path, file->content, file->mode);
  }
  *holds = !error;
  return error ? string_format(arena, "cannot write %s: %s", file->shown, strerror(error)) : NULL;
}

// The status is taken first, so that a change after the hash was tested still shows in it.
static int read_unchanged(Arena *arena, const char *path, uint64_t hash, struct stat *status,
                          Text *bytes) {
  if (stat(path, status) != 0) {
    return errno == ENOENT ? ESTALE : errno;
  }
  const int error =
      S_ISREG(status->st_mode) ? file_read(arena, path, LARGEST_SOURCE, bytes) : ESTALE;
  return error || text_hash(*bytes) == hash ? error : ESTALE;
}

int destination_back_up(Arena *arena, const char *from, const char *copy, uint64_t hash) {
  struct stat status;
  Text bytes = {0};
  int error = read_unchanged(arena, from, hash, &status, &bytes);
  error = error ? error : file_write(copy, bytes, status.st_mode & ACCESSPERMS);
  if (!error) {
    file_give_owner(copy, &status);
  }
  return error;
}

int destination_rewrite(Arena *arena, const char *from, const char *to, uint64_t hash,
                        Text content) {
  const bool moves = !string_is(from, to);
  // An interrupted run, or one at the same time, may have done a part of this or all of it.
  const Existing target = manifest_look(arena, moves ? to : path_real(arena, to));
  const bool is_written = target.is_readable && target.hash == manifest_hash(content, false);
  if (is_written && (!moves || access(from, F_OK) != 0)) {
    return 0;
  }
  struct stat status;
  int error = read_unchanged(arena, from, hash, &status, &(Text){0});
  if (!error && !is_written) {
    error = moves && target.is_there
                ? EEXIST
                : file_write_like(moves ? to : path_real(arena, to), content, from, &status);
  }
  return error || !moves || unlink(from) == 0 ? error : errno;
}

const char *destination_explain(int error) {
  return error == ESTALE  ? "it changed while it was being translated"
         : error == EPERM ? "this user may not replace it and keep its owner"
                          : strerror(error);
}
