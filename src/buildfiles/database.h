// Writes the compile database of -p again, with the output's paths and hipcc's commands.
#ifndef CU2HIP_BUILDFILES_DATABASE_H
#define CU2HIP_BUILDFILES_DATABASE_H

#include "buildfiles/build_file.h"

// `path` is absolute. The result has no data if the file cannot be read; the project reports that.
Text database_translate(const Build *build, const char *path);

#endif
