#include "report/destination.h"

#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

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
  const Text name = text_of(path);
  if (!S_ISREG(status.st_mode) || text_starts_with(name, "/dev/fd/") ||
      text_is(name, "/dev/stderr")) {
    return write_stream(path, content);
  }
  char target[PATH_MAX];
  return realpath(path, target) ? file_write(target, content, status.st_mode & 07777) : errno;
}

const char *destination_write(Arena *arena, const char *path, Text content) {
  const bool is_output = string_is(path, "-") || string_is(path, "/dev/stdout");
  const int error =
      is_output ? file_write_descriptor(STDOUT_FILENO, content) : write_named(arena, path, content);
  return error ? string_format(arena, "cannot write %s: %s", is_output ? "standard output" : path,
                               strerror(error))
               : NULL;
}

const char *destination_print(Arena *arena, Text content) {
  return destination_write(arena, "-", content);
}
