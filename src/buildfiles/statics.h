// Makes the one edit to sources that depends on how they are built.
//
// With -fgpu-rdc, clang (seen in 19 and 22) renames a static device variable when host code first
// uses it. Device code above that use keeps the old name, and the link fails. So such a variable
// gets a first use on the host right after its declaration.
#ifndef CU2HIP_BUILDFILES_STATICS_H
#define CU2HIP_BUILDFILES_STATICS_H

#include "project/project.h"

// Edits the translated sources in these absolute folders, which are built with -fgpu-rdc.
void statics_name_early(Project *project, const StringList *folders);

#endif
