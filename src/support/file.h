// Reading and writing whole files. Each function returns 0, or the errno value of what failed.
#ifndef CU2HIP_SUPPORT_FILE_H
#define CU2HIP_SUPPORT_FILE_H

#include "support/text.h"

#include <sys/types.h>

// Reads up to the end. A NUL follows the content. More than `limit` bytes give EFBIG.
int file_read_descriptor(Arena *arena, int descriptor, size_t limit, Text *content);
int file_read(Arena *arena, const char *path, size_t limit, Text *content);

int file_write_descriptor(int descriptor, Text content);
// Whole or not at all: the file gets its name only once its content is there.
int file_write(const char *path, Text content, mode_t mode);
// As file_write, with the content of another file.
int file_copy(const char *from, const char *to, mode_t mode);

// As `mkdir -p`.
int file_make_folders(const char *path);
// As `rm -rf`.
void file_remove_tree(const char *folder);

bool file_is_regular(const char *path);
bool file_is_folder(const char *path);

#endif
