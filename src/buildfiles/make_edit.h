// Two files edit a makefile: make_words.c changes single words and flags, and make_recipe.c adds
// what a compiler's command needs besides.
#ifndef CU2HIP_BUILDFILES_MAKE_EDIT_H
#define CU2HIP_BUILDFILES_MAKE_EDIT_H

#include "buildfiles/flags.h"
#include "buildfiles/make_flow.h"
#include "buildfiles/port_flags.h"

#define MAKE_ROCM "$(ROCM_PATH)"
#define MAKE_HOST_FLAGS "-D__HIP_PLATFORM_AMD__ -I" MAKE_ROCM "/include " PORT_HOST_FLAGS
#define MAKE_PORT_FLAGS "$(CU2HIP_FLAGS)"
#define MAKE_OPENMP "$(CU2HIP_OPENMP)"

typedef struct {
  const BuildFile *file;
  MakeFlow *flow;
  ToolkitStyle style;
  StringList missing_links; // libraries that the port needs and no makefile names
} MakeEditor;

void make_edit_text(const MakeEditor *editor, Text text, bool is_nvcc, unsigned depth);
void make_edit_words(const MakeEditor *editor, const Words *words, bool is_nvcc, unsigned depth);
void make_edit_recipe(const MakeEditor *editor, const MakeStatement *recipe);

#endif
