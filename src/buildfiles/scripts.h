// Scripts and some build systems are not translated. They get findings, and the new file names of
// --rename.
#ifndef CU2HIP_BUILDFILES_SCRIPTS_H
#define CU2HIP_BUILDFILES_SCRIPTS_H

#include "buildfiles/build_file.h"

// Notes the first use of each of NVIDIA's programs.
void scripts_note_tools(const BuildFile *file);
// Warns at the first line that has to do with CUDA. `system` is the build system's name.
void scripts_report_build_system(const BuildFile *file, const char *system);

#endif
