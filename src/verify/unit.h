// A unit is one source file and how its own build compiles it. It is read from a compiler's command
// line, and a command for either vendor's compiler can be made from it.
#ifndef CU2HIP_VERIFY_UNIT_H
#define CU2HIP_VERIFY_UNIT_H

#include "support/text.h"

typedef enum { LANGUAGE_NONE, LANGUAGE_CUDA, LANGUAGE_CXX, LANGUAGE_C } Language;

typedef struct {
  const char *path; // absolute
  bool is_system;   // -isystem
  bool is_local;    // it belongs to the program's tree, as one named by a relative path does
} IncludeFolder;

typedef struct {
  const char *source; // absolute
  Language language;
  const char *standard; // "c++17"; NULL: none was named
  ARRAY(IncludeFolder) include_folders;
  StringList macros;         // whole -D and -U options
  StringList forced_headers; // of -include; absolute where the file is at hand
  StringList host_flags;     // those that decide what compiles: -fopenmp, -mavx2, ...
  StringList nvcc_flags;     // those that only nvcc is given: --extended-lambda, ...
  StringList libraries;      // without -l
  StringList library_folders;
  unsigned compute_capability; // the highest that is named: 80
  bool is_relocatable;
  bool has_per_thread_streams;
} Unit;

typedef ARRAY(Unit) UnitList;

// By the file's extension.
Language unit_language_of(const char *path);

// Adds a compiler's arguments, as given in `folder`, to `unit`. The source files among them go to
// `sources`. Options that do not decide whether or what the program computes are passed over.
// Options files must have been opened already.
void unit_read_arguments(Arena *arena, Unit *unit, const char *folder, const StringList *arguments,
                         StringList *sources);

#endif
