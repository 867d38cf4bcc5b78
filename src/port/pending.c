// The content of step N is the file N of the pending folder, and is removed once the step is done.
// The plan is a list of fields that each end in a NUL: a heading, then for each step its kind and
// hash, its old path and its new path. Taking a step twice does no harm.
#include "port/pending.h"

#include "port/destination.h"
#include "project/own_files.h"
#include "support/path.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1, LARGEST_FILE = 1 << 30 };

static const char *below_root(const Pending *pending, Arena *arena, const char *path) {
  return path_join(arena, pending->root, path);
}

static const char *content_path(const Pending *pending, Arena *arena, size_t step) {
  return below_root(pending, arena, string_format(arena, PENDING_FOLDER "/%zu", step));
}

// The heading ties a plan to the very folder that this user's run made. A plan that came with a
// checkout or an archive must not decide what is written.
static const char *heading(const Pending *pending) {
  struct stat status;
  const bool is_ours = lstat(below_root(pending, pending->arena, PENDING_FOLDER), &status) == 0 &&
                       S_ISDIR(status.st_mode) && status.st_uid == geteuid();
  return is_ours ? string_format(pending->arena, "cu2hip-pending %d %ju", FORMAT_VERSION,
                                 (uintmax_t)status.st_ino)
                 : "";
}

int pending_add(Pending *pending, PendingStep step, Text content) {
  Arena *const arena = pending->arena;
  if (pending->steps.count == 0 &&
      mkdir(below_root(pending, arena, PENDING_FOLDER), S_IRWXU) != 0) {
    return errno;
  }
  array_push(arena, &pending->steps, step);
  return file_write(content_path(pending, arena, pending->steps.count - 1), content, 0600);
}

static void add_field(Buffer *plan, const char *field) {
  buffer_add(plan, (Text){field, strlen(field) + 1});
}

int pending_seal(const Pending *pending) {
  Arena *const arena = pending->arena;
  Buffer plan = {.arena = arena};
  add_field(&plan, heading(pending));
  array_each (const PendingStep, step, &pending->steps) {
    add_field(&plan, string_format(arena, "%c%" PRIx64, (char)step->kind, step->hash));
    add_field(&plan, step->from);
    add_field(&plan, step->to);
  }
  return file_write(below_root(pending, arena, PENDING_PLAN), buffer_text(&plan), 0600);
}

const char *pending_read(Pending *pending) {
  Arena *const arena = pending->arena;
  const char *const path = below_root(pending, arena, PENDING_PLAN);
  Text rest;
  const int error = file_read(arena, path, LARGEST_FILE, &rest);
  if (error) {
    return error == ENOENT ? NULL
                           : string_format(arena, "cannot read %s: %s", path, strerror(error));
  }
  Text field = {0};
  if (!text_split(&rest, '\0', &field) || field.length == 0 || !text_is(field, heading(pending))) {
    return string_format(arena,
                         "%s was copied here, or made by another user or a newer cu2hip: bring the "
                         "originals back from git or " BACKUP_FOLDER ", and remove its folder",
                         path);
  }
  for (Text from, to; text_split(&rest, '\0', &field) && text_split(&rest, '\0', &from) &&
                      text_split(&rest, '\0', &to);) {
    const PendingStep step = {(PendingKind)field.data[0], from.data, to.data,
                              strtoull(field.data + 1, NULL, 16), 0};
    array_push(arena, &pending->steps, step);
  }
  // The steps go in order, so only the first that is left can have a draft.
  for (size_t number = 0; number < pending->steps.count; number++) {
    if (file_is_regular(content_path(pending, arena, number))) {
      file_remove_drafts(
          path_folder(arena, below_root(pending, arena, pending->steps.items[number].to)));
      break;
    }
  }
  return NULL;
}

// A file that is new belongs to the owner of the tree, also where root translates a user's
// checkout.
static int add_file(const Pending *pending, Arena *scratch, const char *path, Text content) {
  const Existing existing = manifest_look(scratch, path);
  if (existing.is_there && !file_is_link(path) && existing.hash != manifest_hash(content, false)) {
    return EEXIST;
  }
  const char *const folder = path_folder(scratch, path);
  const bool makes_folder = !file_is_folder(folder);
  struct stat owner;
  int error = stat(pending->root, &owner) == 0 ? file_make_folders(folder) : errno;
  if (!error && makes_folder) {
    file_give_owner(folder, &owner);
  }
  error = error ? error : file_write(path, content, 0644);
  if (!error) {
    file_give_owner(path, &owner);
  }
  return error;
}

static int replace_link(Arena *scratch, const PendingStep *step, const char *from, const char *to,
                        Text target) {
  const bool moves = !string_is(from, to);
  const Existing old = manifest_look(scratch, from);
  const Existing new = manifest_look(scratch, to);
  const bool is_original = old.is_readable && old.hash == step->hash;
  struct stat owner;
  if (!new.is_readable || new.hash != manifest_hash(target, true)) {
    if (!is_original || lstat(from, &owner) != 0) {
      return ESTALE;
    }
    const int error = moves && new.is_there ? EEXIST : file_write_link(to, target.data);
    if (error) {
      return error;
    }
    file_give_owner(to, &owner);
  }
  return !moves || !is_original || unlink(from) == 0 ? 0 : errno;
}

static int take_step(const Pending *pending, Arena *scratch, size_t number) {
  const PendingStep *const step = &pending->steps.items[number];
  const char *const from = below_root(pending, scratch, step->from);
  const char *const to = below_root(pending, scratch, step->to);
  Text content;
  const int error =
      file_read(scratch, content_path(pending, scratch, number), LARGEST_FILE, &content);
  if (error) {
    return error == ENOENT ? 0 : error;
  }
  return step->kind == PENDING_LINK ? replace_link(scratch, step, from, to, content)
         : *step->from              ? destination_rewrite(scratch, from, to, step->hash, content)
                                    : add_file(pending, scratch, to, content);
}

bool pending_finish(Pending *pending) {
  Arena *const scratch = arena_create();
  bool is_full = false;
  for (size_t number = 0; number < pending->steps.count; number++) {
    PendingStep *const step = &pending->steps.items[number];
    step->error = take_step(pending, scratch, number);
    is_full = step->error == ENOSPC || step->error == EDQUOT || step->error == EFBIG ||
              step->error == EIO;
    // No source may come to include a header that is not there.
    if (is_full || (step->error && step->kind == PENDING_ADDED)) {
      break;
    }
    unlink(content_path(pending, scratch, number));
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  if (!is_full) {
    pending_discard(pending);
  }
  return !is_full;
}

void pending_discard(const Pending *pending) {
  // The plan goes first, since a step whose content is gone counts as done.
  const char *const folder = below_root(pending, pending->arena, PENDING_FOLDER);
  if (!file_is_link(folder)) {
    unlink(below_root(pending, pending->arena, PENDING_PLAN));
  }
  file_remove_tree(folder);
}
