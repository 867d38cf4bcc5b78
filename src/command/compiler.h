// Reads the arguments of nvcc, or of a host compiler, into a list of options with one form each.
// `-I a`, `-Ia` and `--include-path=a` all become the same option. Every command of cu2hip that
// takes a compiler's arguments reads them here, and picks the kinds that it needs.
#ifndef CU2HIP_COMMAND_COMPILER_H
#define CU2HIP_COMMAND_COMPILER_H

#include "support/text.h"

typedef enum {
  COMPILER_OPERAND, // a word with no dash: a source, an object, or the compiler's own name
  COMPILER_SWITCH,  // an option that has no value, or is not known here
  COMPILER_INCLUDE_FOLDER,
  COMPILER_SYSTEM_FOLDER,
  COMPILER_FORCED_HEADER,
  COMPILER_DEFINE,
  COMPILER_UNDEFINE,
  COMPILER_STANDARD,
  COMPILER_LANGUAGE,
  COMPILER_ARCHITECTURE,
  COMPILER_RELOCATABLE,
  COMPILER_DEFAULT_STREAM,
  COMPILER_ARITHMETIC, // -fmad, -ftz and their like
  COMPILER_LIBRARY,
  COMPILER_LIBRARY_FOLDER,
  COMPILER_TOOLKIT,
  COMPILER_HOST_OPTIONS, // -Xcompiler. The options in it follow it in the list.
  COMPILER_OTHER_VALUE,  // known only so that its value is not taken for an operand
} CompilerOptionKind;

typedef struct {
  CompilerOptionKind kind;
  Text name;         // as it was spelled; empty for an operand and a switch
  const char *value; // the whole word for an operand and a switch. Paths are as they were written.
} CompilerOption;

typedef ARRAY(CompilerOption) CompilerOptions;

// A list with commas, such as -Ia,b, gives an option for each item.
CompilerOptions compiler_read_options(Arena *arena, const StringList *words);

// Replaces each `@FILE` and `--options-file FILE` among the words with the words in that file.
// The names are from `folder`, and each file's path is added to `opened`.
// Returns NULL, or which file could not be read. That one is then left out.
const char *compiler_open_options_files(Arena *arena, const char *folder, StringList *words,
                                        StringList *opened);

#endif
