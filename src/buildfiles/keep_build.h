// The last step of --keep-cuda for build files. Their translated lines go into twins (see
// changes/twins.h), and the build for AMD is given the generated folder.
#ifndef CU2HIP_BUILDFILES_KEEP_BUILD_H
#define CU2HIP_BUILDFILES_KEEP_BUILD_H

#include "changes/twins.h"
#include "project/project.h"

// The headers that the build for AMD finds first, and the one of them that starts each unit.
#define KEEP_STAND_INS COMPAT_FOLDER "/include"
#define KEEP_PRELUDE "cu2hip_prelude.h"

// Replaces the edits of each translated build file. The project must no longer hide twins.
void keep_build_files(Project *project);

// The fate of each edit of a CMake file or a makefile. For a setup.py the plan has no syntax.
TwinPlan keep_build_plan(Arena *scratch, const Project *project, const ProjectFile *file,
                         Text text);

// Replaces the edits of a setup.py. `to_top` leads from its folder to the top of the tree.
void keep_python(Arena *scratch, Changes *changes, const char *to_top);

#endif
