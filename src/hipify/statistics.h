// Makes the counts of -print-stats and -print-stats-csv, under the labels that scripts look for in
// HIPIFY's output.
#ifndef CU2HIP_HIPIFY_STATISTICS_H
#define CU2HIP_HIPIFY_STATISTICS_H

#include "hipify/flavour.h"
#include "project/file.h"

// How the CSV starts.
#define STATISTICS_MARK "file;\""

// Of one file or of several. A zeroed one is empty.
typedef struct {
  ARRAY(Use) uses;
  size_t warnings;
  size_t bytes;
  size_t lines;
  size_t replaced_bytes;
  size_t changed_lines;
} Statistics;

// `changes` has the file's text.
void statistics_count(Arena *arena, Statistics *statistics, const ProjectFile *file,
                      const Changes *changes, size_t warnings);

void statistics_add_text(Buffer *out, Statistics *statistics, const char *name, Flavour flavour);
void statistics_add_csv(Buffer *out, Statistics *statistics, const char *name);

#endif
