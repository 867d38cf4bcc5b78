// Finds the files below a named path. Only project.c uses it.
#ifndef CU2HIP_PROJECT_WALK_H
#define CU2HIP_PROJECT_WALK_H

#include "project/project.h"

// What cu2hip keeps for itself in a tree. Neither is ever input.
#define MANIFEST_NAME ".cu2hip-manifest"
#define BACKUP_FOLDER ".cu2hip-backup"

// Adds what is in a folder, less version control's own, what git ignores and the output folder.
void walk_folder(Project *project, const char *absolute, const char *shown);

// Whether --include and --exclude let this relative path through.
bool walk_admits(const Options *options, const char *path, const char *absolute);

#endif
