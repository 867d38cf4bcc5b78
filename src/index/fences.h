// The regions between `// cu2hip: off` and `// cu2hip: on`, which translation leaves alone.
#ifndef CU2HIP_INDEX_FENCES_H
#define CU2HIP_INDEX_FENCES_H

#include "lex/source.h"

// In order. One that is never switched on again runs to the end of the file.
typedef ARRAY(Text) Fences;

Fences fences_find(Arena *arena, const Source *source);
bool fences_hold(const Fences *fences, const char *at);

#endif
