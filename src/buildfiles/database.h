// Writes the compile database of -p again, with the output's paths and hipcc's commands.
#ifndef CU2HIP_BUILDFILES_DATABASE_H
#define CU2HIP_BUILDFILES_DATABASE_H

#include "buildfiles/build_file.h"
#include "command/database.h"

// Changes the JSON of the open database, and returns it as text.
Text database_translate(const Build *build, const Database *database);

#endif
