// Writes to a place that the user named, which may be a link, a device or a pipe.
#ifndef CU2HIP_REPORT_DESTINATION_H
#define CU2HIP_REPORT_DESTINATION_H

#include "support/text.h"

// "-" is standard output. A plain file is written whole or not at all, keeps its mode, and gets the
// folders above it. Returns NULL, or what went wrong. Call it from the main thread only.
const char *destination_write(Arena *arena, const char *path, Text content);
const char *destination_print(Arena *arena, Text content);

#endif
