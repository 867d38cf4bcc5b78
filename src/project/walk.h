// Finds the files below a folder that the user named, and decides which of them are left out.
#ifndef CU2HIP_PROJECT_WALK_H
#define CU2HIP_PROJECT_WALK_H

#include "project/project.h"

// Adds what is in a folder, less version control's own, what git ignores, and the output
// folders of this run and of earlier ones.
void walk_folder(Project *project, const char *absolute, const char *shown);

// Adds the folder to project->unfinished, with an error, if it has the plan of an interrupted run.
void walk_look_for_plan(Project *project, const char *absolute);

// Whether --include and --exclude let this relative path through.
bool walk_admits(const Options *options, const char *path, const char *absolute);
// Whether --copy names a file that no walk has found.
bool walk_copies(const Options *options, const char *path, const char *absolute);

#endif
