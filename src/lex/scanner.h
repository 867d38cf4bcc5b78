// Cuts bytes into tokens. Only source.c uses it.
#ifndef CU2HIP_LEX_SCANNER_H
#define CU2HIP_LEX_SCANNER_H

#include "lex/source.h"

// Fills the tokens, markers and flaws of `source` from its text, and counts its directives in
// their capacity. Of the links between tokens it
// sets only those between the edges of a directive.
void scanner_run(Arena *arena, Source *source, const Mappings *mappings);

#endif
