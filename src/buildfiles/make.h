// Translates makefiles. Variables keep their names; what they hold becomes ROCm's.
#ifndef CU2HIP_BUILDFILES_MAKE_H
#define CU2HIP_BUILDFILES_MAKE_H

#include "buildfiles/build_file.h"

// The names of the files that a makefile includes, without their folders.
Words make_included_names(Arena *arena, Text text);

// Takes all of a project's makefiles, since one may set what another uses.
void make_translate(const Build *build, const BuildFiles *files);

#endif
