// Looks a name up in the mapping tables, for a CUDA version and a ROCm version. docs/mappings.md
// describes the file format. Lookups are read-only and safe from any thread.
#ifndef CU2HIP_MAPPING_MAPPING_H
#define CU2HIP_MAPPING_MAPPING_H

#include "mapping/row.h"

typedef struct {
  Version rocm;
  Version cuda;       // 0: any
  int argument_count; // -1: not a call, or not known
  bool warp_native;
  bool roc;
  bool (*uses)(const void *context, Text name); // NULL: no name is spelled
  const void *context;
} MappingQuery;

typedef struct {
  const MappingRow *row; // NULL: the name is not CUDA's in that CUDA version
  bool available;        // false: the row's fidelity is none, or it is for another ROCm

} MappingChoice;

typedef struct Mappings Mappings;

// The built-in tables with the user's `files` laid over them, in order. With no files this does no
// work. On a bad file it returns NULL, and `errors` gets a "file:line: cause" for each bad row.
const Mappings *mapping_open(Arena *arena, const StringList *files, StringList *errors);

// A name of any kind but the header and prefix ones, or NULL. Every identifier of every file
// comes through here, so a miss must be fast.
const MappingEntry *mapping_find(const Mappings *mappings, Text name);
// The header's own rows, else those of the longest header prefix, else NULL.
const MappingEntry *mapping_find_header(const Mappings *mappings, Text path);
// The longest prefix that `name` starts with, or NULL. A miss must be fast here too.
const MappingEntry *mapping_find_prefix(const Mappings *mappings, Text name);
// The member rows of every struct that has a member of this bare name ("major"), or NULL.
const MappingEntry *mapping_find_member(const Mappings *mappings, Text member);

// The newest release on whose headers the tables are proven. Rows for later ones follow AMD's
// changelogs.
#define PROVEN_ROCM VERSION(7, 2)

// ROCm 10.0 came after 7.14, and its HIP calls itself 7.15. Either number gives ROCm's.
Version mapping_rocm_release(Version version);

// The row that fits: of those whose conditions and versions hold, the most specific of the top
// layer. Where none is for that ROCm, the one for the nearest. `entry` may be NULL.
MappingChoice mapping_choose(const MappingEntry *entry, const MappingQuery *query);

// Whether the row is chosen for that release only because a later one of its major version has it,
// and the releases between were not checked.
bool mapping_is_unproven(const MappingRow *row, Version rocm);

// Every entry once, headers and prefixes included, for listings.
size_t mapping_entry_count(const Mappings *mappings);
const MappingEntry *mapping_entry_at(const Mappings *mappings, size_t position);

#endif
