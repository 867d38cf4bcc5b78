// Adds the includes that the original did not have: HIP's runtime header, which nvcc includes
// unasked, and the compat headers. Each goes in once, where it is needed.
#ifndef CU2HIP_PORT_PLACEMENT_H
#define CU2HIP_PORT_PLACEMENT_H

#include "project/project.h"

// Takes the rules' results for every file, and adds edits and the compat headers as added files.
void placement_run(Project *project);

#endif
