// Finds the files that are copied untouched: those that --copy names, and a project's copies of
// libraries that already build with hipcc. Their headers are still read for what they declare.
#ifndef CU2HIP_BUILDFILES_BUNDLED_H
#define CU2HIP_BUILDFILES_BUNDLED_H

#include "buildfiles/tables.h"
#include "project/project.h"

void bundled_mark(Project *project, const BuildTable *libraries);

#endif
