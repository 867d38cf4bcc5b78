// Decides which units are parsed, and gives each file the trees that have read it.
//
// With --parse=all those are the units that have CUDA in them or in their includes. With
// --parse=auto they are one unit for each file that has a clear candidate for a typed rule. A
// header that no such unit has read is then parsed alone. Last, a unit is parsed again with the
// conditions forced, where a branch that it has skipped holds a candidate.
#ifndef CU2HIP_SEMA_SEMA_H
#define CU2HIP_SEMA_SEMA_H

#include "sema/parser.h"

// What the tokens of one file ask of the parses.
typedef struct {
  bool has_clear;
  Forks forks; // the innermost branch around each candidate, of any kind
} Candidates;

// One parse's part in one file.
typedef struct {
  const Unit *unit;
  const TreeFile *file;
} View;

typedef ARRAY(View) Views;

typedef struct {
  Views views;
  Views device_passes; // only their errors count
  Views library_calls; // see library_calls.h
  const char *failure; // of a parse that was made for this file, or NULL
} FileFacts;

typedef struct {
  Parser *parser; // NULL: nothing was parsed
  FileFacts *files;
} Facts;

// `candidates` and the result's `files` have an item for each file of the project. No other thread
// may be running.
Facts sema_run(const Project *project, const Candidates *candidates);
void sema_close(Facts *facts);

// A parse with forced branches is no build that exists, so it counts only inside them.
bool view_counts(const View *view, const Node *node);

#endif
