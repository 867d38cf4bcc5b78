// This chooses the name of the copy that is kept, and leaves the writing to port/destination.h.
#include "hipify/in_place.h"

#include "port/destination.h"
#include "support/file.h"
#include "support/path.h"
#include "support/terminal.h"

static bool is_later(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

static const char *keep_original(Arena *arena, const char *path, const struct stat *status,
                                 uint64_t hash, bool will_change) {
  const char *backup = string_format(arena, "%s.prehip", path);
  struct stat kept;
  for (unsigned number = 1; lstat(backup, &kept) == 0; number++) {
    if (manifest_look(arena, path_real(arena, backup)).hash == hash) {
      return NULL;
    }
    if (number == 1 && is_later(kept.st_mtim, status->st_mtim)) {
      terminal_say(
          "cu2hip: warning: %s is newer than %s, but only the latter is translated: copy it "
          "over that file if it has your edits",
          backup, path);
    }
    if (!will_change) {
      return NULL;
    }
    backup = string_format(arena, "%s.prehip.%u", path, number);
  }
  const int error = destination_back_up(arena, path, backup, hash);
  return error ? string_format(arena, "cannot write %s, so %s was left as it is: %s", backup, path,
                               destination_explain(error))
               : NULL;
}

const char *hipify_write_in_place(Arena *arena, const ProjectFile *file, Text translated,
                                  bool back_up) {
  const char *const path = file->path;
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
    return string_format(arena, "cannot rewrite %s, which is not a plain file", path);
  }
  const bool will_change = text_hash(translated) != file->content_hash;
  const char *const problem =
      back_up ? keep_original(arena, path, &status, file->content_hash, will_change) : NULL;
  const int error = problem || !will_change
                        ? 0
                        : destination_rewrite(arena, path, path, file->content_hash, translated);
  return error ? string_format(arena, "cannot write %s: %s", path, destination_explain(error))
               : problem;
}
