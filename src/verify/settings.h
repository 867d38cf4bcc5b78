// A program may have a file cu2hip-verify.ini, which says how to build, run and compare it.
#ifndef CU2HIP_VERIFY_SETTINGS_H
#define CU2HIP_VERIFY_SETTINGS_H

#include "verify/compare.h"

#define SETTINGS_FILE "cu2hip-verify.ini"

typedef struct {
  StringList sources; // globs, from the program's folder
  StringList flags;   // as nvcc takes them
  StringList arguments;
  StringList skipped_architectures;
  const char *input;        // a file for standard input, or NULL
  const char *compile_only; // why it cannot be run, or NULL
  unsigned timeout;         // seconds; 0: the command's
  Comparison comparison;
} Settings;

// Lays the folder's file, if it has one, over `settings`. Returns NULL, or what is wrong and where.
const char *settings_read(Arena *arena, const char *folder, Settings *settings);

#endif
