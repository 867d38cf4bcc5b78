// Cuts bytes into tokens. Only lexer.c uses it.
#ifndef CU2HIP_LEX_SCANNER_H
#define CU2HIP_LEX_SCANNER_H

#include "lex/source.h"

// Fills `source` from its text, all but the links between its directives.
void scanner_run(Arena *arena, Source *source, const Mappings *mappings);

#endif
