// What the translated sources ask of their build, gathered by folder.
#ifndef CU2HIP_BUILDFILES_NEEDS_H
#define CU2HIP_BUILDFILES_NEEDS_H

#include "buildfiles/build_file.h"

typedef struct {
  BuildNeeds *by_file; // by the file's number, with what it includes
  Map by_folder;       // absolute path: the BuildNeeds of all units in it and below
} ProjectNeeds;

ProjectNeeds needs_gather(const Build *build);
// Those of the nearest folder, from this one up, that has units.
BuildNeeds needs_of_folder(const ProjectNeeds *needs, Text folder);

#endif
