// These files together translate a project's CMake files. cmake.c edits whole commands,
// cmake_names.c and cmake_flags.c what is inside them, and cmake_module.c writes hip.cmake.
#ifndef CU2HIP_BUILDFILES_CMAKE_EDIT_H
#define CU2HIP_BUILDFILES_CMAKE_EDIT_H

#include "buildfiles/cmake_syntax.h"
#include "buildfiles/flags.h"

typedef struct {
  const Build *build;
  Map own_names;            // of the project's targets, functions and found libraries
  Map tested_targets;       // by if(TARGET name)
  Map nvcc_variables;       // those whose value goes to nvcc
  bool reads_architectures; // CMAKE_CUDA_ARCHITECTURES feeds logic of the project's own
  bool debugs_kernels;      // it gives nvcc -G somewhere
  BuildRows libraries;      // the toolkit's that it names
} CmakeProject;

typedef struct {
  CmakeProject *project;
  const BuildFile *file;
  const char *module_place; // before which hip.cmake must be included; NULL: nowhere
  bool enables_language;    // by name, or with find_package(CUDA)
} CmakeEditor;

// The variable that a set, list or string command writes; empty for other commands.
Text cmake_written_variable(const CmakeCommand *command);
// Whether the flags in the command are nvcc's alone.
bool cmake_holds_nvcc_flags(const CmakeProject *project, const CmakeCommand *command);
bool cmake_runs_programs(const CmakeCommand *command);
// Whether the argument is a variable of CMake's that holds nvcc.
bool cmake_names_nvcc(Text argument);
void cmake_need_module(CmakeEditor *editor, const CmakeCommand *command);
void cmake_use_library(CmakeProject *project, const BuildRow *library);

void cmake_edit_names(CmakeEditor *editor, const CmakeCommand *command);
void cmake_edit_flags(CmakeEditor *editor, const CmakeCommand *command);

Text cmake_module(const CmakeProject *project, const BuildNeeds *needs);

#endif
