// The first step of a translation: it turns the paths that the user named into a list of files.
#ifndef CU2HIP_PROJECT_OPEN_H
#define CU2HIP_PROJECT_OPEN_H

#include "project/project.h"

// Finds the files in the named paths, and reads the compile database. It reads no source yet.
void project_open(Project *project);

#endif
