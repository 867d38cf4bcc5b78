// What a parse sees in place of the toolkit's headers: assets/prelude.h, and a bare declaration
// of every other table name that the unit spells. It makes results independent of what is
// installed.
#ifndef CU2HIP_SEMA_PRELUDE_H
#define CU2HIP_SEMA_PRELUDE_H

#include "project/project.h"

Text prelude_make(Arena *arena, const Project *project, const FileList *files);

#endif
