// Writes a check's results for other programs. docs/check.md describes each format.
#ifndef CU2HIP_REPORT_FORMATS_H
#define CU2HIP_REPORT_FORMATS_H

#include "report/results.h"

#include <jansson.h>

void formats_add_json(Buffer *out, const Results *results);
// SARIF 2.1.0, with paths from the current folder.
void formats_add_sarif(Buffer *out, const Results *results);
// Workflow commands, which GitHub Actions shows as annotations.
void formats_add_github(Buffer *out, const Results *results);

// The "findings" and "errors" of formats_add_json, set in another object.
void formats_set_findings(Arena *arena, json_t *object, const Results *results);

#endif
