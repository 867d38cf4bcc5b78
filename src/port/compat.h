// Gives the output the headers of src/compat, as files, or pasted into a source.
#ifndef CU2HIP_PORT_COMPAT_H
#define CU2HIP_PORT_COMPAT_H

#include "project/project.h"

// Headers go by their place in the output here: COMPAT_FOLDER "/warp.h".
bool compat_is_header(const char *header);

// Adds these headers, and those that they include, to the project's added files.
void compat_add_files(Project *project, const StringList *headers);

// Whether the header is `other` or includes it, directly or not. That may be one of ROCm's.
bool compat_includes(Arena *arena, const char *header, const char *other);

// Adds their text to `out`, less those whose include guard is among `present`.
void compat_add_inline(Buffer *out, const Options *options, const StringList *headers,
                       const StringList *present);

#endif
