// Gives the files of a project the flags that its compile database has for them.
#ifndef CU2HIP_PROJECT_COMPILE_DATABASE_H
#define CU2HIP_PROJECT_COMPILE_DATABASE_H

#include "project/project.h"

// Sets compile_flags for each file that has an entry. `path` is the database, or its folder.
// What is wrong with it goes to the project's errors and warnings.
void compile_database_read(Project *project, const char *path);

#endif
