// Works on file names as strings. Nothing here touches the disk, except to ask for the current
// folder and to resolve links.
#ifndef CU2HIP_SUPPORT_PATH_H
#define CU2HIP_SUPPORT_PATH_H

#include "support/text.h"

// `name` below `folder`, with "." and ".." resolved. An absolute `name` stands for itself.
__attribute__((returns_nonnull)) const char *path_join(Arena *arena, const char *folder,
                                                       const char *name);
const char *path_absolute(Arena *arena, const char *path);
// Absolute, with links resolved as far as the path exists, so that one file has one path.
const char *path_real(Arena *arena, const char *path);
// As path_real, but a link at the end of the path stays.
const char *path_in_real_folder(Arena *arena, const char *path);
// "." for a bare name.
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
// With its dot; "" where there is none.
const char *path_extension(const char *path);

// cu2hip's folder of this name below $CU2HIP_CACHE, $XDG_CACHE_HOME or ~/.cache. NULL if none of
// them is set.
const char *path_cache_folder(Arena *arena, const char *name);

// These take normalised paths that are both absolute, or both relative to one folder.
bool path_is_within(const char *path, const char *folder);
__attribute__((returns_nonnull)) const char *path_relative(Arena *arena, const char *path,
                                                           const char *from_folder);
const char *path_common_folder(Arena *arena, const char *folder_a, const char *folder_b);

// Whether a glob matches a relative path or a folder above it. "*" stays within a name and "**"
// crosses folders. A glob with no "/" is tried on every name in the path, as in .gitignore.
bool path_matches(const char *glob, const char *path);

#endif
