#include "support/file.h"

#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_SIZE = 64 << 10, OPEN_FOLDERS = 16 };

int file_read_descriptor(Arena *arena, int descriptor, size_t limit, Text *content) {
  struct stat status;
  if (fstat(descriptor, &status) != 0) {
    return errno;
  }
  const size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
  if (expected > limit) {
    return EFBIG;
  }
  Buffer buffer = {.arena = arena};
  do {
    buffer_reserve(&buffer, expected > buffer.length ? expected - buffer.length : CHUNK_SIZE);
    const ssize_t got =
        read(descriptor, buffer.data + buffer.length, buffer.capacity - buffer.length - 1);
    if (got == 0) {
      break;
    }
    if (got < 0 && errno != EINTR) {
      return errno;
    }
    buffer.length += got > 0 ? (size_t)got : 0;
    if (buffer.length > limit) {
      return EFBIG;
    }
  } while (expected == 0 || buffer.length < expected);
  *content = buffer_text(&buffer);
  return 0;
}

int file_read(Arena *arena, const char *path, size_t limit, Text *content) {
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return errno;
  }
  const int error = file_read_descriptor(arena, descriptor, limit, content);
  close(descriptor);
  return error;
}

int file_write_descriptor(int descriptor, Text content) {
  while (content.length > 0) {
    const ssize_t written = write(descriptor, content.data, content.length);
    if (written < 0 && errno != EINTR) {
      return errno;
    }
    content = text_slice(content, written > 0 ? (size_t)written : 0, content.length);
  }
  return 0;
}

static int copy_descriptor(int from, int to) {
  char chunk[CHUNK_SIZE];
  for (;;) {
    const ssize_t got = read(from, chunk, sizeof chunk);
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return got == 0 ? 0 : errno;
    }
    const int error = file_write_descriptor(to, (Text){chunk, got > 0 ? (size_t)got : 0});
    if (error) {
      return error;
    }
  }
}

// Fills a file beside `path` from `source` if that is open, else from `content`, and renames it.
static int replace(const char *path, int source, Text content, mode_t mode) {
  static atomic_uint serial;
  char draft[PATH_MAX];
  const int length = snprintf(draft, sizeof draft, "%.*s.cu2hip-draft-%ld-%u",
                              (int)(path_name(path) - path), path, (long)getpid(), serial++);
  if (length < 0 || (size_t)length >= sizeof draft) {
    return ENAMETOOLONG;
  }
  const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor < 0) {
    return errno;
  }
  int error = source >= 0 ? copy_descriptor(source, descriptor)
                          : file_write_descriptor(descriptor, content);
  if (!error && fchmod(descriptor, mode) != 0 && errno != EPERM && errno != ENOTSUP) {
    error = errno; // File systems that keep no modes refuse with those two.
  }
  if (close(descriptor) != 0 && !error) {
    error = errno;
  }
  if (!error && rename(draft, path) != 0) {
    error = errno;
  }
  if (error) {
    unlink(draft);
  }
  return error;
}

int file_write(const char *path, Text content, mode_t mode) {
  return replace(path, -1, content, mode);
}

int file_copy(const char *from, const char *to, mode_t mode) {
  const int source = open(from, O_RDONLY | O_CLOEXEC);
  if (source < 0) {
    return errno;
  }
  const int error = replace(to, source, (Text){0}, mode);
  close(source);
  return error;
}

int file_make_folders(const char *path) {
  char partial[PATH_MAX];
  const size_t length = strlen(path);
  if (length >= sizeof partial) {
    return ENAMETOOLONG;
  }
  if (file_is_folder(path)) {
    return 0;
  }
  memcpy(partial, path, length + 1);
  for (size_t end = 1; end <= length; end++) {
    if (path[end] == '/' || path[end] == '\0') {
      partial[end] = '\0';
      if (mkdir(partial, 0777) != 0 && errno != EEXIST) {
        return errno;
      }
      partial[end] = path[end];
    }
  }
  return file_is_folder(path) ? 0 : ENOTDIR;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  (void)remove(path);
  return 0;
}

void file_remove_tree(const char *folder) {
  (void)nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool file_is_regular(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
