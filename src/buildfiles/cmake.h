// Translates CMake files. CMake's names for CUDA become those for HIP. What HIP's language support
// lacks comes from one module, which the files that need it include.
#ifndef CU2HIP_BUILDFILES_CMAKE_H
#define CU2HIP_BUILDFILES_CMAKE_H

#include "buildfiles/build_file.h"

#define CMAKE_MODULE COMPAT_FOLDER "/hip.cmake"

// Takes all of a project's CMake files, and what all its sources need. Returns the text of
// CMAKE_MODULE, which has no data if no file includes it.
Text cmake_translate(const Build *build, const BuildFiles *files, const BuildNeeds *needs);

#endif
