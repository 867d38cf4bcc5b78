// Writes the dependency file of --depfile, with which a build translates again only after a change.
#ifndef CU2HIP_REPORT_DEPFILE_H
#define CU2HIP_REPORT_DEPFILE_H

#include "project/project.h"

// Writes a rule that makes `path` depend on every file that was read. Returns NULL, or what went
// wrong.
const char *depfile_write(const Project *project, const char *path);

#endif
