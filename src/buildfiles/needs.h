// Works out what the translated sources ask of their build, by file and by folder.
#ifndef CU2HIP_BUILDFILES_NEEDS_H
#define CU2HIP_BUILDFILES_NEEDS_H

#include "buildfiles/build_file.h"

// Fills the build's needs_by_file and needs_by_folder.
void needs_gather(Build *build);
// Those of the nearest folder, from this one up, that has units.
BuildNeeds needs_of_folder(const Build *build, Text folder);
// False only if the project has files of this name, and none of them includes HIP's headers.
bool needs_may_use_hip(const Build *build, Text name);

#endif
