// Writes unified diffs that `git apply` takes. They are made from the edits, so nothing is
// compared.
#ifndef CU2HIP_REPORT_DIFF_H
#define CU2HIP_REPORT_DIFF_H

#include "port/port.h"

// The @@ hunks of finished changes.
void diff_add_hunks(Buffer *out, const Changes *changes);

// The whole port as a patch, with paths from `base`, an absolute folder.
void diff_add_port(Buffer *out, Port *port, const char *base);

#endif
