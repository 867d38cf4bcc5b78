// Runs a compiler, or recalls what it did with the same command and the same files.
// An entry lists every header that the compiler opened: those of the program by content, so that a
// translation made anew in another place still matches, and the system's by size and time.
#ifndef CU2HIP_VERIFY_CACHE_H
#define CU2HIP_VERIFY_CACHE_H

#include "support/text.h"

typedef struct {
  const char *cache_folder; // NULL: always run it
  const char *identity;     // of the compiler and the program
  const char *folder;       // to run it in; the program's files are named from here
  const char *source;
  StringList command; // it lists headers as -H does, and lacks -o
  const char *object; // absolute
  bool keeps_object;  // false: only the verdict is wanted
  unsigned time_limit_seconds;
} CompileRequest;

typedef struct {
  bool succeeded;
  bool was_cached;
  Text messages;
  StringList headers;
} CompileResult;

CompileResult cache_compile(Arena *arena, const CompileRequest *request);

#endif
