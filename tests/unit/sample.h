// A folder of sources that the tests translate in their own process: a fixture of tests/rules, or a
// program of the corpus. Its texts are held in memory, so a test can change them first.
#ifndef CU2HIP_TESTS_SAMPLE_H
#define CU2HIP_TESTS_SAMPLE_H

#include "port/port.h"

#define FIXTURES SOURCE_ROOT "/tests/rules"
#define CORPUS SOURCE_ROOT "/corpus"

typedef struct {
  const char *name; // below the folder
  Text text;
} SampleFile;

typedef struct {
  const char *folder;
  Options options; // the defaults, and the flags in the folder's file `options`
  unsigned shuffle;
  ARRAY(SampleFile) files; // by name
  // Of a translation: "FILE:LINE: SEVERITY: MESSAGE [RULE]" for each finding.
  StringList findings;
} Sample;

// The folders in this one, sorted.
StringList sample_folders(Arena *arena, const char *parent);
Sample sample_read(Arena *arena, const char *folder);
// One whose texts can be replaced. The cache of parses has one entry for a path and its flags, so
// the copy defines a macro with this label, and does not push the original out.
Sample sample_copy(Arena *arena, const Sample *sample, const char *label);

// The caller destroys the port, and the sample must outlive it.
Port *sample_run(Arena *arena, const Sample *sample);
// The same files as they come out. A crash of a worker that parses fails the test.
Sample sample_translate(Arena *arena, const Sample *sample);

Text sample_findings(Arena *arena, const Sample *sample);
// Fails the test with the lines that differ, and goes on.
void sample_expect_same(Arena *arena, const char *what, Text expected, Text found);

#endif
