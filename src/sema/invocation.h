// What libclang is given to parse a unit: its arguments, and the files that exist only in memory.
//
// The parse must find what the include graph has found, and never a toolkit that happens to be
// installed. So each #include that a compiler could resolve in another way gets a small file of its
// name, which includes the project's header or the prelude's.
#ifndef CU2HIP_SEMA_INVOCATION_H
#define CU2HIP_SEMA_INVOCATION_H

#include "sema/libclang.h"
#include "sema/unit.h"

// Where the embedded files appear to be. No such folder is on the disk.
#define EMBEDDED_FOLDER "/cu2hip-embedded"
#define PRELUDE_FOLDER EMBEDDED_FOLDER "/sema/prelude"

typedef ARRAY(struct CXUnsavedFile) MemoryFiles;

typedef struct {
  const char *root;
  StringList arguments;
  MemoryFiles memory_files; // but for the project's and the embedded ones
  FileList files;           // the project's
  const char *toolkit;      // the folder of CUDA's headers
  const char *standard;     // of the precompiled header that can serve it, or NULL
  bool is_for_nvcc;         // it has CUDA's main header whether it includes that or not
} Invocation;

Invocation invocation_for_unit(Arena *arena, const Project *project, const Libclang *clang,
                               const Unit *unit);
// The one that makes the precompiled header.
Invocation invocation_for_header(Arena *arena, const Libclang *clang, const char *standard);

// The folders outside the project in which a header may turn up, as far as they are known.
StringList invocation_system_folders(Arena *arena, const StringList *arguments);

#endif
