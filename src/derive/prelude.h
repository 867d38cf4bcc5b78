// Writes the generated files of the prelude: each library's C interface in CUDA's names.
#ifndef CU2HIP_DERIVE_PRELUDE_H
#define CU2HIP_DERIVE_PRELUDE_H

#include "derive/api.h"

typedef struct {
  const char *name;
  Text content;
} PreludeFile;

typedef ARRAY(PreludeFile) PreludeFiles;

// LIBRARY_types.inc has the macros, enums and typedefs, and LIBRARY_calls.inc the structs and
// functions, so that a header can put structs of its own between them. What `by_hand` declares is
// left out. A library with no `result` rule has no files.
PreludeFiles prelude_files(Arena *arena, const Api *api, const Recipe *library,
                           const Release *by_hand);

#endif
