// Reads compile_commands.json, with nvcc's own spellings and its options files.
#ifndef CU2HIP_PROJECT_COMPILE_DATABASE_H
#define CU2HIP_PROJECT_COMPILE_DATABASE_H

#include "project/project.h"

// Gives each project file that has an entry its flags. `path` is the file, or its folder.
// What is wrong with it goes to project->errors.
void compile_database_read(Project *project, const char *path);

// The words of a command, split and unquoted as a shell would, with nothing expanded.
StringList compile_database_split(Arena *arena, Text command);

#endif
