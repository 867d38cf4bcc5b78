// Some files of the source tree are compiled into the binary, so that it runs anywhere alone.
// CMakeLists.txt lists them; they go by their path below src/, as in "report/assets/report.css".
// The compat headers go without the folder of their subject, as in "compat/warp.h".
#ifndef CU2HIP_SUPPORT_EMBEDDED_H
#define CU2HIP_SUPPORT_EMBEDDED_H

#include "support/text.h"

typedef struct {
  const char *path;
  Text content; // NUL-terminated
} EmbeddedFile;

// Sorted by path.
extern const EmbeddedFile EMBEDDED_FILES[];
extern const size_t EMBEDDED_FILE_COUNT;

// The file named `folder`/`name``extension`, or NULL.
static inline const EmbeddedFile *embedded_find(const char *folder, Text name,
                                                const char *extension) {
  const size_t start = strlen(folder) + 1;
  for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
    const Text path = text_of(EMBEDDED_FILES[i].path);
    if (path.length == start + name.length + strlen(extension) && text_starts_with(path, folder) &&
        text_equal(text_slice(path, start, start + name.length), name) &&
        text_ends_with(path, extension)) {
      return &EMBEDDED_FILES[i];
    }
  }
  return NULL;
}

#endif
