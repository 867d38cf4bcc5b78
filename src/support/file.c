// A file is written as a draft beside its place and then renamed, so that nobody ever sees a part
// of it. This knows how to write; port/destination.h decides what may be replaced.
#include "support/file.h"

#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CHUNK_SIZE = 64 << 10, LARGEST_UNMAPPED = 1 << 20, OPEN_FOLDERS = 16 };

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

int file_view_open(Arena *arena, const char *path, FileView *view) {
  *view = (FileView){0};
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return errno;
  }
  int error = file_read_descriptor(arena, descriptor, LARGEST_UNMAPPED, &view->bytes);
  struct stat status;
  if (error == EFBIG && fstat(descriptor, &status) == 0) {
    void *const mapping = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    error = mapping == MAP_FAILED ? errno : 0;
    *view = error ? (FileView){0} : (FileView){{mapping, (size_t)status.st_size}, mapping};
  }
  close(descriptor);
  return error;
}

void file_view_close(const FileView *view) {
  if (view->mapping) {
    munmap(view->mapping, view->bytes.length);
  }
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

static int name_draft(const char *path, char draft[PATH_MAX]) {
  static atomic_uint serial;
  const int length = snprintf(draft, PATH_MAX, "%.*s" DRAFT_PREFIX "%ld-%u",
                              (int)(path_name(path) - path), path, (long)getpid(), serial++);
  return length < 0 || length >= PATH_MAX ? ENAMETOOLONG : 0;
}

// Gives the draft its name, or after an error removes it.
static int end_draft(const char *draft, const char *path, int error) {
  if (!error && rename(draft, path) != 0) {
    error = errno;
  }
  if (error) {
    unlink(draft);
  }
  return error;
}

// Makes a draft for `path` from `source` if that is open, else from `content`.
static int make_draft(const char *path, int source, Text content, mode_t mode,
                      char draft[PATH_MAX]) {
  if (name_draft(path, draft) != 0) {
    *draft = '\0';
    return ENAMETOOLONG;
  }
  // A killed run that had this process number may have left a draft of this name.
  int descriptor;
  while ((descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) < 0 &&
         errno == EEXIST) {
    name_draft(path, draft);
  }
  if (descriptor < 0) {
    return errno;
  }
  int error = source >= 0 ? copy_descriptor(source, descriptor)
                          : file_write_descriptor(descriptor, content);
  if (!error && fchmod(descriptor, mode) != 0 && errno != EPERM && errno != ENOTSUP) {
    error = errno; // File systems that keep no modes refuse with those two.
  }
  return close(descriptor) != 0 && !error ? errno : error;
}

int file_write(const char *path, Text content, mode_t mode) {
  char draft[PATH_MAX];
  const int error = make_draft(path, -1, content, mode, draft);
  return end_draft(draft, path, error);
}

int file_copy(const char *from, const char *to, mode_t mode) {
  const int source = open(from, O_RDONLY | O_CLOEXEC);
  if (source < 0) {
    return errno;
  }
  char draft[PATH_MAX];
  const int error = make_draft(to, source, (Text){0}, mode, draft);
  close(source);
  return end_draft(draft, to, error);
}

void file_give_owner(const char *path, const struct stat *model) {
  // Who may not give a file away may still be in its group.
  if (lchown(path, model->st_uid, model->st_gid) != 0) {
    const int ignored = lchown(path, (uid_t)-1, model->st_gid);
    (void)ignored;
  }
}

static bool is_unchanged(const char *path, const struct stat *seen) {
  struct stat now;
  return stat(path, &now) == 0 && now.st_ino == seen->st_ino && now.st_size == seen->st_size &&
         now.st_mtim.tv_sec == seen->st_mtim.tv_sec && now.st_mtim.tv_nsec == seen->st_mtim.tv_nsec;
}

int file_write_like(const char *path, Text content, const char *original, const struct stat *seen) {
  char draft[PATH_MAX];
  int error = make_draft(path, -1, content, seen->st_mode & ACCESSPERMS, draft);
  if (!error) {
    file_give_owner(draft, seen);
    struct stat made;
    error = stat(draft, &made) != 0        ? errno
            : made.st_uid != seen->st_uid  ? EPERM
            : is_unchanged(original, seen) ? 0
                                           : ESTALE;
  }
  return end_draft(draft, path, error);
}

int file_write_link(const char *path, const char *target) {
  char draft[PATH_MAX];
  const int error = name_draft(path, draft);
  return error ? error : end_draft(draft, path, symlink(target, draft) == 0 ? 0 : errno);
}

void file_remove_drafts(const char *folder) {
  DIR *const stream = opendir(folder);
  const int descriptor = stream ? dirfd(stream) : -1;
  for (const struct dirent *entry; descriptor >= 0 && (entry = readdir(stream));) {
    if (text_starts_with(text_of(entry->d_name), DRAFT_PREFIX)) {
      unlinkat(descriptor, entry->d_name, 0);
    }
  }
  if (stream) {
    closedir(stream);
  }
}

int file_lock_folder(const char *folder) {
  const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock >= 0) {
    flock(lock, LOCK_EX);
  }
  return lock;
}

void file_unlock(int lock) {
  if (lock >= 0) {
    close(lock);
  }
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

bool file_is_link(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *file_link_target(Arena *arena, const char *path) {
  char target[PATH_MAX];
  const ssize_t length = readlink(path, target, sizeof target);
  return length < 0 ? NULL : text_copy(arena, (Text){target, (size_t)length});
}
