// Reads CMake's syntax into commands and their arguments, all slices of the text.
// It expands nothing, and takes any bytes.
#ifndef CU2HIP_BUILDFILES_CMAKE_SYNTAX_H
#define CU2HIP_BUILDFILES_CMAKE_SYNTAX_H

#include "buildfiles/build_file.h"

typedef struct {
  Text whole;
  Text name;
  const char *lower_name;
  Words arguments;       // with their quotes
  const char *outermost; // the start of the outermost block around it, or its own
} CmakeCommand;

typedef ARRAY(CmakeCommand) CmakeCommands;

CmakeCommands cmake_parse(Arena *arena, Text text);

// Whether the command is one of the space-separated lower-case `names`.
bool cmake_is(const CmakeCommand *command, const char *names);
// Without quotes; empty past the last one.
Text cmake_argument(const CmakeCommand *command, size_t index);

#endif
