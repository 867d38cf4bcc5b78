// Reads the tables under mappings/build: nvcc's flags, the toolkit's libraries, CMake's names and
// more. They share one row type; each file names the columns that it has.
#ifndef CU2HIP_BUILDFILES_TABLES_H
#define CU2HIP_BUILDFILES_TABLES_H

#include "support/map.h"
#include "support/version.h"

// An empty cell, or a column that the table lacks, is "".
typedef struct BuildRow {
  const char *name; // its space-separated spellings
  const char *value;
  const char *scope;
  const char *role;
  const char *hip;
  const char *roc;
  const char *package;
  const char *target;
  const char *standard;
  const char *rocm;
  const char *fidelity;
  const char *note;
} BuildRow;

typedef ARRAY(const BuildRow *) BuildRows;

typedef struct {
  BuildRows rows;
  Map by_name; // spelling: BuildRows
} BuildTable;

typedef struct {
  BuildTable flags;
  BuildTable libraries;
  BuildTable needs;
  BuildTable cmake;
  BuildTable tools;
  BuildTable bundled;
} BuildTables;

// Reads the rows that hold for `rocm`. Returns NULL, or what is wrong with the text.
const char *build_table_parse(Arena *arena, Text text, Version rocm, BuildTable *table);
// As build_table_parse, for all the embedded tables.
const char *build_tables_load(Arena *arena, Version rocm, BuildTables *tables);

// The rows with this spelling in the table's order, or NULL.
const BuildRows *build_table_rows(const BuildTable *table, Text name);
// The first of them, or NULL.
const BuildRow *build_table_find(const BuildTable *table, Text name);

#endif
