// Reads a compile database, compile_commands.json, into entries with absolute paths and whole
// commands. Translating, writing the database for HIP and verifying all start from these entries.
#ifndef CU2HIP_COMMAND_DATABASE_H
#define CU2HIP_COMMAND_DATABASE_H

#include "support/text.h"

#include <jansson.h>

#define DATABASE_NAME "compile_commands.json"

typedef struct {
  const char *folder;  // where the command runs; absolute, with links resolved
  const char *file;    // as it was written: absolute, or from that folder
  StringList words;    // the command, with the words of its options files in their places
  const char *problem; // NULL, or why an options file could not be read
  json_t *json;        // the entry's object, which belongs to the database
} DatabaseEntry;

typedef struct {
  const char *path; // absolute, with links resolved
  ARRAY(DatabaseEntry) entries;
  StringList options_files; // absolute
  json_t *json;
} Database;

// `path` is the file, or its folder. Returns NULL, or what is wrong; there are no entries then.
// Either way the database must be closed.
const char *database_open(Arena *arena, const char *path, Database *database);
// Releases the JSON. The rest lies in the arena, and stays.
void database_close(Database *database);

#endif
