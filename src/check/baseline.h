// A baseline holds the findings that a project has accepted for now. They go by file, rule and
// source text, never by line number. docs/check.md describes the file.
#ifndef CU2HIP_CHECK_BASELINE_H
#define CU2HIP_CHECK_BASELINE_H

#include "report/results.h"

// Each returns NULL, or what is wrong.

// Takes the findings that the baseline knows out of the results.
const char *baseline_apply(Arena *arena, const char *path, Results *results);

// Records the results. What the file already says of files that were not checked is kept.
const char *baseline_write(Arena *arena, const char *path, const Results *results);

#endif
