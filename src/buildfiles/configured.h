// CMake's configure_file makes a header from a template, so that header is not in the tree:
//
//   configure_file(config.h.in config.h)      #define REAL @REAL@  becomes  #define REAL float
//
// A unit that includes it would be parsed without its macros and types. This works out the header
// that a build with no options would make, for the parse alone. It also finds the macros by which
// CMake turns the project's CUDA code on.
#ifndef CU2HIP_BUILDFILES_CONFIGURED_H
#define CU2HIP_BUILDFILES_CONFIGURED_H

#include "project/project.h"

// Fills the project's `gpu_switches` and `templates`, and the `configured` text of each. It sorts
// the list.
void configured_find(Project *project, FileList *cmake_files);

#endif
