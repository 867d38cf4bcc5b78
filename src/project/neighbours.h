// A hook or a build names a few files of a project. What it learns of them should be what a run on
// the whole project would, so the files that bear on them are found and added as context.
#ifndef CU2HIP_PROJECT_NEIGHBOURS_H
#define CU2HIP_PROJECT_NEIGHBOURS_H

#include "project/project.h"

// Adds the files that an #include of `name`, found on no include path, may mean.
void neighbours_add_headers(Project *project, Arena *scratch, const ProjectFile *from,
                            const char *name);

// A prototype under a toolkit function's name is the project's own if the project has its body.
// This adds the sources that may hold the bodies for the prototypes in `files`.
void neighbours_add_definitions(Project *project, Arena *scratch, const FileList *files);

#endif
