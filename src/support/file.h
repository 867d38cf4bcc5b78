// Reads and writes whole files. Unless it says otherwise, a function returns 0, or the errno value
// of what failed.
#ifndef CU2HIP_SUPPORT_FILE_H
#define CU2HIP_SUPPORT_FILE_H

#include "support/text.h"

#include <sys/stat.h>

// How the name of a file starts until its content is whole. A run that is killed can leave one.
#define DRAFT_PREFIX ".cu2hip-draft-"

// Reads up to the end. A NUL follows the content. More than `limit` bytes give EFBIG.
int file_read_descriptor(Arena *arena, int descriptor, size_t limit, Text *content);
int file_read(Arena *arena, const char *path, size_t limit, Text *content);

// A file of any size: a large one is mapped and not read, so that memory does not grow with it.
typedef struct {
  Text bytes;
  void *mapping;
} FileView;

int file_view_open(Arena *arena, const char *path, FileView *view);
void file_view_close(const FileView *view);

int file_write_descriptor(int descriptor, Text content);
// Whole or not at all: the file gets its name only once its content is there.
int file_write(const char *path, Text content, mode_t mode);
// As file_write, with the content of another file.
int file_copy(const char *from, const char *to, mode_t mode);
// As file_write, with the mode and the owner of `original`, whose status was `seen`. It gives
// ESTALE if that file has changed since, and EPERM if this user cannot give a file to its owner.
int file_write_like(const char *path, Text content, const char *original, const struct stat *seen);
// Makes a symbolic link, which takes the place of what is at `path` in one step.
int file_write_link(const char *path, const char *target);
// Gives the file the owner and the group of another, as far as this user may.
void file_give_owner(const char *path, const struct stat *model);
void file_remove_drafts(const char *folder);

// Waits until no other run holds the folder, and returns the lock, which the end of the process
// also releases. Where the folder cannot be locked, as on some network disks, the run goes on.
int file_lock_folder(const char *folder);
void file_unlock(int lock);

// As `mkdir -p`.
int file_make_folders(const char *path);
// As `rm -rf`.
void file_remove_tree(const char *folder);

bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
bool file_is_link(const char *path);
// Where the link points, as it was written; NULL for anything but a link.
const char *file_link_target(Arena *arena, const char *path);

#endif
