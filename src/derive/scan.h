// Lists what headers declare, through libclang. Scans are kept in a cache folder.
#ifndef CU2HIP_DERIVE_SCAN_H
#define CU2HIP_DERIVE_SCAN_H

#include "derive/symbols.h"

#include <clang-c/Index.h>

// Headers that are parsed together.
typedef struct {
  const char *platform; // "cuda", "rocm", "compat", "api" or "prelude"
  StringList flags;
  StringList headers; // globs, in the order to include them; absent ones are passed over
} ScanUnit;

// Adds the unit's declarations to `release`. Its headers are looked for in `folder`.
void scan_into(Arena *arena, Release *release, const ScanUnit *unit, const char *folder,
               const char *cache_folder);

// Parses the unit, for a caller that needs more than a scan keeps. The caller disposes of it.
CXTranslationUnit scan_parse(Arena *arena, CXIndex index, const Release *release,
                             const ScanUnit *unit);

// Moves a string of libclang's into the arena.
const char *scan_take(Arena *arena, CXString string);

// Every file below the release's include folder, as an #include spells it.
StringList scan_header_names(Arena *arena, const Release *release);

#endif
