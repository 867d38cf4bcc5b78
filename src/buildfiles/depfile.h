// The dependency file of --depfile, with which a build translates again only after a change.
#ifndef CU2HIP_BUILDFILES_DEPFILE_H
#define CU2HIP_BUILDFILES_DEPFILE_H

#include "project/project.h"

// Writes a rule that makes `path` depend on every file that was read. A failure goes to
// project->errors.
void depfile_write(Project *project, const char *path);

#endif
