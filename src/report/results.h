// Results are the findings of a check as one list, whichever runs they came from. The list borrows
// from those ports.
#ifndef CU2HIP_REPORT_RESULTS_H
#define CU2HIP_REPORT_RESULTS_H

#include "port/port.h"

typedef struct {
  const ProjectFile *file;
  const Finding *finding;
  bool fails; // it is at or above --fail-on
} Result;

typedef struct {
  ARRAY(Result) list;
  FileList files;      // all that were checked
  StringList errors;   // what could not be done, other than for one file
  StringList warnings; // what the user should know, other than about one file
  size_t known;        // findings that a baseline took out of the list
} Results;

// With no `select`, every rule is selected.
typedef struct {
  StringList select;
  StringList ignore;
  Severity fail_on;
} ResultFilter;

// The port's findings that pass the filter. Those of a file that could not be read always do.
Results results_of(Arena *arena, const Port *port, const ResultFilter *filter);
void results_append(Arena *arena, Results *results, const Results *more);

size_t results_count(const Results *results, Severity severity);
// Whether something could not be checked.
bool results_are_incomplete(const Results *results);

// The source that a finding points at, as far as its excerpt has it.
Text finding_subject(const Finding *finding);
// Where that starts and ends in its line, in characters from 1.
size_t finding_start_column(const Finding *finding);
size_t finding_end_column(const Finding *finding);

#endif
