#include "hipify/in_place.h"

#include "project/project.h"
#include "report/destination.h"
#include "support/file.h"
#include "support/terminal.h"

#include <sys/stat.h>

static bool holds(Arena *arena, const char *path, Text content) {
  Text held;
  return file_is_regular(path) && file_read(arena, path, content.length, &held) == 0 &&
         text_equal(held, content);
}

static bool is_later(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

static const char *keep_original(Arena *arena, const char *path, const struct stat *status,
                                 Text original, bool will_change) {
  const char *backup = string_format(arena, "%s.prehip", path);
  struct stat kept;
  for (unsigned number = 1; lstat(backup, &kept) == 0; number++) {
    if (holds(arena, backup, original)) {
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
  const int error = file_write(backup, original, status->st_mode & ACCESSPERMS);
  return error ? string_format(arena, "cannot write %s, so %s was left as it is: %s", backup, path,
                               strerror(error))
               : NULL;
}

const char *hipify_write_in_place(Arena *arena, const char *path, Text translated, bool back_up) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
    return string_format(arena, "cannot rewrite %s, which is not a plain file", path);
  }
  Text original;
  const int error = file_read(arena, path, LARGEST_SOURCE, &original);
  if (error) {
    return string_format(arena, "cannot read %s: %s", path, strerror(error));
  }
  const bool will_change = !text_equal(original, translated);
  const char *const problem =
      back_up ? keep_original(arena, path, &status, original, will_change) : NULL;
  return problem || !will_change ? problem : destination_write(arena, path, translated);
}
