// Translates a project's build files along with its sources: CMake, Make, setup.py and the compile
// database. Scripts and other build systems get findings.
#ifndef CU2HIP_BUILDFILES_BUILDFILES_H
#define CU2HIP_BUILDFILES_BUILDFILES_H

#include "buildfiles/tables.h"
#include "project/project.h"

// Marks the files that are copied untouched, and finds the headers that the build generates. Call
// it once the named paths are walked, and before any source is read. NULL: the project has an
// error.
const BuildTables *buildfiles_prepare(Project *project);

// Fills the changes of the selected data files that it knows, and adds the files that they need.
// The sources must be translated already.
void buildfiles_translate(Project *project, const BuildTables *tables);

// NULL if `list` is as --arch takes it, else what is wrong.
const char *buildfiles_check_architectures(Arena *arena, const char *list);

#endif
