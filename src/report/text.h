// Prints findings as a compiler does, with the source line, a caret and what to do.
#ifndef CU2HIP_REPORT_TEXT_H
#define CU2HIP_REPORT_TEXT_H

#include "port/port.h"

#include <stdio.h>

// Whether the stream is a terminal that takes colour, and NO_COLOR is not set.
bool text_report_wants_colour(FILE *stream);

void text_report_finding(Buffer *out, const char *path, const Finding *finding, bool colour);

// These two print on standard error. The first prints the selected files' findings of at least
// this severity, and then the project's troubles. With `folds`, it counts repeated warnings.
void text_report_print(const Port *port, Severity least, bool folds);
// A project's warnings and errors, which are about no one file. `quiet` leaves out the warnings.
void text_report_troubles(const StringList *warnings, const StringList *errors, bool quiet);

// "2 files" and "1 file".
const char *text_report_count(Arena *arena, size_t count, const char *noun);

#endif
