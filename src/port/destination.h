// Every write to a place that is the user's goes through here, under one rule: cu2hip never
// replaces the only copy of the user's work.
//
//   - A result, such as a report, replaces no source and no input of the run.
//   - A file in an output folder is replaced only while it is as cu2hip left it, or with --force.
//   - An input is rewritten only while it is as it was read. The caller has kept a copy by then.
//
// Each function that returns a string returns NULL, or what went wrong.
#ifndef CU2HIP_PORT_DESTINATION_H
#define CU2HIP_PORT_DESTINATION_H

#include "port/manifest.h"
#include "project/project.h"

// The files and folders that a run reads, by their real paths. A zeroed one is empty.
typedef struct {
  Map paths;
} Inputs;

void inputs_add(Arena *arena, Inputs *inputs, const char *path);
// Adds what was named, every file that was read, and the output folder.
void inputs_add_project(Arena *arena, Inputs *inputs, const Project *project);

// A place that the user named for a result. It may be a link, a device or a pipe.
typedef struct {
  const char *path; // "-" is standard output
  // Text near the start of every result of this kind. A file that has it is an earlier result, and
  // is replaced even among the inputs. NULL: the result is a translation, and may be named as one.
  const char *mark;
  const Inputs *inputs; // may be NULL
} Destination;

// For a command that should refuse before it does long work.
const char *destination_check(Arena *arena, const Destination *destination);
// A plain file is written whole or not at all, keeps its mode and its owner, and gets the folders
// above it. Call it from the main thread only.
const char *destination_write(Arena *arena, const Destination *destination, Text content);
// Writes to standard output.
const char *destination_print(Arena *arena, Text content);

// A file or a link of an output folder.
typedef struct {
  const char *path;  // below the folder
  const char *shown; // as messages name it
  Text content;      // of a link: its target, NUL-terminated
  mode_t mode;
  bool is_link;
} OutputFile;

// Writes the file unless it is there already. If the folder then holds it, `*holds` is set, and
// `*hash` is what to record in the manifest. Several threads may call this on different files.
const char *destination_mirror(Arena *arena, const Manifest *manifest, const OutputFile *file,
                               bool force, bool *holds, uint64_t *hash);

// Puts `content` at `to` with the mode and the owner of `from`, whose bytes had this hash when they
// were read. If the two paths differ, `from` is then removed. A link at a path that stays is kept.
// Returns an errno value for destination_explain.
int destination_rewrite(Arena *arena, const char *from, const char *to, uint64_t hash,
                        Text content);
// Copies `from` to `copy` with its mode and owner, under the same test of the hash.
int destination_back_up(Arena *arena, const char *from, const char *copy, uint64_t hash);
const char *destination_explain(int error);

#endif
