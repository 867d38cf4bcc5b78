// Reads the files of git's index, so that a commit can be checked before it is made.
#ifndef CU2HIP_CHECK_STAGED_H
#define CU2HIP_CHECK_STAGED_H

#include "project/project.h"

typedef struct {
  const char *top;  // of the work tree
  StringList paths; // from the current folder
  Map differing;    // by absolute path: the files that the work tree has otherwise, or not at all
} Staged;

// Lists the index's files in `within`, or with no such paths those that the commit adds or changes.
// Returns NULL, or what is wrong.
const char *staged_open(Arena *arena, const StringList *within, Staged *staged);

// A FileReader, whose context is a Staged. What git does not track is read from the disk.
int staged_read(void *context, Arena *arena, const char *absolute, Text *content);

#endif
