// Reads the text of mapping tables, lays one table over another, and writes a table as text again.
#ifndef CU2HIP_MAPPING_TABLE_H
#define CU2HIP_MAPPING_TABLE_H

#include "mapping/row.h"
#include "support/map.h"

enum { TABLE_FORMAT_VERSION = 1, MOST_ARGUMENTS = 30 };
enum { LAYER_DERIVED, LAYER_ADAPTERS, LAYER_USER };

// The rows of any number of files, lowest layer first: `MappingTable table = {.arena = arena};`
typedef struct {
  Arena *arena;
  ARRAY(MappingRow) rows;
  ARRAY(MappingLibrary *) libraries;
  Map bases; // by name, the row that later layers inherit from
} MappingTable;

// The library of that name, which is added if it is new.
MappingLibrary *table_library(MappingTable *table, Text name);
void table_add(MappingTable *table, const MappingRow *row);

// These add the good rows, and a "path:line: cause" to `errors` for each bad one.
void table_parse(MappingTable *table, const char *path, Text content, uint8_t layer,
                 StringList *errors);
void table_read(MappingTable *table, const char *path, uint8_t layer, StringList *errors);

// Adds to each roc library's `barred_by` the names of its CUDA library that it has no row for.
void table_bar_roc_libraries(MappingTable *table);

bool table_parse_kind(Text text, MappingKind *kind);
bool table_parse_fidelity(Text text, Fidelity *fidelity);

// The cells as a table has them; "-" where there is nothing to say.
const char *table_condition_cell(Arena *arena, const MappingCondition *when);
const char *table_version_cell(Arena *arena, Version version, bool or_earlier);
const char *table_rocm_cell(Arena *arena, const MappingRow *row);

// "major" for cudaDeviceProp::major.
const char *table_bare_name(const char *name);

#endif
